"""The help page's tabs."""

import pytest

from tests.support.screens import comes, viewing


async def test_the_arrows_reach_the_rules_and_a_search_never_plays_the_hand(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("?", "right")
        await comes(ann, "best five of those")
        await ann.press("right")
        await comes(ann, "exactly two of yours")
        await ann.send("\t\tfold")
        await comes(ann, "Found", "To give up the hand.")
        await ann.send("zz")
        await comes(ann, "No word like that")
        await ann.press("escape")
        await comes(ann, "YOUR TURN", "Call 5")


@pytest.mark.parametrize("size", [(48, 43), (80, 24)])
async def test_two_taps_reach_a_topic(heads_up, size):
    async with viewing(heads_up, "Ann", size) as ann:
        await ann.press("?")
        await ann.click("Words")
        await ann.click("Statistics")
        await comes(ann, "VPIP Voluntarily put in pot")
