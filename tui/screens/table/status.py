"""What a live table says of its viewer: the header's corner, and how their seat stands."""

from rich.cells import cell_len

from table.protocol.snapshot import SeatState, TournamentState
from tui.felt.buttons import Button, Words
from tui.felt.canvas import Canvas
from tui.felt.chips import tone
from tui.games.controls import Standing
from tui.games.player import SeatedPlayer
from tui.games.scene import Scene
from tui.screens.table.roles import runs_table
from tui.visit.link import LOST, Outage, TableLink
from tui.words.numbers import amount, ordinal, signed
from tui.words.tables import describe_broadcast

_MENU = " ≡ Menu "
_HOSTS_CHOICE = "Dealing is waiting for you. Type  :start  or, to finish,  :night end"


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
    if not scene.me:
        return _standing_on_rail(scene, link, has_lobby)
    standing = _standing_of_seat(scene.me, scene, player)
    if scene.is_stopped and not standing.hint:
        if scene.snapshot["night_is_ending"]:
            return Standing([], [Words("The night ends when the other tables have finished.")])
        if runs_table(scene.snapshot, link.who):
            return Standing(
                [Button("", "Start dealing", "screen.obey('start')", "yes")], [Words(_HOSTS_CHOICE)]
            )
        return Standing([], [Words("Dealing is waiting for the host.")])
    return standing


def _standing_on_rail(scene: Scene, link: TableLink, has_lobby: bool) -> Standing:
    buttons, hint, _ = _way_to_a_seat(scene, link, has_lobby)
    cards = [Button("c", "All cards", "screen.broadcast", "more")] if scene.snapshot["has_broadcast"] else []
    return Standing([*(buttons or ()), *cards], hint)


def _way_to_a_seat(scene: Scene, link: TableLink, has_lobby: bool) -> Standing:
    if not link.who:
        how = "" if has_lobby else f" To play, run: holecard join {link.table}"
        return Standing([], [Words(f"You are watching.{how}")])
    snapshot, sit = scene.snapshot, Button("Enter", "Sit down", "screen.sit_down", "yes")
    if is_offered_a_seat(scene, link):
        return Standing([sit], [Words("A seat is open, and is held for you for a minute.", "gold")])
    if link.who.name in snapshot["waiting"]:
        place = ordinal(snapshot["waiting"].index(link.who.name) + 1)
        return Standing(
            [Button("", "Stop waiting", "screen.stop_waiting")],
            [Words(f"You are {place} in line for a seat.")],
        )
    words = [Words("You are watching." if link.watching else "You no longer have a seat at this table.")]
    if scene.tournament_state not in (None, "registering"):
        return Standing([], words)
    is_full = len(snapshot["seats"]) + len(snapshot["waiting"]) >= snapshot["max_seats"]
    return Standing([sit._replace(label="Wait for a seat", brief="Wait") if is_full else sit], words)


def is_offered_a_seat(scene: Scene, link: TableLink) -> bool:
    return link.room.name in scene.snapshot["waiting"][: scene.snapshot["offered"]]


def describe_practice(scene: Scene) -> str:
    """For the ledger, at a table that is not in it."""
    if scene.snapshot["counts"]:
        return ""
    nets = sorted(scene.seats.values(), key=lambda seat: -seat["net"])
    results = ", ".join(f"{seat['name']} {signed(seat['net'])}" for seat in nets)
    return f"This table is practice, and does not count. {results}".strip()


def _standing_of_seat(me: SeatState, scene: Scene, player: SeatedPlayer) -> Standing:
    back = Button("o", "I'm back", "screen.sit_in", "yes")
    if me["must_accept"] and (delay_s := scene.snapshot["broadcast_delay"]) is not None:
        if me["at_stake"] or player.turn:
            return Standing(hint=[Words("Later hands are broadcast. You sit out until you accept.", "gold")])
        accept, leave = Button("o", "Accept", "screen.sit_in", "yes"), Button("q", "Leave", "screen.leave")
        return Standing([accept, leave], [Words(describe_broadcast(delay_s), "gold")])
    if tournament := scene.snapshot["tournament"]:
        if tournament["state"] == "registering":
            is_full = len(scene.seats) >= scene.snapshot["max_seats"]
            when = "when the host" if is_full else "when every seat is taken, or when its creator"
            return Standing([], [Words(f"It starts {when} types  :start")])
        if not me["at_stake"] and (tournament["state"] == "finished" or not me["stack"]):
            standings = Button("e", "Standings", "screen.standings", "yes")
            return Standing([standings], [Words("Your sit-and-go is over.")])
        if me["sitting_out"]:
            return Standing([back], [Words("You are away, and being blinded off.", "bad")])
    if me["asking"] and not me["at_stake"] and not player.turn:
        return Standing(
            hint=[Words(f"Waiting for the host to approve {amount(me['asking'])} chips.", "gold")]
        )
    if not me["at_stake"] and not player.turn:
        if me["stack"] + me["buying"] < scene.snapshot["least_stack"]:
            buy = Button("b", f"Buy {amount(player.top_up())}", "screen.buy", "yes", brief="Buy chips")
            return Standing([buy], [Words("You are out of chips.")])
        if me["sitting_out"]:
            return Standing([back], [Words("You are sitting out. Your seat is kept for now.")])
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
        "The sit-and-go is over, and was paid by the stacks."
        if _ends_without(me, scene)
        else "Your stack is blinded off until you come back."
    )


def cost_of_leaving(me: SeatState, scene: Scene) -> str:
    """Empty if there is none."""
    if scene.tournament_state != "running" or not (me["stack"] or me["at_stake"]):
        return "Any chips you have bet stay in this hand." if me["at_stake"] else ""
    if _ends_without(me, scene):
        return "With only bots left, the sit-and-go ends and is paid by the stacks."
    return "Your stack will be blinded off."


def _ends_without(me: SeatState, scene: Scene) -> bool:
    """A table that a player made closes when its last person leaves."""
    others = (seat for seat in scene.seats.values() if seat is not me)
    return bool(scene.snapshot["creator"]) and all(seat["bot"] or seat["leaving"] for seat in others)
