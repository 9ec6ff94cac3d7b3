"""What the host does to members, carried through every table and the books.

Letting someone back in, a new code and a merge each let another person see a member's cards. So they are
announced at once, and wait until that member is in no hand.
"""

from table.errors import Refused
from table.protocol.identity import hash_of
from table.room.books.books import Books
from table.room.floor import Floor
from table.room.journal import Journal, Renaming
from table.room.members import Handover, Member, Members
from table.room.tables.seating import leave, set_connected, turn_out
from table.room.tables.table import Table
from table.text import player_name, quoted

MOST_HANDOVERS = 20


class Membership:
    """Renaming, merging, banning and trusting the members of a room."""

    def __init__(self, members: Members, floor: Floor, books: Books, journal: Journal) -> None:
        self._members, self._floor, self._books, self._journal = members, floor, books, journal
        # Those with a handover that waits.
        self._awaited: list[Member] = []

    def restore(self) -> None:
        self._awaited = [member for member in self._members if member.handovers]
        self._floor.notices.cohosts = sorted(member.name for member in self._members if member.cohost)
        self._floor.notices.dealt_out = self._awaited_names()

    def named(self, name: str) -> Member:
        member = self._members.named(name)
        if self._members.is_house_bot(member.name):
            raise Refused("bad_command", f"{quoted(member.name)} is a house bot.")
        return member

    # Bans and co-hosts

    def ban(self, member: Member, now: int) -> None:
        self._floor.announce("room_ban", name=member.name)
        member.banned, member.cohost = True, False
        for table in self._floor.every_table():
            turn_out(table, member.name, now)
        # A merge would otherwise undo the ban, or pass it on.
        for each in self._awaited:
            self._set_handovers(each, [kept for kept in each.handovers if not _merges(member, each, kept)])
        self._save(member)

    def unban(self, member: Member) -> None:
        member.banned = False
        self._save(member)

    def set_cohost(self, member: Member, cohost: bool) -> None:
        self._floor.announce("cohost" if cohost else "uncohost", name=member.name)
        member.cohost = cohost
        self._save(member)

    def dismiss_cohosts(self) -> None:
        for name in self._floor.notices.cohosts:
            member = self._members.named(name)
            member.cohost = False
            self._save(member)

    def _save(self, member: Member) -> None:
        self._members.save(member)
        self._floor.new_notices().cohosts = sorted(each.name for each in self._members if each.cohost)

    # Names

    def rename(self, member: Member, text: str) -> None:
        """At once, even in the middle of a hand."""
        old, new = member.name, player_name(text)
        if new == old:
            raise Refused("bad_command", f"{quoted(old)} has that name already.")
        self._members.check_free(new, but_for=member)
        self._members.rename(member, new)
        self._follow_name(old, member)
        self._floor.announce("renamed", name=old, other=new)

    def _follow_name(self, old: str, member: Member) -> None:
        change = Renaming(old, member.name)
        for table in self._floor.every_table():
            table.rename(change)
        for each in self._awaited:
            for handover in each.handovers:
                if handover["kind"] == "merge" and handover["into"] == old:
                    handover["into"] = change.new
                    self._members.save(each)
        self._books.rename(change)
        self._journal.renamings.append(change)
        self._save(member)

    # Handovers

    def merge(self, member: Member, into: Member) -> None:
        if member is into or member.bot != into.bot:
            raise Refused("bad_command", "Name two different people, or two different bots.")
        if any(handover["kind"] == "merge" for each in (member, into) for handover in each.handovers):
            raise Refused("bad_command", "One of them is being merged already. Wait until the hand is over.")
        if self._rivals_at(member.name, into.name):
            raise Refused("bad_command", "Both are in one tournament. Merge them when it is over.")
        self._queue(member, {"kind": "merge", "into": into.name})
        if self.waits_for(member):
            self._floor.announce("merging", name=member.name, other=into.name)

    def add_token(self, member: Member, token_hash: str, revoke: bool) -> None:
        if revoke and any(_merges(member, each, waits) for each in self._awaited for waits in each.handovers):
            # By then it would take the other member's keys too.
            raise Refused("bad_command", "They are being merged. Stop their older keys once that is done.")
        self._queue(member, {"kind": "token", "token": token_hash, "revoke": revoke})

    def _queue(self, member: Member, handover: Handover) -> None:
        if len(member.handovers) >= MOST_HANDOVERS:
            raise Refused("too_fast", "Too much is waiting for the end of their hand already.")
        self._set_handovers(member, [*member.handovers, handover])

    def _set_handovers(self, member: Member, handovers: list[Handover]) -> None:
        member.handovers = handovers
        self._members.save(member)
        self._awaited = [each for each in dict.fromkeys([*self._awaited, member]) if each.handovers]

    def is_awaited(self, token: str) -> bool:
        """Whether the token will prove a name after the hand."""
        handovers = (handover for member in self._awaited for handover in member.handovers)
        return hash_of(token) in (each["token"] for each in handovers if each["kind"] == "token")

    def waits_for(self, member: Member) -> list[str]:
        """The tables whose hands hold up their next handover."""
        names = _concerned(member)
        tables = [table for table in self._floor.tables.values() if names & table.hands.names_dealt_in]
        # A finished hand is left on show for a moment, but not for as long as a pause lasts.
        dealt = [table.name for table in tables if table.hands.in_play or not table.paused]
        return dealt or (self._rivals_at(*names) if len(names) == 2 else [])

    def _rivals_at(self, one: str, other: str) -> list[str]:
        """The running tournaments that both have entered."""
        tournaments = self._floor.tournaments.values()
        return [each.name for each in tournaments if each.is_under_way and {one, other} <= each.names]

    def hand_over(self, now: int) -> None:
        """Do each that need wait no longer."""
        while member := next((each for each in self._awaited if not self.waits_for(each)), None):
            for table in self._floor.every_table():
                if _concerned(member) & table.hands.names_dealt_in:
                    table.clear()
            handover, *later = member.handovers
            if handover["kind"] == "merge":
                self._merge_now(member, self._members.named(handover["into"]), later, now)
            else:
                self._set_handovers(member, later)
                self._members.add_token(member, handover["token"], handover["revoke"])
                if handover["revoke"]:
                    self._cut_off(member.name, now)
        self._deal_out(self._awaited_names(), now)

    def _awaited_names(self) -> set[str]:
        return {name for member in self._awaited for name in _concerned(member)}

    def _deal_out(self, names: set[str], now: int) -> None:
        """Or someone at two tables might never be out of both hands at once."""
        if names != self._floor.notices.dealt_out:
            self._floor.notices.dealt_out = names
            for table in self._floor.every_table():
                table.wake(now)

    def _cut_off(self, name: str, now: int) -> None:
        """Whoever is connected under this name came with a token that no longer works."""
        for table in self._floor.every_table():
            table.rail.send_away(name)
            if name in table.access.admitted:
                table.access.move_topic()
            if (seat := table.seats.find(name)) and seat.connected:
                set_connected(table, seat, False, now)

    def _merge_now(self, member: Member, into: Member, later: list[Handover], now: int) -> None:
        """Where only one of them is banned, muted or a co-host, it is as for the one that stays."""
        for table in self._floor.every_table():
            table.access.pardon(member.name)
            _keep_one_seat(self._floor.run_with(table), member.name, into.name, now)
        self._set_handovers(member, [])
        self._set_handovers(into, into.handovers + later)
        self._members.merge(member, into)
        self._follow_name(member.name, into)
        self._floor.announce("merged", name=member.name, other=into.name)
        for table in self._floor.every_table():
            if into.name in table.access.banned:
                turn_out(table, into.name, now)


def _concerned(member: Member) -> set[str]:
    """Whose cards their next handover is about."""
    handover = member.handovers[0]
    return {member.name, handover["into"]} if handover["kind"] == "merge" else {member.name}


def _merges(member: Member, whose: Member, handover: Handover) -> bool:
    """Whether `member` is on either side of it."""
    return handover["kind"] == "merge" and member.name in (whose.name, handover["into"])


def _keep_one_seat(tables: list[Table], name: str, into: str, now: int) -> None:
    """The one that is being played stays, and the other is cashed out."""
    seats = [(table, seat) for each in (into, name) for table in tables if (seat := table.seats.find(each))]
    if len(seats) == 2:
        format, game = tables[0].format, tables[0].settings.game
        _, (table, spare) = sorted(seats, key=lambda each: format.is_idle(each[1], game))
        leave(table, spare, now)
        format.till.departures.pop(spare.name, None)
