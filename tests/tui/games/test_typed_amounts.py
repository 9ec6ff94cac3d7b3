"""The raise box, and the prompt for buying chips."""

import pytest

from tests.support.screens import last_event, viewing


@pytest.mark.parametrize(
    ("keys", "total"),
    [
        ("r enter", 20),
        ("r p enter", 30),
        ("r a m enter", 20),
        ("r 7 5 enter", 75),
        ("r up up down enter", 30),
        ("4 5 9 backspace enter", 45),
        ("r 9 escape r enter", 20),
        ("r 2 5 . 0 0 enter", 25),
        ("r . 4 k enter", 400),
        ("r 2 . 5 b b enter", 25),
        ("3 x enter", 30),
        ("$ 5 0 enter", 50),
        ("r 2 b b up enter", 30),
    ],
)
async def test_the_raise_box(heads_up, keys, total):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press(*keys.split())
        assert last_event(heads_up) == (1, "raise", total)


async def test_a_total_out_of_range_is_explained_and_never_rounded(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("r", "9", "9", "9", "enter")
        assert "from 20 to 500" in await ann.text() and heads_up.to_act == ["Ann"]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("1.000", "ambiguous"), ("22.5", "Try 22 or 23"), ("2o0", "not an amount"), ("1m", "to 500")],
)
async def test_an_unclear_total_is_refused_and_kept_to_be_put_right(heads_up, typed, advice):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("r", *typed, "enter")
        assert advice in await ann.text() and f"{typed}_" in await ann.text() and heads_up.to_act == ["Ann"]


@pytest.mark.parametrize("opening", ["r", "2"])
async def test_no_key_in_the_raise_box_acts_outside_it(heads_up, opening):
    async with viewing(heads_up, "Ann") as ann:
        before = heads_up.snapshot
        await ann.press(opening, *"fcbqoltve/:?y")
        assert heads_up.snapshot == before and "fcbqoltve/:?y_" in await ann.text()
        await ann.click("Call 5")
        assert last_event(heads_up) == (1, "call", 5)


@pytest.mark.parametrize("opening", [["r"], []])
async def test_a_pasted_total_goes_into_the_raise_box(heads_up, opening):
    async with viewing(heads_up, "Ann") as ann:
        await ann.paste("fold")
        await ann.press(*opening)
        await ann.paste(" $120.00\n")
        assert "That is 120." in await ann.text()
        await ann.press("enter")
        assert last_event(heads_up) == (1, "raise", 120)


async def test_the_rest_of_an_amount_does_nothing_once_time_has_run_out(heads_up, clock):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press(*"r2.5")
        heads_up.wait(90_000)
        await ann.press(*"bb")
        assert "Buy chips" not in await ann.text() and "You ran out of time" in await ann.text()
        await ann.press("enter", "b")
        assert "Buy chips" in await ann.text()


async def test_buying_chips_reads_amounts_too(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("b", *"1.000", "enter")
        assert "ambiguous" in await ann.text()
        await ann.press("ctrl+u", *"50bb", "enter")
        assert heads_up.seat("Ann")["buying"] == 500
