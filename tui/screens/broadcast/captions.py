"""The lines above and below a broadcast's table."""

from collections.abc import Sequence

from rich.cells import cell_len

from table.protocol.history import SeenHand
from tui.felt.canvas import Canvas, fit, wrap
from tui.felt.scale import NARROW_BELOW
from tui.games.scene import Scene
from tui.screens.broadcast.playback import Playback
from tui.words.numbers import counted, duration, listed


def draw_header(canvas: Canvas, parts: Sequence[str], playback: Playback, delay_s: int | None) -> None:
    """`parts` say what is on, most important first. With no delay known, nothing is."""
    is_narrow, behind = canvas.width < NARROW_BELOW, f"{counted(playback.hands_behind, 'hand')} behind"
    if delay_s is None:
        words, colour = "Off air", "dim"
    elif playback.is_paused:
        words, colour = f"Paused, {behind}" if playback.hands_behind else "Paused", "gold"
    elif not playback.keeps_up and playback.hands_behind:
        words, colour = behind, "gold"
    else:
        lag = f"{duration(delay_s)} behind" if delay_s else "after each hand"
        words, colour = "All cards" if is_narrow else f"All cards, {lag}", "bad"
    edge = canvas.right(canvas.width, 0, f" {words} ", "inverse", colour, bold=True)
    x = canvas.put(1, 0, fit(parts[0], edge // 2), "gold", bold=True)
    for part in parts[1:]:
        if x + 3 + cell_len(part) < edge:
            x = canvas.put(canvas.put(x, 0, " · ", "faint"), 0, part)


def draw_commentary(canvas: Canvas, words: str, colour: str = "text") -> None:
    lines = wrap(words, canvas.width - 2)[: canvas.height]
    for y, line in enumerate(lines, start=(canvas.height - len(lines)) // 2):
        canvas.centre(canvas.width // 2, y, line, colour, bold=True)


def describe_exits(scene: Scene, seen: SeenHand) -> str:
    """Of a tournament's finished hand: who has won it all, or else who is out of chips. It may be empty."""
    out = [seat["name"] for seat in scene.seats.values() if not seat["stack"]]
    left = [seat["name"] for seat in scene.seats.values() if seat["stack"]]
    places = seen["tournament"]["places"] if seen["tournament"] else []
    if len(left) == 1 and any((each["name"], each["place"]) == (left[0], 1) for each in places):
        return f"{left[0]} wins the {seen['format']}!"
    if not out:
        return ""
    here = " at this table" if seen["format"] == "tournament" else ""
    return f"{listed(out)} {_be(out)} out, and {len(left)} {_be(left)} left{here}."


def _be(names: list[str]) -> str:
    return "is" if len(names) == 1 else "are"


def describe_wait(delay_s: int | None) -> str:
    """Before the first hand. With no delay known, the dealer has yet to answer."""
    if delay_s is None:
        return "Tuning in…"
    return f"The next hand is shown {f'{duration(delay_s)} after' if delay_s else 'as soon as'} it ends."
