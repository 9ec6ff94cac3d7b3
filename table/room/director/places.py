"""Giving a tournament's places as its players go out, and paying the prizes at the end."""

from collections.abc import Sequence
from itertools import groupby

from table.games.poker.chops import CHOPS, ChopMethod
from table.protocol.tournaments import EndedBy
from table.room.floor import Floor
from table.room.formats.results import Bust, Placing
from table.room.formats.tournament import DECIDES_REBUY_MS, Tournament
from table.room.journal import ChipMovement


def place_busts(tournament: Tournament, floor: Floor, now: int) -> None:
    """In the order that they went out, so that nobody climbs a place by taking their time over a rebuy."""
    deciding = _time_rebuys(tournament, now)
    for together in _by_round(tournament.results.busts):
        is_early = tournament.is_in_a_round and together[0]["round"] == tournament.results.round
        if is_early or any(bust["name"] in deciding for bust in together):
            break
        _place(tournament, floor, together)
    if tournament.results.to_remove and not tournament.is_in_a_round:
        _remove(tournament, floor)
    _clear_seats(tournament, floor, now)


def _time_rebuys(tournament: Tournament, now: int) -> list[str]:
    """Start each player's time to decide, and end it. Returns those who still have some."""
    if not tournament.results.busts:
        tournament.rebuy_deadlines = {}
        return []
    deadlines = {}
    for _, seat in tournament.seats():
        if not seat.stack and (bust := tournament.results.bust_of(seat.name)) and tournament.may_rebuy(seat):
            deadline = tournament.rebuy_deadlines.get(seat.name, now + DECIDES_REBUY_MS)
            if now < deadline:
                deadlines[seat.name] = deadline
            else:
                bust["is_final"] = True
    # After a pause, they have the whole time again.
    is_stopped = tournament.is_paused or tournament.first_table.pace.waits
    tournament.rebuy_deadlines = {} if is_stopped else deadlines
    return list(deadlines)


def _by_round(busts: list[Bust]) -> list[list[Bust]]:
    return [list(together) for _, together in groupby(busts, key=lambda bust: bust["round"])]


def _place(tournament: Tournament, floor: Floor, together: list[Bust]) -> None:
    for each in tournament.results.place(together, tournament.prizes):
        table = tournament.table_of(each["name"])
        assert table
        floor.table(table.name).tell("out", name=each["name"], place=each["place"], chips=each["prize"])


def _remove(tournament: Tournament, floor: Floor) -> None:
    """Their chips leave play, and they take the lowest place. Someone must be left to win."""
    results = tournament.results
    for table, seat in list(tournament.seats()):
        if seat.name not in results.to_remove or table.hands.is_playing(seat):
            continue
        if (chips := seat.chips) and chips < tournament.chips_in_play:
            results.chips_removed += chips
            seat.stack = seat.buying = 0
            bust = Bust(
                name=seat.name, table=table.name, hand=table.hands.dealt, started=chips, round=results.round
            )
            _place(tournament, floor, [bust])
    results.to_remove = [name for name in results.to_remove if not results.is_placed(name)]


def _clear_seats(tournament: Tournament, floor: Floor, now: int) -> None:
    """Of those who are out, once their last hand has been put away."""
    for table, seat in list(tournament.seats()):
        if seat.stack or tournament.is_still_in(seat) or table.hands.is_dealt_in(seat):
            continue
        if not tournament.is_sit_and_go:
            floor.table(table.name).seats.remove(seat)
            # They may stay to watch.
            table.lifetime.expect_people(now)
        elif seat.leaving:
            floor.table(table.name).release(seat)


def shares_of(tournament: Tournament, method: ChopMethod) -> dict[str, int]:
    """Of the prizes that are left, for those who have chips, from the most chips down."""
    stacks = dict(sorted(_stacks(tournament).items(), key=lambda each: -each[1]))
    shares = CHOPS[method](list(stacks.values()), tournament.prizes[: len(stacks)])
    return dict(zip(stacks, shares, strict=True))


def _stacks(tournament: Tournament) -> dict[str, int]:
    return {seat.name: seat.chips for _, seat in tournament.seats() if seat.chips}


def finish(tournament: Tournament, floor: Floor, ended_by: EndedBy, method: ChopMethod = "chips") -> None:
    """With no hand in play. If several are still in, they are placed by their chips, and share the prizes."""
    results = tournament.results
    for together in _by_round(results.busts):
        _place(tournament, floor, together)
    _remove(tournament, floor)
    results.ended_by = ended_by
    results.price_places(tournament.prizes)
    stacks = _stacks(tournament)
    last_hands = {seat.name: (table.name, table.hands.dealt) for table, seat in tournament.seats()}
    results.places[:0] = [
        Placing(
            name=name,
            place=1 + sum(other > stacks[name] for other in stacks.values()),
            prize=share,
            last_hand=last_hands[name],
        )
        for name, share in shares_of(tournament, method).items()
    ]
    tournament.state, tournament.hand_for_hand, results.to_remove = "finished", False, []
    tournament.rebuy_deadlines, tournament.chop, tournament.chop_deadline = {}, None, None
    _pay(tournament, floor, results.places)


def _pay(tournament: Tournament, floor: Floor, places: Sequence[Placing]) -> None:
    seated = {seat.name: seat for table in floor.tables_of(tournament) for seat in table.seats}
    movements = []
    for each in places:
        name, prize = each["name"], each["prize"]
        paid = tournament.terms.entry * tournament.results.entries_of(name)
        movements.append(
            ChipMovement(name, "prize", paid, cashed=prize, won=prize - paid, place=each["place"])
        )
        if name in seated:
            seated[name].net = prize - paid
    tournament.till.record(*movements)
