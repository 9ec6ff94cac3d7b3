"""Who is connected to a table. A client says so with a subscription, which ends by itself when it goes."""

from table.room.formats.tournament_table import tournament_at
from table.room.members import Member
from table.room.room import Room
from table.room.tables.rail import MOST_WATCHERS
from table.room.tables.seating import set_connected


def watch_table(room: Room, name: str, watcher: str, watching: bool, now: int) -> None:
    """A spectator's subscription begins or ends."""
    if name not in room.tables:
        return
    table, member = room.table(name), _member_in(room, watcher)
    watchers, who = table.rail.watchers, member.name if member else None
    if watching and len(watchers) < MOST_WATCHERS and table.access.lets_in(who):
        watchers[watcher] = who
        table.lifetime.stop_expecting()
        table.wake(now)
    elif not watching and watcher in watchers:
        del watchers[watcher]
        if tournament := tournament_at(table):
            tournament.result_seen = tournament.state == "finished"
            if len(tournament.tables) > 1:
                table.lifetime.expect_people(now)


def attend_table(room: Room, name: str, subscription: str, present: bool, now: int) -> None:
    """A player's begins or ends. They may have several, and need not have a seat yet."""
    if name not in room.tables:
        return
    table, member = room.table(name), _member_in(room, subscription)
    players = table.rail.players
    who = players.pop(subscription, None)
    if present and member and len(players) < MOST_WATCHERS and table.access.lets_in(member.name):
        who = players[subscription] = member.name
    if who and (seat := table.seats.find(who)):
        set_connected(table, seat, who in players.values(), now)
    room.follow_up(now)


def _member_in(room: Room, subscription: str) -> Member | None:
    """It is something random, then perhaps a slash and a token."""
    member = room.members.find(subscription.partition("/")[2])
    return member if member and not member.banned else None
