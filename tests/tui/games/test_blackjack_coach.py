from types import SimpleNamespace

import pytest

from tests.support.blackjack import on_top
from tests.support.screens import comes, viewing
from tui.games.blackjack.narration import why_it_ended
from tui.games.recorded import ending_of
from tui.preferences import PreferencesFile

# Two rounds of high cards, and then 16 against a 9 with the count below zero.
COLD_SHOE = "TTTT AKQJ T96T"


def table(night, ranks, **options):
    return night.start(on_top(ranks), {"game": "blackjack", **options}, Ann=1000)


async def deal_sixteen_from_a_cold_shoe(night, ann):
    for _ in range(2):
        night.act("Ann", "bet", 100)
        night.play_out("stand")
        await ann.settle()
    night.act("Ann", "bet", 100)
    night.to_turn()


async def test_the_hint_and_the_trainer_name_the_hand_and_the_units(night):
    async with viewing(table(night, "TT67"), "Ann") as ann:
        await ann.press("g", "k", "1", "0", "0", "enter")
        night.to_turn()
        await ann.press("i")
        # As in the reference spots: ten and six against a ten, six decks.
        values = "In bets: surrender -0.500, hit -0.535, stand -0.541, double -1.069"
        await comes(ann, "With hard 16 against 10, the chart says surrender.", values, "Count -1, true -0.2")
        await ann.press("s")
        await comes(ann, "Stand with hard 16 against 10 cost 4.10 chips (0.041 bets)", "0/1 right")
        night.to_end()
        await comes(ann, "You lost 100: the dealer's 17 beat your 16.")
        night.to_turn()
        await comes(ann, "Place your bets", "cost 4.10 chips", "You lost 100")
        await ann.press("enter")
        night.to_turn()
        assert "hard 16 against 10" not in await ann.text()


@pytest.mark.parametrize(
    ("keys", "hint", "mark"),
    [
        ("g", "the chart says surrender", "Surrender with hard 16 against 9 was right"),
        ("gj", "the count says hit", "Surrender with hard 16 against 9 cost"),
    ],
)
async def test_the_hint_the_trainer_and_the_replayer_agree(night, keys, hint, mark):
    differ = "The cards seen (true count -1.4) favour hit"
    async with viewing(table(night, COLD_SHOE), "Ann") as ann:
        await ann.press(*keys)
        await deal_sixteen_from_a_cold_shoe(night, ann)
        await ann.press("i")
        await comes(ann, hint, differ)
        await ann.press("u")
        await comes(ann, mark, differ)
        night.to_end()
        await ann.press("v", "h")
        await comes(ann, "3 hands")
        await ann.press("enter", *["right"] * 6)
        await comes(ann, "Step 7/", mark, differ)


@pytest.mark.parametrize("size", [(80, 24), (48, 43), (140, 45)])
async def test_the_whole_chart_is_shown_with_the_hand_marked_while_play_goes_on(night, size):
    async with viewing(table(night, "898T 3"), "Ann", size) as ann:
        await ann.click("c chart")
        await ann.press("enter")
        night.to_turn()
        await comes(ann, "»P P P")
        await comes(ann, "<9 H", "17+ S", "19+ S", "AA P", "R surrender, else hit", "Dealer shows 9")
        await comes(ann, "(press u to surrender)")
        await ann.press("p")
        night.to_turn()
        await comes(ann, "»D D H", "» hard 11")


@pytest.mark.parametrize(
    ("ranks", "actions", "why"),
    [
        ("TT6T T", ["hit"], "You lost 10: your 26 went over 21."),
        ("TA9T", ["insure"], "You broke even: the dealer's blackjack beat your 19; insurance paid 10."),
        ("6T5T 2", ["double"], "You lost 20: the dealer's 20 beat your doubled 13."),
        (
            "8T88 T 9",
            ["split", "stand", "stand"],
            "You lost 10: your 18 tied the dealer's 18; the dealer's 18 beat your 17.",
        ),
        ("T6TT T", ["stand"], "You won 10: the dealer went bust with 26."),
        ("TT6T", ["surrender"], "You lost 5: surrender gives up half the bet."),
    ],
)
def test_why_a_round_ended(night, ranks, actions, why):
    table(night, ranks).act("Ann", "bet", 10)
    for action in actions:
        night.act("Ann", action)
    [seen] = night.to_end().do("Ann", "hands", which={})["hands"]
    assert why_it_ended(ending_of(seen)) == why


async def test_the_trainer_and_the_count_are_on_at_the_next_sitting(night):
    async with viewing(table(night, "TT67"), "Ann") as ann:
        await ann.press("g", "k")
        stored = PreferencesFile.of_user(ann.link.folder).load()
    remembered = {"trainer": stored.trainer, "count": stored.count}
    async with viewing(night, "Ann", **remembered) as ann:
        await comes(ann, "Trainer, by chart", "Count +0")
        await ann.press("k")
        assert "Count" not in await ann.text() and not PreferencesFile.of_user(ann.link.folder).load().count
    async with viewing(night, None, **remembered) as spectator:
        assert "Trainer" not in await spectator.text()


async def test_the_dealers_total_waits_for_the_card_to_land(night, monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr("tui.felt.motion.time", SimpleNamespace(monotonic=lambda: clock.now))
    table(night, "T6TT 7").act("Ann", "bet", 10)
    night.act("Ann", "stand")
    night.until(lambda snapshot: snapshot["hand"]["dealer"]["total"] == 16)
    async with viewing(night, "Ann", motion=True) as ann:
        night.step()
        assert night.snapshot["hand"]["dealer"]["total"] == 23 and "Dealer has 16" in await ann.text()
        clock.now += 1
        await comes(ann, "Dealer busts with 23")
