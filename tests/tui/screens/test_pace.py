"""A quick game's screen: it says when to wait and how fast to go, and skips."""

import pytest

from tests.support.blackjack import on_top
from tests.support.quick import QuickGame
from tests.support.screens import comes, viewing
from tui.preferences import PreferencesFile

HOUR = 3_600_000


@pytest.mark.parametrize("key", ["v", "?", "l", "m", "pageup"])
async def test_no_hand_is_dealt_under_a_page_and_going_back_resumes(night, key):
    game = QuickGame(night, bots=["tag"]).to_her_turn().act("fold").wait(1000)
    async with viewing(night, "Ann") as ann:
        await ann.press(key)
        assert game.wait(HOUR).hands_dealt == 1
        await ann.press("escape")
        assert game.wait(0).hands_dealt == 2


async def test_her_turn_does_not_close_a_page_until_a_friend_is_waiting(night):
    game = QuickGame(night)
    night.to_turn()
    async with viewing(night, "Ann") as ann:
        await ann.press("m")
        assert game.to_her_turn().turn and "Menu" in (await ann.lines())[0]
        night.join("Bo")
        await comes(ann, "YOUR TURN", "You have company")


async def test_a_tournament_plays_on_while_she_watches_another_table_until_her_turn(night):
    game = QuickGame(night, format="tournament", entrants=6, seats=3, bots=["tag"] * 5)
    game.to_her_turn().give_up_hand()
    async with viewing(night, "Ann", table=game.table.name) as ann:
        await ann.press("e")
        await comes(ann, "YOUR RANK", "main-2")
        assert game.table.pace.is_held
        await ann.press(*["down"] * (game.table.name == "main"), "enter")
        await comes(ann, "You are watching")
        assert not game.table.pace.is_held
        await ann.press("?")
        assert game.table.pace.is_held
        await ann.press("escape", "e")
        assert game.table.pace.is_held
        await ann.press("enter")
        await comes(ann, "You are watching")
        game.to_her_turn()
        await comes(ann, "YOUR TURN")


async def test_the_speed_is_sent_and_remembered(night):
    game = QuickGame(night).to_her_turn()
    async with viewing(night, "Ann", speed="slow") as ann:
        assert game.snapshot["pace"]["speed"] == "slow"
        await ann.send(":speed fast\r")
        assert game.snapshot["pace"]["speed"] == "fast"
        await ann.send(":speed warp\r")
        await comes(ann, "slow, normal, fast or fastest")
        assert PreferencesFile.of_user(ann.link.folder).load().speed == "fast"


async def test_space_twice_skips_one_hand_whose_result_is_in_the_feed(night, clock):
    game = QuickGame(night).to_her_turn()
    async with viewing(night, "Ann") as ann:
        await ann.send("f ")
        game.wait(0)
        turn = game.turn
        await ann.press("space")
        assert game.hands_dealt == 2 and turn and game.turn == turn
        await comes(ann, "YOUR TURN", "Hand 1: ")


async def test_a_phone_has_a_button_and_a_table_of_friends_has_none(night, clock):
    game = QuickGame(night).to_her_turn().act("fold")
    async with viewing(night, "Ann", size=(48, 43)) as ann:
        await ann.click("Next hand")
        assert game.wait(0).turn
        game.act("fold"), night.join("Bo")
        assert "Next hand" not in await ann.text()
        await ann.press("space")
        assert "alone with bots" not in await ann.text()


async def test_enter_cuts_each_of_blackjacks_pauses_but_not_the_result(night, clock):
    night.shuffle = on_top("T6T5 K")
    game = QuickGame(night, game="blackjack", bots=[]).to_her_turn()
    async with viewing(night, "Ann") as ann:
        await ann.press("enter", "enter")
        assert "stand" in game.wait(0).turn["legal"]
        clock.now += 1
        await ann.press("s", "enter")
        assert game.wait(0).snapshot["hand_over"]
        await ann.press("enter")
        assert game.wait(0).hands_dealt == 1
        clock.now += 1
        await ann.press("enter")
        game.wait(0)
        await ann.settle()
        assert game.hands_dealt == 2 and game.snapshot["hand"]["log"][-1]["kind"] == "bet"


async def test_a_skipped_round_is_called_one_in_the_feed(night, clock):
    game = QuickGame(night, game="blackjack", bots=["basic"]).to_her_turn()
    async with viewing(night, "Ann") as ann:
        await ann.press("n", "enter")
        game.wait(0)
        await comes(ann, "Round 1: Dealer")


@pytest.mark.parametrize(
    ("size", "taps"),
    [((80, 24), ["[Space] Skip"]), ((48, 38), ["[Space] Skip"]), ((48, 38), ["Menu", "Skip ahead"])],
)
async def test_she_can_tap_to_skip_while_she_waits_in_a_hand(night, clock, size, taps):
    game = QuickGame(night).to_her_turn().act("call")
    async with viewing(night, "Ann", size) as ann:
        for label in taps:
            await ann.click(label)
        assert game.wait(0).turn and game.snapshot["hand"]["street"] == "flop"
        assert "skip" not in (await ann.text()).lower()
        await ann.press("m")
        text = await ann.text()
        assert "Skip" not in text and text.count("Speed") == 1


async def test_a_phone_has_a_hint_to_tap_until_a_friend_sits_down(night, clock):
    QuickGame(night, clock=30).to_her_turn()
    async with viewing(night, "Ann", size=(48, 38)) as ann:
        await comes(ann, "[t] Time +60s [i] Hint")
        x, y = await ann.find("[i] Hint")
        await ann.click_at(x, y + 1)
        await comes(ann, "Hint: ")
        night.join("Bo")
        await ann.press("x")
        assert "hint" not in (await ann.text()).lower()


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({}, "» to act"),
        ({"clock": 0}, "» to act"),
        ({"game": "blackjack", "bots": ["basic"]}, "» to act"),
        ({"clock": 20}, "━ 20s"),
    ],
)
async def test_a_bot_shows_a_countdown_only_if_she_has_a_clock(night, options, shown):
    game = QuickGame(night, **options)
    night.to_turn()
    if game.turn:
        game.give_up_hand()
    async with viewing(night, "Ann") as ann:
        await comes(ann, shown)


async def test_a_spectator_is_told_whom_it_waits_for(night):
    QuickGame(night).to_her_turn().cover()
    async with viewing(night, None) as spectator:
        await comes(spectator, "Waiting for Ann.")


async def test_the_felt_says_that_pro_is_loading(night):
    night.dealer.wait_for_bots(frozenset({"pro"}), night.now)
    QuickGame(night, bots=["pro"]).wait(5000)
    async with viewing(night, "Ann") as ann:
        await comes(ann, "Waiting for pro to load")
        night.dealer.wait_for_bots(frozenset(), night.now), night.publish()
        await comes(ann, "Shuffling up")
