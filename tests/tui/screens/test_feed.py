"""Chat with scrollback, the hand so far, and copying."""

import pytest

from tests.support.screens import viewing
from tui.games.scene import Scene
from tui.screens.pages.copy import CopyPage


async def chatter(night, viewer, remarks):
    for number in remarks:
        night.now += 5000
        night.do("Bo", "chat", text=f"remark {number}.")
    await viewer.settle()


async def drag_over(viewer, label):
    x, y = await viewer.find(label)
    start, end = f"{x + 1};{y + 1}", f"{x + len(label)};{y + 1}"
    await viewer.send(f"\x1b[<0;{start}M\x1b[<32;{end}M\x1b[<0;{end}m")


@pytest.mark.parametrize("size", [(80, 24), (140, 45), (48, 43)])
async def test_the_chat_scrolls_back_and_stays_where_it_is_being_read(night, size):
    async with viewing(night.start(options={"clock": 0}, Ann=500, Bo=500), None, size) as spectator:
        await chatter(night, spectator, range(40))
        assert "remark 39." in await spectator.text() and "remark 0." not in await spectator.text()
        await spectator.press("pageup")
        await spectator.press(*["pageup"] * 8)
        await chatter(night, spectator, [40])
        assert "remark 0." in await spectator.text() and "Ann posts 5" in await spectator.text()
        await spectator.press(*["pagedown"] * 8)
        await chatter(night, spectator, [41])
        assert "remark 41." in await spectator.text()


async def test_pages_turned_between_two_frames_all_count(night):
    async with viewing(night.start(options={"clock": 0}, Ann=500, Bo=500), None) as spectator:
        await chatter(night, spectator, range(40))
        await spectator.press("pageup")
        table = spectator.app.screen
        for turn, end in ((table.action_read, "remark 0."), (table.action_read_on, "remark 39.")):
            for _ in range(4):
                turn()
            assert end in await spectator.text()


async def test_the_turn_brings_the_felt_back(heads_up):
    async with viewing(heads_up, "Bo") as bo:
        await bo.press("pageup")
        assert "Pot 15" not in await bo.text()
        heads_up.act("Ann", "call")
        assert "YOUR TURN" in await bo.text()


async def test_a_long_remark_keeps_its_speaker_in_view(heads_up):
    heads_up.do("Bo", "chat", text="well " * 39)
    async with viewing(heads_up, "Ann") as ann:
        assert "Bo: well" in await ann.text()


async def test_selected_text_is_copied_and_ctrl_c_then_does_not_leave(heads_up):
    heads_up.do("Bo", "chat", text="see example.org/x now")
    async with viewing(heads_up, "Ann") as ann:
        await drag_over(ann, "example.org/x")
        assert ann.app.clipboard == "example.org/x"
        await ann.press("ctrl+c")
        assert "Leave now?" not in await ann.text()
        await ann.press("ctrl+c")
        assert "Leave now?" in await ann.text()


async def test_an_invitation_is_copied_whole_from_a_window_that_wraps_it(heads_up):
    line = "ssh -t -p 2222 poker.a-long-name.example.org k7m2.x9ab"
    async with viewing(heads_up, "Ann", (45, 20)) as ann:
        await ann.send(":invite\r")
        assert "Only the host" in await ann.text()
        await ann.app.push_screen(CopyPage("Invitation", "Friends play with", line))
        await ann.press("c")
        assert ann.app.clipboard == line and heads_up.to_act == ["Ann"]


async def test_chat_that_was_left_scrolled_back_returns_to_the_newest(heads_up, monkeypatch):
    async with viewing(heads_up, None, (140, 45)) as spectator:
        await chatter(heads_up, spectator, range(30))
        await spectator.press("pageup")
        monkeypatch.setattr("tui.screens.feed.READING_S", 0)
        await chatter(heads_up, spectator, [30])
        assert "remark 30." in await spectator.text()


async def test_a_refused_remark_is_offered_again_and_is_not_joined_to_the_next(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.send("".join(f"/remark {number}\r" for number in range(7)))
        heads_up.now += 20_000
        await ann.send("/\r")
        assert [each["text"] for each in heads_up.snapshot["chat"]][-2:] == ["remark 4", "remark 6"]


async def test_hands_that_arrive_all_at_once_are_each_told_and_the_last_is_drawn(heads_up):
    async with viewing(heads_up, None, (140, 45)) as spectator:
        missed = []
        heads_up.listeners[:] = [lambda snapshot: missed.append(Scene(snapshot, {}, None))]
        for name in ("Ann", "Bo"):
            heads_up.act(name, "fold")
            heads_up.to_turn()
        spectator.link.deliver(missed)
        text = await spectator.text()
        assert "Hand 3" in text and "1 Bo" in text and "2 Ann" in text
