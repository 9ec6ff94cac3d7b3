"""What a live table says of its viewer: the header's corner, and how their seat stands."""

from rich.cells import cell_len

from table.protocol.snapshot import SeatState, TournamentState
from tui.felt.buttons import Button, Words
from tui.felt.canvas import Canvas
from tui.felt.chips import tone
from tui.games.controls import Standing
from tui.games.player import SeatedPlayer
from tui.games.scene import Scene
from tui.visit.link import LOST, Outage, TableLink
from tui.words.numbers import amount, signed

_MENU = " ≡ Menu "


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
        edge = canvas.right(edge, 0, _level_words(tournament), "gold", bold=True) - 3
    elif scene.me:
        edge = canvas.right(edge, 0, signed(scene.me["net"]), tone(scene.me["net"]), bold=True)
        edge = canvas.right(edge, 0, "Net ", "dim") - 3
    if (watchers := scene.snapshot["watchers"]) and edge > 36:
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


def standing_of(player: SeatedPlayer, link: TableLink, outage: Outage | None, has_lobby: bool) -> Standing:
    if not (scene := player.scene) or outage:
        return Standing(
            [Button("q", "Leave", "screen.leave", "yes")] if outage and outage is not LOST else []
        )
    if scene.me:
        return _standing_of_seat(scene.me, scene, player)
    if not link.watching:
        sit = Button("Enter", "Sit down", "screen.sit_down", "yes")
        return Standing([sit], [Words("You no longer have a seat at this table.")])
    how = "" if has_lobby else f" To play, run: holecard join {link.table}"
    return Standing([], [Words(f"You are watching.{how}")])


def _standing_of_seat(me: SeatState, scene: Scene, player: SeatedPlayer) -> Standing:
    back = Button("o", "I'm back", "screen.sit_in", "yes")
    if tournament := scene.snapshot["tournament"]:
        if tournament["state"] == "registering":
            return Standing(
                [], [Words("It starts when every seat is taken, or when its creator types  :start")]
            )
        if not me["at_stake"] and (tournament["state"] == "finished" or not me["stack"]):
            standings = Button("e", "Standings", "screen.standings", "yes")
            return Standing([standings], [Words("Your sit-and-go is over.")])
        if me["sitting_out"]:
            return Standing([back], [Words("You are away, and being blinded off.", "bad")])
    if not me["at_stake"] and not player.turn:
        if me["stack"] + me["buying"] < scene.snapshot["least_stack"]:
            buy = Button("b", f"Buy {amount(player.top_up())}", "screen.buy", "yes", brief="Buy chips")
            return Standing([buy], [Words("You are out of chips.")])
        if me["sitting_out"]:
            return Standing([back], [Words("You are sitting out. Your seat and chips are kept.")])
    if me["sitting_out"]:
        return Standing(hint=[Words("You will sit out from the next hand. Press o to stay in.")])
    return Standing(
        hint=[Words(f"{amount(me['buying'])} chips arrive after this hand.")] if me["buying"] else []
    )


def farewell_to(me: SeatState, scene: Scene) -> str:
    if not scene.snapshot["tournament"]:
        playing = scene.hand["players"] if scene.has_hand and not scene.over else ()
        bet = sum(each["started"] - each["stack"] for each in playing if each["seat"] == me["seat"])
        left = f", and {amount(bet)} stay in this hand" if bet > 0 else ""
        return (
            f"You leave with {amount(me['stack'])} chips{left}. Net on finished hands: {signed(me['net'])}."
        )
    if scene.tournament_state != "running" or not me["stack"]:
        return ""
    return (
        "The ledger has your prize, if any."
        if _ends_without(me, scene)
        else "Your stack is blinded off until you come back."
    )


def cost_of_leaving(me: SeatState, scene: Scene) -> str:
    """Empty if there is none."""
    if scene.tournament_state != "running" or not (me["stack"] or me["at_stake"]):
        return "Chips you have bet stay in this hand." if me["at_stake"] else ""
    if _ends_without(me, scene):
        return "With only bots left, the sit-and-go ends and is paid by the stacks."
    return "Your stack will be blinded off."


def _ends_without(me: SeatState, scene: Scene) -> bool:
    """A table that a player made closes when its last person leaves."""
    others = (seat for seat in scene.seats.values() if seat is not me)
    return bool(scene.snapshot["creator"]) and all(seat["bot"] or seat["leaving"] for seat in others)
