"""What a live table adds to its header: a notice, the menu's button, and the corner."""

from rich.cells import cell_len

from tui.felt.canvas import Canvas
from tui.felt.chips import tone
from tui.games.scene import Scene
from tui.screens.tournament.at_table import describe_level
from tui.visit.link import Outage
from tui.words.numbers import signed

_MENU = " ≡ Menu "


def notice_of(scene: Scene | None, outage: Outage | None, is_narrow: bool) -> str:
    """What takes the header's place, if anything."""
    if outage or not scene:
        return outage.words if outage else ""
    if scene.snapshot["notice"] or not scene.snapshot["paused"]:
        return scene.snapshot["notice"]
    return "Paused" if is_narrow else "Paused. The host or the table's creator can type  :resume"


def draw_menu_button(canvas: Canvas) -> int:
    """Returns the first column that it takes."""
    x = canvas.width - len(_MENU)
    lit = canvas.clickable(x, 0, len(_MENU), 1, "screen.menu")
    canvas.put(x, 0, _MENU, "inverse" if lit else "text", "lit" if lit else "plate", bold=True)
    return x


def draw_corner(canvas: Canvas, scene: Scene, edge: int) -> int:
    """It ends at `edge`. Returns the first column that it takes."""
    tournament = scene.snapshot["tournament"]
    if tournament and tournament["state"] == "running":
        edge = canvas.right(edge, 0, describe_level(tournament), "gold", bold=True) - 3
        if tournament["format"] == "tournament" and edge > 56:
            field = "Hand for hand" if tournament["hand_for_hand"] else f"{tournament['left']} left"
            edge = canvas.right(edge + 1, 0, field, "dim") - 1
    elif scene.me:
        edge = canvas.right(edge, 0, signed(scene.me["net"]), tone(scene.me["net"]), bold=True)
        edge = canvas.right(edge, 0, "Net ", "dim") - 3
    if (last := scene.snapshot["last_hand"]) is not None and not scene.is_stopped:
        words = "Last hand" if last <= scene.snapshot["hand_number"] else "One more hand"
        edge = canvas.right(edge, 0, f" {words} ", "inverse", "gold", bold=True) - 1
    if scene.snapshot["broadcast_delay"] is not None:
        edge = canvas.right(edge, 0, " On air ", "inverse", "bad", bold=True) - 1
    if (watchers := scene.snapshot["watchers"]) and edge > 36:
        names = ", ".join(scene.snapshot["spectators"])
        listed = len(scene.snapshot["spectators"]) == watchers and cell_len(names) <= 12
        edge = canvas.right(edge, 0, f"{names if listed else watchers} watching", "dim") - 1
    return edge
