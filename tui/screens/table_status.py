"""What a live table says of its viewer: the header's corner, how their seat stands, and their keys."""

from rich.cells import cell_len

from table.protocol.snapshot import SeatState, TournamentState
from tui.felt.canvas import Canvas
from tui.felt.chips import tone
from tui.games.player import SeatedPlayer
from tui.games.scene import Scene
from tui.widgets.buttons import Button, HintLine, Words, shortcuts
from tui.words.numbers import amount, signed

# Buttons that take the place of the game's, if any, and a word on how the viewer stands.
Standing = tuple[list[Button] | None, HintLine]


def draw_corner(canvas: Canvas, scene: Scene) -> int:
    """Returns the first column that it takes."""
    edge = canvas.width - 1
    tournament = scene.snapshot["tournament"]
    if tournament and tournament["state"] == "running":
        edge = canvas.right(edge, 0, _level_words(tournament), "gold", bold=True) - 3
    elif scene.me:
        edge = canvas.right(edge, 0, signed(scene.me["net"]), tone(scene.me["net"]), bold=True)
        edge = canvas.right(edge, 0, "Net ", "dim") - 3
    if watchers := scene.snapshot["watchers"]:
        names = ", ".join(scene.snapshot["spectators"])
        listed = len(scene.snapshot["spectators"]) == watchers and cell_len(names) <= 12
        edge = canvas.right(edge, 0, f"{names if listed else watchers} watching", "dim") - 1
    return edge


def _level_words(tournament: TournamentState) -> str:
    """The level of the blinds that the header shows, which a hand keeps to its end."""
    level, in_play = tournament["level"], tournament.get("hand_level")
    if in_play and in_play != level:
        return f"Level {in_play}, then {level}"
    seconds = -(-(tournament["ms_left"] or 0) // 1000)
    return (
        f"Level {level} {seconds // 60}:{seconds % 60:02}" if tournament["next_stakes"] else f"Level {level}"
    )


def standing_of(me: SeatState, scene: Scene, player: SeatedPlayer) -> Standing:
    if tournament := scene.snapshot["tournament"]:
        if tournament["state"] == "registering":
            return [], [Words("It starts when every seat is taken, or when its creator types  :start")]
        if not me["at_stake"] and (tournament["state"] == "finished" or not me["stack"]):
            return [Button("e", "Standings", "yes")], [Words("Your sit-and-go is over.")]
        if me["sitting_out"]:
            return [Button("o", "I'm back", "yes")], [Words("You are away, and being blinded off.", "bad")]
    if not me["at_stake"] and not player.turn:
        if me["stack"] + me["buying"] < scene.snapshot["least_stack"]:
            return [Button("b", f"Buy {amount(player.top_up())}", "yes")], [Words("You are out of chips.")]
        if me["sitting_out"]:
            return [Button("o", "I'm back", "yes")], [
                Words("You are sitting out. Your seat and chips are kept.")
            ]
    if me["sitting_out"]:
        return None, [Words("You will sit out from the next hand. Press o to stay in.")]
    return None, [Words(f"{amount(me['buying'])} chips arrive after this hand.")] if me["buying"] else []


def usual_keys(scene: Scene | None, can_chat: bool, width: int) -> HintLine:
    me = scene.me if scene else None
    line = shortcuts(("v", "last hand"), ("l", "ledger"))
    if me:
        seat = ("o", "sit in" if me["sitting_out"] else "sit out")
        last = ("e", "standings") if scene and scene.snapshot["tournament"] else ("b", "buy chips")
        line += shortcuts(seat, last)
    if can_chat:
        line = [*shortcuts(("/", "chat")), *line]
    line = line if width >= 72 else []
    return [*line, *shortcuts(("?", "help"), ("q", "leave"))]
