"""A tournament in words: its field, its terms, its clock and how it ended."""

from collections.abc import Mapping
from datetime import date, datetime
from itertools import groupby

from table.protocol.news import News
from table.protocol.tournaments import Finisher, TournamentFacts, TournamentSummary
from table.text import ordinal
from tui.words.numbers import amount, counted, duration, listed

CHOP_NAMES: Mapping[str, str] = {"icm": "ICM", "chips": "chips"}


def on_the_clock(ms: int) -> str:
    """'4:05', or '1:04:05'. It is rounded up, so that it shows 0:00 only at the end."""
    minutes, seconds = divmod(-(-ms // 1000), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def in_hours(minutes: int) -> str:
    """'2 h 05', or '45 min'."""
    return f"{minutes // 60} h {minutes % 60:02}" if minutes >= 60 else f"{minutes} min"


def describe_field(tournament: TournamentSummary) -> str:
    entrants = amount(tournament["entrants"])
    match tournament["state"]:
        case "registering":
            start = f", starts {_when(tournament['start_at'])}" if tournament["start_at"] else ""
            return f"{entrants} registered{start}"
        case "running":
            return f"{amount(tournament['left'])} of {entrants} left{', still open' * tournament['is_open']}"
    return f"{entrants} played"


def describe_start(tournament: TournamentSummary, runs_it: bool) -> str:
    """To someone who has registered."""
    host = "when you type  :start" if runs_it else "when the host says"
    if start_at := tournament["start_at"]:
        return f"It starts {_when(start_at)}, or sooner {host}"
    wanted = tournament["most_entrants"] - tournament["entrants"]
    return f"It starts with {wanted} more, or {host}" if 0 < wanted < 100 else f"It starts {host}"


def _when(start_at: int) -> str:
    start = datetime.fromtimestamp(start_at)
    return f"at {start:%H:%M}" if start.date() == date.today() else f"on {start.day} {start:%B at %H:%M}"


def describe_structure(tournament: TournamentSummary) -> str:
    levels = f", and levels of {duration(seconds)}" if (seconds := tournament["level_seconds"]) else ""
    start = (
        f" It starts {_when(at)}."
        if tournament["state"] == "registering" and (at := tournament["start_at"])
        else ""
    )
    return f"Everyone starts with {amount(tournament['starting_stack'])} chips{levels}.{start}"


def describe_extras(tournament: TournamentSummary, level: int = 1) -> list[str]:
    """A sentence for each that is still to be had at this level."""
    extras, sentences = tournament["extras"], []
    if extras["late_levels"] >= level:
        sentences.append(f"Late entry up to level {extras['late_levels']}.")
    if extras["rebuys"] and extras["rebuy_levels"] >= level:
        sentences.append(f"{counted(extras['rebuys'], 'rebuy')} each, up to level {extras['rebuy_levels']}.")
    if extras["add_on"] and extras["rebuy_levels"] >= level:
        sentences.append(f"An add-on of {amount(extras['add_on'])} after level {extras['rebuy_levels']}.")
    return sentences


def describe_finish(finish: Finisher, entrants: int = 0, as_you: bool = False) -> str:
    """'Ann finishes 2nd and wins 300', or 'You finish 2nd of 12 and win 300'."""
    who, finishes, wins = ("You", "finish", "win") if as_you else (finish["name"], "finishes", "wins")
    field = f" of {amount(entrants)}" if entrants else ""
    prize = f" and {wins} {amount(finish['prize'])}" if finish["prize"] else ""
    return f"{who} {finishes} {ordinal(finish['place'])}{field}{prize}"


def describe_winners(tournament: TournamentFacts) -> str:
    names = [each["name"] for each in tournament["places"] if each["place"] == 1]
    if tournament["ended_by"] == "closing":
        return f"It was stopped early, with {listed(names, 3)} ahead"
    return f"{listed(names, 3)} {'wins' if len(names) == 1 else 'share'} the {tournament['format']}"


def describe_sharing(tournament: TournamentFacts) -> str:
    """Empty if it was played to the end."""
    return {
        "play": "",
        "deal": "The last prizes were shared in a deal.",
        "closing": "The last prizes were shared by chips.",
    }[tournament["ended_by"]]


def describe_move(news: News, table: str, seat: int) -> str:
    """To the player who has been moved. Empty if the news is of no move."""
    where = f"{table}, seat {seat}"
    return {
        "drawn": f"Seats are drawn. You are at {where}.",
        "final_table": f"You have made the final table. Seats are drawn again, and yours is {seat}.",
        "moved_in": f"You have moved to {where}, to balance the tables.",
        "broken_in": f"Your table has closed. You have moved to {where}.",
    }.get(news["kind"], "")


def prize_lines(prizes: list[int]) -> list[tuple[str, str]]:
    """The places and the prize, with one line for each run of equal prizes."""
    lines = []
    for prize, run in groupby(enumerate(prizes, start=1), key=lambda each: each[1]):
        first, *rest = (place for place, _ in run)
        lines.append((f"{first}-{ordinal(rest[-1])}" if rest else ordinal(first), amount(prize)))
    return lines
