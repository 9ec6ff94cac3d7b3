"""A table's menu, from the keyboard."""

from tests.support.screens import comes, viewing


async def test_it_shows_each_key_and_takes_it(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("m")
        await comes(ann, "[o] Sit out", "[/] Chat")
        await ann.press("o")
        assert heads_up.seat("Ann")["sitting_out"]
        await ann.send("m/fold\r")
        await comes(ann, "Ann: fold", "YOUR TURN")


async def test_q_closes_it_and_does_not_leave(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("m", "q")
        assert "YOUR TURN" in await ann.text() and "Leave now?" not in await ann.text()


async def test_the_arrows_move_as_the_buttons_lie_and_on_to_the_settings(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("m", "right", "down")
        assert ann.app.focused.label.plain == "[v] Replay"
        await ann.press("left", "up")
        assert ann.app.focused.label.plain == "Back to the table"
        await ann.press("up", "right")
        assert not ann.app.preferences.bell
        await ann.press("down", *["down"] * 7, "right")
        assert ann.app.preferences.deck == "four-colour"
        await ann.press("space", "down", "o", "escape", "space", "up", "enter")
        assert ann.app.preferences.deck == "classic" and not heads_up.seat("Ann")["sitting_out"]
