"""Who may enter a tournament, and when it may start."""

from table.errors import Refused
from table.room.formats.tournament import Tournament
from table.room.terms.terms import MOST_ENTRANTS
from table.text import quoted


def check_entry(tournament: Tournament, name: str, by_host: bool) -> None:
    """The host may let someone in late, or past the limit on entrants, as long as no prize is won."""
    what, terms = tournament.settings.format, tournament.terms
    if tournament.state == "finished":
        again = " A new one opens when everyone has left it." if tournament.is_sit_and_go else ""
        raise Refused("table_full", f"This {what} is over.{again}")
    if tournament.results.is_placed(name):
        raise Refused("table_full", f"{quoted(name)} is out of this {what}, and can only watch it.")
    most = MOST_ENTRANTS if by_host and not tournament.is_sit_and_go else terms.most_entrants
    if tournament.results.entrants >= most:
        raise Refused("table_full", f"This {what} is full, with {most} entrants. You can watch it.")
    if tournament.pool_is_fixed:
        raise Refused("table_full", "Prizes are being won, so nobody else can enter. You can watch it.")
    if not (tournament.is_open or by_host):
        raise Refused("table_full", f"This {what} has started. You can watch it.")


def hindrance_to_start(tournament: Tournament) -> str:
    """Why it cannot be started now. Empty if it can."""
    what = tournament.settings.format
    if tournament.state != "registering":
        return f"This {what} has started already."
    if tournament.results.entrants < 2:
        return f"A {what} needs at least two players."
    # They sit out until they do, and so would be blinded off.
    if names := [seat.name for _, seat in tournament.seats() if seat.must_accept]:
        return f"It cannot start until the broadcast is accepted by {', '.join(names)}."
    return ""
