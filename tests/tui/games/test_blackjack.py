import asyncio

import pytest

from tests.support.blackjack import on_top
from tests.support.screens import viewing


def table(night, ranks, **options):
    return night.start(on_top(ranks), {"game": "blackjack", **options}, Ann=1000)


async def shows(viewer, words):
    async with asyncio.timeout(40):
        while words not in await viewer.text():
            await asyncio.sleep(0.01)


async def test_a_round_by_keys_and_enter_repeats_the_bet(night):
    async with viewing(table(night, "A66T 3 T"), "Ann") as ann:
        assert (
            "Blackjack pays 3:2 · Dealer stands on soft 17" in await ann.text()
            and "Shuffled" in await ann.text()
        )
        await ann.press("5", "0", "enter")
        night.to_turn()
        text = await ann.text()
        assert "soft 17" in text and "Dealer shows 6" in text and "308/312" in text and "10♣" not in text
        assert "[d] Double +50" in text and "Split" not in text
        await ann.press("d")
        night.step()
        assert "Dealer has 16" in await ann.text()
        night.to_end()
        assert "Dealer busts with 26" in await ann.text() and "20 win +100" in await ann.text()
        night.to_turn()
        await ann.press("enter")
        assert night.seat("Ann")["stack"] == 1050


@pytest.mark.parametrize(
    ("keys", "bet"),
    [("1 2 . 0", 12), (". 1 k", 100), ("3 x", 30), ("$ 4 0", 40), ("5 backspace n q escape", 10)],
)
async def test_a_typed_bet(night, keys, bet):
    async with viewing(table(night, "2345"), "Ann") as ann:
        await ann.press(*keys.split(), "enter")
        assert night.seat("Ann")["stack"] == 1000 - bet and "Count" not in await ann.text()


@pytest.mark.parametrize("typed", [",1k", "-30"])
async def test_a_stray_first_character_is_not_skipped(night, typed):
    async with viewing(table(night, "2345", max_bet=1000), "Ann") as ann:
        await ann.press(*typed, "enter")
        assert night.seat("Ann")["stack"] == 1000 and "is not an amount" in await ann.text()


async def test_cards_come_one_at_a_time(night):
    async with viewing(table(night, "2345"), "Ann", motion=True) as ann:
        await ann.press("enter")
        for card, not_yet in [("2♣", "3♣"), ("3♣", "4♣"), ("4♣", "5♣")]:
            night.step()
            await shows(ann, card)
            assert not_yet not in await ann.text()


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (60, 20)])
async def test_four_split_hands_fit_beside_four_other_seats(night, size):
    night.start(
        on_top("8TTTT6 8TTTT5 88 9 T 22A5 K  T"),
        {"game": "blackjack"},
        Ann=900,
        Bo=901,
        Cy=902,
        Di=903,
        Ed=904,
    )
    for name in night.to_act:
        night.act(name, "bet", 10)
    async with viewing(night, "Ann", size) as ann:
        for key in "pppsshhhss":
            night.to_turn()
            await ann.press(key)
        night.play_out("stand")
        text = await ann.text()
        assert (
            text.count("18 lose -10") == 3 and text.count("17 lose -10") == 1 and text.count("20 lose") == 4
        ), text


async def test_the_mouse_bets_insures_and_stands(night):
    async with viewing(table(night, "TA97"), "Ann") as ann:
        await ann.click("More")
        await ann.click("[Enter] Bet 20")
        for label in ("Insure for 10", "[s] Stand"):
            night.to_turn()
            await ann.click(label)
        assert night.to_end().seat("Ann")["stack"] == 1010


async def test_a_bet_off_the_step_is_explained(night):
    async with viewing(table(night, ""), "Ann") as ann:
        await ann.press("2", "5", "enter")
        assert "in steps of 2" in await ann.text() and night.to_act == ["Ann"]


async def test_the_count_leaves_out_cards_played_before_you_arrived(night):
    table(night, "TTTT 2345").act("Ann", "bet", 10)
    night.play_out("stand").to_turn()
    async with viewing(night, "Ann") as ann:
        await ann.press("k", "enter")
        night.to_turn()
        assert "Count +3" in await ann.text()


async def test_a_table_can_forbid_aids(night):
    async with viewing(table(night, "TT67", aids=False), "Ann") as ann:
        await ann.press("enter")
        night.to_turn()
        await ann.press("k", "i")
        text = await ann.text()
        assert "allows no hints" in text and "Hint" not in text and "Count" not in text


async def test_a_spectator_help_and_the_ascii_deck(night):
    table(night, "8687 3").act("Ann", "bet", 10)
    night.act("Ann", "split")
    async with viewing(night.to_turn(), None, deck="ascii") as spectator:
        assert "hard 11" in await spectator.text() and (await spectator.text()).isascii()
        await spectator.press("question_mark")
        assert "House rules" in await spectator.text()


async def test_n_skips_a_round_and_y_takes_even_money(night):
    async with viewing(table(night, "AAK7"), "Ann") as ann:
        await ann.press("n")
        night.to_end().to_turn()
        await ann.press("enter")
        night.to_turn()
        await ann.press("y")
        assert night.to_end().seat("Ann")["stack"] == 1010
