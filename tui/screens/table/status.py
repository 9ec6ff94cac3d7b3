"""What the bar under a live table says of how the viewer's seat stands, and what it offers them."""

from table.protocol.snapshot import SeatState, place_of
from table.text import ordinal
from tui.felt.buttons import Button, Words
from tui.games.controls import Standing
from tui.games.player import SeatedPlayer
from tui.games.scene import Scene
from tui.screens.table.roles import runs_table
from tui.screens.tournament.at_table import STANDINGS, standing_in
from tui.visit.link import LOST, Outage, TableLink
from tui.words.numbers import amount, signed
from tui.words.tables import describe_broadcast

_HOSTS_CHOICE = "Dealing is waiting for you. Type  :start  or, to finish,  :night end"


def standing_of(player: SeatedPlayer, link: TableLink, outage: Outage | None, has_lobby: bool) -> Standing:
    if not (scene := player.scene) or outage:
        return Standing(
            [Button("q", "Leave", "screen.leave", "yes")] if outage and outage is not LOST else []
        )
    if not scene.me:
        return _standing_on_rail(scene, link, has_lobby)
    standing = _standing_of_seat(scene.me, scene, player, runs_table(scene.snapshot, link.who))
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
    if scene.waits_for:
        hint = [Words(f"Waiting for {scene.waits_for}.", "gold"), *hint]
    return Standing([*(buttons or ()), *cards], hint)


def _way_to_a_seat(scene: Scene, link: TableLink, has_lobby: bool) -> Standing:
    if not link.who:
        tournament = scene.snapshot["tournament"]
        is_shut = tournament is not None and not tournament["is_open"]
        how = "" if has_lobby or is_shut else f" To play, run: holecard join {link.table}"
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
    if snapshot["tournament"]:
        return Standing([sit._replace(label="Register")] if may_sit(scene, link) else [STANDINGS], words)
    is_full = len(snapshot["seats"]) + len(snapshot["waiting"]) >= snapshot["max_seats"]
    return Standing([sit._replace(label="Wait for a seat", brief="Wait") if is_full else sit], words)


def may_sit(scene: Scene, link: TableLink) -> bool:
    """Or wait for a seat."""
    tournament = scene.snapshot["tournament"]
    is_open = not tournament or (tournament["is_open"] and not place_of(scene.snapshot, link.room.name))
    return bool(link.who) and is_open and not scene.me


def is_offered_a_seat(scene: Scene, link: TableLink) -> bool:
    return link.room.name in scene.snapshot["waiting"][: scene.snapshot["offered"]]


def describe_practice(scene: Scene) -> str:
    """For the ledger, at a table that is not in it."""
    if scene.snapshot["counts"]:
        return ""
    nets = sorted(scene.seats.values(), key=lambda seat: -seat["net"])
    results = ", ".join(f"{seat['name']} {signed(seat['net'])}" for seat in nets)
    return f"This table is practice, and does not count. {results}".strip()


def _standing_of_seat(me: SeatState, scene: Scene, player: SeatedPlayer, runs_it: bool) -> Standing:
    back = Button("o", "I'm back", "screen.sit_in", "yes")
    if me["must_accept"] and (delay_s := scene.snapshot["broadcast_delay"]) is not None:
        if me["at_stake"] or player.turn:
            return Standing(hint=[Words("Later hands are broadcast. You sit out until you accept.", "gold")])
        accept, leave = Button("o", "Accept", "screen.sit_in", "yes"), Button("q", "Leave", "screen.leave")
        return Standing([accept, leave], [Words(describe_broadcast(delay_s), "gold")])
    if tournament := scene.snapshot["tournament"]:
        return standing_in(tournament, me, scene, runs_it)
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
