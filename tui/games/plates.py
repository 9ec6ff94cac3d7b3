"""The name and the clock on a seat, which look the same in every game."""

from table.protocol.snapshot import SeatState, TurnState
from tui.felt.canvas import Canvas, fit
from tui.games.scene import Scene
from tui.words.numbers import amount, in_blinds

HURRY_MS = 5400


def draw_name(canvas: Canvas, x: int, y: int, width: int, scene: Scene, seat: SeatState, bg: str) -> None:
    """The top line of a seat. A name is cut to fit, and a stack never is."""
    lit, out = bg in ("gold", "good"), bg == "plate_low"
    canvas.fill(x, y, width, 1, bg)
    edge = canvas.right(
        x + width - 1,
        y,
        _stack_words(canvas, scene, seat["stack"]),
        "inverse" if lit else "dim" if out else "gold",
    )
    # The line under it says so in words, except while that shows their clock.
    start = canvas.put(
        x + 1, y, "× " if seat["connected"] is False else "", "inverse" if lit else "bad", bold=True
    )
    name = fit(seat["name"], edge - start - 1)
    end = canvas.put(start, y, name, "inverse" if lit else "dim" if out else "text", bold=not out)
    tag = " (you)" if scene.is_me(seat["seat"]) else " bot" if seat["bot"] else ""
    if end + len(tag) < edge:
        canvas.put(end, y, tag, "inverse" if lit else "faint" if out else "dim")


def _stack_words(canvas: Canvas, scene: Scene, chips: int) -> str:
    big_blind = scene.big_blind if canvas.look.stacks_in_blinds else None
    return in_blinds(chips, big_blind) if big_blind else amount(chips)


def draw_clock(canvas: Canvas, x: int, y: int, width: int, turn: TurnState) -> None:
    left, total = turn["ms_left"], turn["ms_total"]
    if left is None or not total:
        canvas.put(x, y, "» to act", "gold")
        return
    colour = "bad" if left <= HURRY_MS else "gold"
    label = f"{' bank' if turn['on_bank'] else ''} {round(left / 1000):2}s"
    length = width - len(label)
    full = min(length, -(-length * left // total))
    canvas.put(canvas.put(x, y, "━" * full, colour), y, "─" * (length - full), "faint")
    canvas.right(x + width, y, label, colour)
