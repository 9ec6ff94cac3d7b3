"""A deal at the final table. The code calls it a chop, since a `Deal` is a hand's cards.

Once one is proposed, play stops after the hand. Everyone is then shown the shares, and one no ends it.
"""

from table.errors import Refused
from table.games.poker.chops import ChopMethod
from table.room.director.places import finish, shares_of
from table.room.floor import Floor
from table.room.formats.tournament import Tournament
from table.room.tables.seats import Seat
from table.text import quoted

TALKS_MS = 120_000


def propose_chop(tournament: Tournament, seat: Seat, method: ChopMethod) -> None:
    table = tournament.first_table
    players = tournament.players_at(table)
    if not tournament.is_under_way or len(tournament.tables) > 1 or seat not in players:
        raise Refused("illegal_action", "A deal is for those who are still in at the final table.")
    if tournament.chop:
        raise Refused("illegal_action", "A deal is on offer already.")
    if tournament.chop_proposed_at == table.hands.dealt:
        raise Refused("illegal_action", "Play a hand before proposing another deal.")
    if bots := [each.name for each in players if each.bot and not each.house_bot]:
        raise Refused(
            "illegal_action", f"Everyone must agree, and the bot {quoted(bots[0])} cannot be asked."
        )
    tournament.chop = {"method": method, "proposer": seat.name, "shares": {}, "agreed": []}
    tournament.chop_proposed_at = table.hands.dealt
    table.tell("chop_proposed", name=seat.name, text=method)


def answer_chop(tournament: Tournament, seat: Seat, share: int | None) -> None:
    """With no `share`, it is turned down."""
    chop = tournament.chop
    if not chop or not tournament.is_still_in(seat):
        raise Refused("stale", "No deal is on offer to you.")
    if share is None:
        tournament.chop = None
        tournament.first_table.tell("chop_declined", name=seat.name)
    elif share != chop["shares"].get(seat.name):
        raise Refused("stale", "The shares have changed. Look at them again.")
    elif seat.name not in chop["agreed"]:
        chop["agreed"].append(seat.name)
        tournament.first_table.tell("chop_agreed", name=seat.name)


def follow_chop(tournament: Tournament, floor: Floor, now: int) -> None:
    """After any change: work out the shares, and end the tournament if all have agreed to them."""
    chop, table = tournament.chop, floor.table(tournament.name)
    # It stands only while the shares are on offer, and starts afresh after a pause.
    deadline, tournament.chop_deadline = tournament.chop_deadline, None
    has_lapsed = deadline is not None and deadline <= now
    if chop and (has_lapsed or len(tournament.tables) > 1):
        tournament.chop = None
        table.tell("chop_off")
    elif chop and not table.hands.current and not tournament.results.busts:
        if not table.paused and not table.pace.waits:
            tournament.chop_deadline = deadline or now + TALKS_MS
        if (shares := shares_of(tournament, chop["method"])) != chop["shares"]:
            chop["shares"], chop["agreed"] = shares, []
            _ask_house_bots(tournament, shares)
        if tournament.chop and chop["shares"].keys() == set(chop["agreed"]):
            table.tell("chopped", text=chop["method"])
            finish(tournament, floor, "deal", chop["method"])


def _ask_house_bots(tournament: Tournament, shares: dict[str, int]) -> None:
    """Each takes any share that is worth as much as playing on."""
    worth = shares_of(tournament, "icm")
    for seat in tournament.players_at(tournament.first_table):
        if seat.house_bot and tournament.chop:
            share = shares[seat.name]
            answer_chop(tournament, seat, share if share >= worth[seat.name] else None)
