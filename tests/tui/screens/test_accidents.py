"""A key or a click that was meant for something else never plays the hand."""

import pytest

from tests.support.screens import last_event, viewing

PHONE = (48, 43)

pytestmark = pytest.mark.usefixtures("clock")


def tap_at(x, y):
    return f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m"


async def test_a_tap_on_a_page_that_the_turn_has_just_closed(heads_up, clock):
    async with viewing(heads_up, "Bo", PHONE) as bo:
        await bo.press("m")
        back = tap_at(*await bo.find("Esc back"))
        heads_up.act("Ann", "all_in")
        await bo.settle()
        clock.now += 0.9
        await bo.send(back)
        assert heads_up.to_act == ["Bo"] and "Try again" in await bo.text()
        clock.now += 0.2
        await bo.send(back)
        assert last_event(heads_up) == (2, "call", 490)


async def test_a_double_tap_on_back(heads_up):
    async with viewing(heads_up, "Ann", PHONE) as ann:
        await ann.click("Menu")
        await ann.send(tap_at(*await ann.find("Esc back")) * 2)
        assert heads_up.to_act == ["Ann"]


async def test_keys_on_a_page_that_the_turn_has_just_closed(heads_up, clock):
    async with viewing(heads_up, "Bo") as bo:
        await bo.press("m")
        heads_up.act("Ann", "raise", 30)
        await bo.press("enter", "f", "5", "enter")
        assert heads_up.to_act == ["Bo"]
        clock.now += 1
        await bo.press("f")
        assert last_event(heads_up) == (2, "fold", 0)


async def test_nothing_is_played_or_queued_while_the_feed_hides_the_felt(heads_up):
    async with viewing(heads_up, "Bo") as bo:
        await bo.press("pageup", "f")
        back = tap_at(*await bo.find("Back"))
        heads_up.act("Ann", "raise", 30)
        await bo.settle()
        await bo.send(back)
        assert heads_up.to_act == ["Bo"] and "[r] Raise" in await bo.text()
        await bo.press("r", "pageup")
        assert "[Enter] Raise to 50" in await bo.text()


async def test_a_click_beyond_the_screen_leaves_the_keys_working(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.send(tap_at(200, 100) + "c")
        assert last_event(heads_up) == (1, "call", 5)


async def test_a_double_tap_on_raise_does_not_confirm_it(heads_up, clock):
    async with viewing(heads_up, "Ann", PHONE) as ann:
        tap = tap_at(*await ann.find("Raise"))
        await ann.send(tap * 2)
        assert heads_up.to_act == ["Ann"]
        clock.now += 0.4
        await ann.send(tap)
        assert last_event(heads_up) == (1, "raise", 20)
