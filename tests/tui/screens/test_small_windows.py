"""A phone, by taps alone, and a window of 45x20."""

import pytest

from tests.support import sights
from tests.support.blackjack import on_top
from tests.support.cup import Cup
from tests.support.screens import comes, last_event, viewing
from tui.screens.pages.copy import CopyPage
from tui.screens.pages.invitation import InvitationPage
from tui.visit.invitation import Invitation

PHONE, SMALL = (48, 43), (45, 20)


@pytest.fixture(autouse=True)
def taps_are_deliberate(monkeypatch):
    monkeypatch.setattr("tui.games.controls.DOUBLE_TAP_S", 0)


async def tap(viewer, *labels):
    for label in labels:
        await viewer.click(label)


async def test_holdem_by_taps(heads_up):
    async with viewing(heads_up, "Ann", PHONE) as ann:
        await tap(ann, "Raise", "2.5bb", "Raise to 25")
        assert last_event(heads_up) == (1, "raise", 25)
        heads_up.act("Bo", "raise", 60)
        await tap(ann, "Raise", "  1  ", "  7  ", "  9  ", "Del", "  0  ")
        assert "YOUR TURN" in await ann.text() and "A♥" in await ann.text()
        await tap(ann, "Raise to 170")
        assert last_event(heads_up) == (1, "raise", 170)
        heads_up.act("Bo", "all_in")
        await tap(ann, "Fold")
        heads_up.to_end()
        await tap(ann, "Menu", "Buy chips", "  +  ", "OK", "Menu", "Sit out")
        assert heads_up.seat("Ann")["stack"] == 1100 and heads_up.seat("Ann")["sitting_out"]
        await tap(ann, "Menu", "Replay", "back", "close", "Menu", "Leave")
        assert heads_up.seat("Ann") is None or heads_up.seat("Ann")["leaving"]


async def test_a_host_need_not_scroll_to_invite_friends(heads_up):
    async with viewing(heads_up, "Ann", PHONE, as_owner=True) as ann:
        await tap(ann, "Menu", "Run the table")
        await comes(ann, "Invite friends")


async def test_blackjack_by_taps(night):
    night.start(on_top("868T 3T T T"), {"game": "blackjack"}, Ann=1000)
    async with viewing(night, "Ann", PHONE) as ann:
        await tap(ann, "Amount", "min×5", "More", "Amount", "  7  ", "  0  ", "Bet 70")
        for label in ("Split", "Double", "Stand"):
            night.to_turn()
            await tap(ann, label)
        assert night.to_end().seat("Ann")["stack"] == 1210


def hidden_at_the_side(viewer):
    screen = viewer.app.screen
    shown = screen._compositor.visible_widgets
    return [
        widget for widget, (region, clip) in shown.items() if region.right > clip.right or region.x < clip.x
    ]


@pytest.mark.parametrize(
    "sight",
    ["holdem", "raising", "blackjack", "menu", "help_page", "ledger", "history", "replayer", "statistics",
     "start", "new_table", "house_rules"],
)  # fmt: skip
async def test_nothing_is_cut_off(night, sight):
    async with getattr(sights, sight)(night, SMALL) as viewer:
        assert "…" not in (await viewer.text()).replace("Change…", "") and not hidden_at_the_side(viewer)


async def test_nine_seats_and_the_result_fit(night):
    async with sights.showdown(night, SMALL) as dev:
        text = await dev.text()
        assert all(name[:8] in text for name in sights.NINE)
        assert all(
            words in text for words in ("pair of queens", "wins 3,100", "kings and nines", "Buy 1,000")
        )


async def test_a_message_too_long_for_the_bar_is_shown_whole(heads_up):
    async with viewing(heads_up, "Ann", SMALL) as ann:
        ann.app.screen.controls.tell("one two [/x] " * 12 + "the end")
        assert "the end" in await ann.text()


async def test_the_start_screen_by_taps(night):
    async with sights.start(night, PHONE) as ann:
        await ann.click("nn  ")
        await ann.send("Pia")
        await tap(ann, "Medium", "Heads-up with tag")
        assert "Heads-up with tag" in await ann.text() and "Medium" not in await ann.text()
        await tap(ann, "Deal me in")
        await comes(ann, "Pia sits down", "tag bot")


async def test_the_invitation_page_is_whole(heads_up):
    for size in (SMALL, (80, 24)):
        async with viewing(heads_up, "Ann", size) as ann:
            await ann.app.push_screen(
                CopyPage("Invitation", "Friends play with", "ssh -t -p 2222 host k7m2.x9ab")
            )
            await comes(ann, "k7m2.x9ab", "hold Shift as you drag")


async def test_the_keys_of_a_final_table_fit_in_80_columns(night):
    Cup(night, 2)
    async with viewing(night, "p0") as viewer:
        await comes(viewer, "e standings ? help q leave")
        assert "ledger" not in await viewer.text()
        await viewer.pilot.resize_terminal(140, 45)
        await comes(viewer, "l ledger")


async def test_a_long_key_stays_whole_when_the_window_narrows(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.app.push_screen(InvitationPage(Invitation("ssh host", "http://host/#k7m2.x9ab"), "play"))
        await comes(ann, "copy the ssh line")
        await ann.pilot.resize_terminal(*PHONE)
        await comes(ann, "Esc back c copy")
        assert "s copy the ssh line" in await ann.text()


async def test_a_button_is_not_left_lit_by_a_tap(night):
    async with sights.start(night, PHONE) as ann:
        unlit = (await ann.style_at("Drills")).bgcolor
        x, y = await ann.find("Drills")
        await ann.send(f"\x1b[<35;{x + 1};{y + 1}M")
        assert (await ann.style_at("Drills")).bgcolor != unlit
        await tap(ann, "Drills")
        await comes(ann, "Today", "Esc back")
        await tap(ann, "Esc back")
        assert (await ann.style_at("Drills")).bgcolor == unlit


async def test_nor_is_one_that_opens_no_page(heads_up):
    async with viewing(heads_up, "Ann", PHONE) as ann:
        await tap(ann, "Menu", "Buy chips")
        unlit, (x, y) = (await ann.style_at("  +  ")).bgcolor, await ann.find("  +  ")
        await ann.send(f"\x1b[<35;{x + 1};{y + 1}M")
        await tap(ann, "  +  ")
        assert (await ann.style_at("  +  ")).bgcolor == unlit
