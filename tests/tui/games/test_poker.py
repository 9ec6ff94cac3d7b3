import asyncio
import re

import pytest
from rich.cells import cell_len
from textual import events

from tests.support.holdem import stacked
from tests.support.processes import PATIENCE_S
from tests.support.screens import comes, last_event, viewing
from tui.games.poker.results import winning_cards
from tui.visit.link import LOST


@pytest.fixture(autouse=True)
def in_colour_on_a_stopped_clock(monkeypatch, clock):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("COLORTERM", "truecolor")


def to_the_flop(night):
    night.act("Ann", "call")
    night.act("Bo", "check")
    night.to_turn()


async def test_the_winner_is_shown_when_everyone_else_folds(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("f")
        heads_up.to_end()
        text = await ann.text()
        assert "Bo wins 10" in text and "Everyone else folded" in text and "K♠" not in text


async def test_the_last_bet_of_a_street_is_seen_before_the_next_card(heads_up):
    async with viewing(heads_up, None) as spectator:
        heads_up.act("Ann", "raise", 60)
        heads_up.act("Bo", "call")
        heads_up.wait(800)
        text = await spectator.text()
        assert text.count("● 60") == 2 and "call 60" in text and "K♣" not in text
        heads_up.step()
        assert "K♣" in await spectator.text()


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_one_click_acts_on_a_button_that_lights_up(heads_up, size):
    async with viewing(heads_up, "Ann", size) as ann:
        unlit = await ann.style_at("Call 5  ")
        await ann.pilot.hover(offset=await ann.find("[c] Call 5"))
        assert (await ann.style_at("[c] Call 5")).bgcolor != unlit.bgcolor
        await ann.click("[c] Call 5")
        assert last_event(heads_up) == (1, "call", 5)
        heads_up.act("Bo", "raise", 30)
        await ann.click("pot 90")
        await ann.click("Raise to 90")
        assert last_event(heads_up) == (1, "raise", 90)


async def test_a_tap_leaves_no_button_lit(heads_up):
    async with viewing(heads_up, "Ann", (80, 24)) as ann:
        unlit = await ann.style_at("[r] Raise")
        # A browser moves its pointer to where the finger lands, and leaves it there.
        await ann.pilot.hover(offset=await ann.find("[r] Raise"))
        await ann.click("[r] Raise")
        await ann.press("escape")
        assert (await ann.style_at("[r] Raise")).bgcolor == unlit.bgcolor


async def test_a_lost_dealer_shows_a_banner_and_takes_no_action(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        ann.link.deliver(LOST)
        await ann.press("f")
        assert "Reconnecting" in (await ann.lines())[0] and heads_up.to_act == ["Ann"]
        heads_up.restart()
        assert "Reconnecting" not in await ann.text()
        await ann.press("c")
        assert last_event(heads_up) == (1, "call", 5)


async def test_all_in_runs_out_street_by_street_with_winning_chances(heads_up):
    async with viewing(heads_up, "Ann") as ann, viewing(heads_up, None) as spectator:
        await ann.press("r", "a", "enter")
        heads_up.act("Bo", "call")
        assert "A♥" not in await spectator.text()
        # On the flop 253 of 990 boards win for the flush draw; on the turn, 7 of 44 cards.
        for shown, hidden in [
            (["A♥", "K♠", "≈"], "K♣"),
            (["4♥", "26%", "74%"], "2♣"),
            (["2♣", "16%", "84%"], "J♦"),
        ]:
            heads_up.step()
            await spectator.settle()
            await spectator.app.workers.wait_for_complete()
            text = await spectator.text()
            assert all(each in text for each in shown) and hidden not in text, text
        heads_up.to_end()
        text = await ann.text()
        assert "Bo wins 1,000" in text and "Three kings" in text and "[b] Buy 1,000" in text
        await ann.press("b", "enter")
        assert heads_up.seat("Ann")["stack"] == 1000


async def test_folding_when_a_check_is_free_takes_a_second_press(heads_up):
    heads_up.act("Ann", "call")
    async with viewing(heads_up, "Bo") as bo:
        await bo.press("f")
        assert "check for free" in await bo.text() and heads_up.to_act == ["Bo"]
        await bo.press("f")
        assert last_event(heads_up) == (2, "fold", 0)


@pytest.mark.parametrize(
    ("keys", "move", "result"),
    [
        ("f", ("call",), (2, "check", 0)),
        ("f", ("raise", 30), (2, "fold", 0)),
        ("c", ("call",), (2, "check", 0)),
        ("c", ("raise", 30), (1, "raise", 30)),
        ("f f", ("raise", 30), (1, "raise", 30)),
    ],
)
async def test_queued_actions(heads_up, keys, move, result):
    async with viewing(heads_up, "Bo") as bo:
        await bo.press(*keys.split())
        heads_up.act("Ann", *move)
        await bo.settle()
        assert last_event(heads_up) == result


async def test_a_queued_fold_does_not_outlive_its_street(heads_up):
    heads_up.act("Ann", "raise", 30)
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("f")
        heads_up.act("Bo", "call")
        heads_up.act("Bo", "bet", 50)
        await ann.settle()
        assert heads_up.to_act == ["Ann"]


async def test_c_is_ignored_just_after_the_price_goes_up(heads_up, clock):
    async with viewing(heads_up, "Bo") as bo:
        heads_up.act("Ann", "all_in")
        await bo.press("c")
        assert "price just changed" in await bo.text() and heads_up.to_act == ["Bo"]
        clock.now += 0.71
        await bo.press("c")
        assert last_event(heads_up) == (2, "call", 490)


async def test_a_burst_of_typing_goes_to_the_chat_and_cannot_fold(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        for char in "/fair call":
            ann.app.post_message(events.Key(char, char))
        assert "Esc to act" in await ann.text()
        await ann.press("escape", "slash", "enter")
        assert heads_up.snapshot["chat"] == [{"name": "Ann", "text": "fair call", "number": 1}]
        assert heads_up.to_act == ["Ann"]


async def test_resizing_keeps_a_half_typed_raise(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("r", "1", "2")
        for size, sidebar in [((120, 40), True), ((50, 14), False), ((20, 5), False), ((80, 24), False)]:
            await ann.pilot.resize_terminal(*size)
            assert ("THIS HAND" in await ann.text()) == sidebar
        await ann.press("5", "enter")
        assert last_event(heads_up) == (1, "raise", 125)


NINE = ["Ann", "김민수", "[b]Bo[/x]", "Chloé", "Dev", "Emeka", "Fay", "A very long name ind", "Hana"]


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (60, 20), (200, 60)])
async def test_nine_seats_fit_and_line_up(night, size):
    night.start(**{name: 1101 + seat for seat, name in enumerate(NINE)})
    async with viewing(night, "Dev", size) as dev:
        lines = await dev.lines()
        assert {cell_len(line) for line in lines} == {size[0]}
        for seat in night.snapshot["seats"]:
            assert any(seat["name"][:8] in line and f"{seat['stack']:,}" in line for line in lines), seat


async def test_you_are_bottom_centre_and_play_runs_clockwise(night):
    night.start(Ann=701, Bo=702, Cy=703, Di=704).do("Bo", "chat", text="good luck")
    night.do("Bo", "chat", text="all")
    async with viewing(night, "Cy") as cy:
        me, left, top, right = [await cy.find(label) for label in ("Cy (you)", "704 ", "696", "692")]
        assert left[0] < me[0] < right[0] and top[1] < left[1] == right[1] < me[1]


async def test_aids_name_the_hand_and_the_odds_unless_the_table_forbids_them(heads_up):
    to_the_flop(heads_up)
    heads_up.act("Bo", "bet", 20)
    async with viewing(heads_up, "Ann") as ann:
        assert (
            "Ace high, flush draw" in await ann.text() and "Call 20 to win 40: need 33%" in await ann.text()
        )
        heads_up.open(aids=False)
        assert "flush draw" not in await ann.text()


async def test_the_bell_rings_for_a_turn_and_again_near_its_end(heads_up):
    async with viewing(heads_up, "Bo") as bo:
        heads_up.act("Ann", "call")
        await bo.settle()
        assert bo.bells == 1 and bo.app._window_title.startswith("Your turn")
        for _ in range(2):
            heads_up.wait(13_000)
            heads_up.do("Ann", "chat", text="well?")
        await bo.settle()
        assert bo.bells == 2


async def test_leaving_mid_hand_asks_first(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("q", "n")
        assert not heads_up.seat("Ann")["leaving"]
        await ann.press("q", "y")
        assert (
            heads_up.seat("Ann")["leaving"] and "495 chips, and 5 stay in this hand" in ann.app.return_value
        )


async def test_showing_sitting_out_and_the_time_bank(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("t", "o")
        assert heads_up.turn("Ann")["on_bank"] and heads_up.seat("Ann")["sitting_out"]
        await ann.press("f")
        heads_up.to_end()
        await ann.press("s")
        assert heads_up.snapshot["hand"]["players"][1]["cards"] == ["Ah", "Qh"]


async def test_help_ledger_and_review_open_and_a_turn_brings_you_back(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("question_mark")
        assert "Full house" in await ann.text() and "It is your turn" in await ann.text()
        await ann.press("f")
        assert heads_up.to_act == ["Ann"]
        await ann.press("f")
        heads_up.to_end()
        await ann.press("l")
        assert "Ann → Bo" in await ann.text()
        await ann.press("escape")
        heads_up.to_turn()
        await ann.press("v", "left")
        assert "Step 2/3" in await ann.text()
        heads_up.act("Bo", "call")
        assert "YOUR TURN" in await ann.text() and "Step" not in await ann.text()


async def test_decks(heads_up):
    to_the_flop(heads_up)
    async with viewing(heads_up, "Ann") as ann:
        black = (await ann.style_at("K♣  ")).color
        await ann.press("colon", *"deck four", "enter")
        assert ann.app.screen.stage.canvas.rows[7][26][1] == "green" and black
        await ann.press("colon", *"deck mono", "enter")
        assert "A♡" in await ann.text()
        await ann.press("colon", *"deck ascii", "enter")
        assert "Ah" in await ann.text() and (await ann.text()).isascii()


async def test_no_color_draws_the_table_without_any(heads_up, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with viewing(heads_up, "Ann") as ann:
        styles = {segment.style for strip in await ann.strips() for segment in strip}
        assert all(colour is None or colour.is_default for s in styles for colour in (s.color, s.bgcolor))
        assert "╭──" in await ann.text() and (await ann.style_at("A♡")).reverse


async def test_motion_ends_on_the_true_table_and_never_holds_up_a_key(heads_up):
    async with viewing(heads_up, "Bo", motion=True) as bo:
        screen = bo.app.screen
        to_the_flop(heads_up)
        await bo.settle()
        screen.stage.motion.send("slow", lambda *_: None, (0, 0), (1, 1), 0, 3600)
        await bo.press("c")
        assert last_event(heads_up) == (2, "check", 0)
        async with asyncio.timeout(PATIENCE_S):
            while screen.stage.motion.carries(("board", 0, 2)):
                await asyncio.sleep(0.02)
        assert "K♣    9♥    4♥" in await bo.text()


async def test_a_crash_is_logged_for_the_host_and_shows_no_variables(heads_up, capfd):
    def crash(key="x"):
        token = "a-secret-in-a-local-variable".upper()
        raise RuntimeError(f"broken by {key}, with {len(token)} secrets")

    with pytest.raises(RuntimeError):
        async with viewing(heads_up, "Ann") as ann:
            ann.app.screen.action_ledger = crash
            await ann.press("l")
    shown, logged = "".join(capfd.readouterr()), (heads_up.path.parent / "screen.log").read_text()
    assert "Sorry" in shown and "broken by x" in logged and "A-SECRET" not in shown + logged


async def test_markup_and_links_in_names_and_chat_stay_text(night):
    night.start(**{"[/x]": 500, "[b]Bo": 500}).do("[/x]", "chat", text="[@click=app.quit]hi[/]")
    async with viewing(night, None, (120, 40)) as spectator:
        await spectator.click("[@click=app.quit]hi[/]")
        await spectator.press("ctrl+p", "l")
        assert (
            spectator.app.is_running
            and "[b]Bo" in await spectator.text()
            and "Ledger" in await spectator.text()
        )


async def test_pot_odds_against_a_short_big_blind_count_only_what_is_at_risk(night):
    night.start(options={"min_buy_in": 1}, Ann=500, Bo=8)
    async with viewing(night, "Ann") as ann:
        assert "Risk 3 to win 13: need 19%" in await ann.text()


@pytest.mark.parametrize("size", [(80, 24), (48, 43), (140, 45)])
async def test_a_side_pot_names_each_winners_hand_and_lights_every_card_that_won(night, size):
    night.start(stacked("AsAd Kh9d QsQd", "Kc9h4h2cAh"), Bo=100, Cy=300, Ann=300).play_out("all_in")
    async with viewing(night, None, size=size) as spectator:
        text = await spectator.text()
        assert re.search(r"Bo wins.* 300, three aces", text) and re.search(r"Cy wins.* 400, two pair", text)
        assert winning_cards(spectator.app.screen.scene) == [{"As", "Ad", "Ah", "Kc", "9h", "Kh", "9d"}]


async def test_standings_list_those_who_are_all_in(night):
    night.open(format="sit-and-go", seats=3)
    for name in ("Ann", "Bo", "Cy"):
        night.join(name)
    night.act(night.to_turn().to_act[0], "all_in")
    async with viewing(night, None) as spectator:
        await spectator.press("e")
        await comes(spectator, *(f"{name} 1,500" for name in ("Ann", "Bo", "Cy")))


async def test_the_header_keeps_a_hands_level_beside_its_blinds(night):
    night.open(format="sit-and-go", seats=2, clock=0, level_seconds=60)
    night.join("Ann"), night.join("Bo")
    night.to_turn().now += 61_000
    night.room.tick(night.now)
    async with viewing(night, None) as spectator:
        header = (await spectator.lines())[0]
        assert "10/20" in header and "Level 1, then 2" in header
        night.play_out().to_turn()
        header = (await spectator.lines())[0]
        assert "15/30" in header and "Level 2 0:5" in header


async def test_the_keys_under_the_raise_box_can_be_tapped(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("r")
        for label, shown in (("more", "Raise to 30"), ("less", "Raise to 20"), ("leave the", "m menu")):
            await ann.click(label)
            assert shown in await ann.text()
