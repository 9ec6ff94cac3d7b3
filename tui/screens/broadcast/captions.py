"""The lines above and below a broadcast's table."""

from collections.abc import Sequence

from rich.cells import cell_len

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


def describe_exits(scene: Scene) -> str:
    """Of a tournament's finished hand: who has won it all, or else who is out. It may be empty."""
    out = [seat["name"] for seat in scene.seats.values() if not seat["stack"]]
    left = [seat["name"] for seat in scene.seats.values() if seat["stack"]]
    if len(left) == 1:
        return f"{left[0]} wins the sit-and-go!"
    return f"{listed(out)} {'is' if len(out) == 1 else 'are'} out, and {len(left)} are left." if out else ""


def describe_wait(delay_s: int | None) -> str:
    """Before the first hand. With no delay known, the dealer has yet to answer."""
    if delay_s is None:
        return "Tuning in…"
    return f"The next hand is shown {f'{duration(delay_s)} after' if delay_s else 'as soon as'} it ends."
