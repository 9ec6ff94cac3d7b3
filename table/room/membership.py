"""What the host does to members, carried through every table and the books.

Letting someone back in, a new code and a merge each let another person see a member's cards. So they are
announced at once, and wait until that member is in no hand.
"""

from table.errors import Refused
from table.protocol.identity import hash_of
from table.room.books.books import Books
from table.room.floor import Floor, tournament_at
from table.room.journal import Journal, Renaming
from table.room.members import Handover, Member, Members
from table.room.tables.seating import leave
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

    def named(self, name: str) -> Member:
        member = self._members.named(name)
        if self._members.is_house_bot(member.name):
            raise Refused("bad_command", f"{quoted(member.name)} is a house bot.")
        return member

    # Standing

    def ban(self, member: Member, now: int) -> None:
        self._floor.announce("room_ban", name=member.name)
        member.banned, member.cohost = True, False
        for table in self._floor.every_table():
            table.rail.send_away(member.name)
            table.waiting.remove(member.name)
            table.access.shut_out(member.name)
            if seat := table.seats.find(member.name):
                leave(table, seat, now)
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
        new = member.name
        for table in self._floor.every_table():
            table.rename(old, new)
            if tournament := tournament_at(table):
                tournament.rename(old, new)
        for each in self._awaited:
            for handover in each.handovers:
                if handover.get("into") == old:
                    handover["into"] = new
                    self._members.save(each)
        self._books.rename(old, new)
        self._journal.renamings.append(Renaming(old, new))
        self._save(member)

    # Handovers

    def merge(self, member: Member, into: Member) -> None:
        if member is into or member.bot != into.bot:
            raise Refused("bad_command", "Name two different people, or two different bots.")
        if any("into" in handover for each in (member, into) for handover in each.handovers):
            raise Refused("bad_command", "One of them is being merged already. Wait until the hand is over.")
        if self._rivals_at(member.name, into.name):
            raise Refused("bad_command", "Both are in one sit-and-go. Merge them when it is over.")
        self._queue(member, {"into": into.name})
        if self.waits_for(member):
            self._floor.announce("merging", name=member.name, other=into.name)

    def add_token(self, member: Member, token_hash: str, revoke: bool) -> None:
        self._queue(member, {"token": token_hash, "revoke": revoke})

    def _queue(self, member: Member, handover: Handover) -> None:
        if len(member.handovers) >= MOST_HANDOVERS:
            raise Refused("too_fast", "Too much is waiting for the end of their hand already.")
        member.handovers.append(handover)
        self._members.save(member)
        if member not in self._awaited:
            self._awaited.append(member)

    def is_awaited(self, token: str) -> bool:
        """Whether the token will prove a name after the hand."""
        tokens = (handover.get("token") for member in self._awaited for handover in member.handovers)
        return hash_of(token) in tokens

    def waits_for(self, member: Member) -> list[str]:
        """The tables whose hands hold up their next handover."""
        names = {member.name, member.handovers[0].get("into", member.name)}
        dealt = [each.name for each in self._floor.tables.values() if names & each.hands.names_dealt_in]
        return dealt or (self._rivals_at(*names) if len(names) == 2 else [])

    def _rivals_at(self, one: str, other: str) -> list[str]:
        """The tables of running tournaments that both have entered."""
        return [
            table.name
            for table in self._floor.tables.values()
            if (event := tournament_at(table))
            and event.is_under_way
            and event.has_entrant(one)
            and event.has_entrant(other)
        ]

    def hand_over(self, now: int) -> None:
        """Do each that need wait no longer."""
        while member := next((each for each in self._awaited if not self.waits_for(each)), None):
            handover = member.handovers.pop(0)
            self._members.save(member)
            if "into" in handover:
                self._merge_now(member, self._members.named(handover["into"]), now)
            else:
                self._members.add_token(member, handover["token"], handover["revoke"])
            if not member.handovers:
                self._awaited.remove(member)

    def _merge_now(self, member: Member, into: Member, now: int) -> None:
        if into is member:
            return
        for table in self._floor.every_table():
            _keep_one_seat(table, member.name, into.name, now)
        while member.handovers:
            self._queue(into, member.handovers.pop(0))
        self._members.merge(member, into)
        self._follow_name(member.name, into)
        self._floor.announce("merged", name=member.name, other=into.name)
        if into.banned:
            self.ban(into, now)


def _keep_one_seat(table: Table, name: str, into: str, now: int) -> None:
    """The one that is being played stays, and the other is cashed out."""
    seats = [seat for each in (into, name) if (seat := table.seats.find(each))]
    if len(seats) == 2:
        _, spare = sorted(seats, key=lambda seat: table.format.is_idle(seat, table.settings.game))
        leave(table, spare, now)
        table.format.till.departures.pop(spare.name, None)
