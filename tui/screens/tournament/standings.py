"""The rows of a tournament's three lists: its players, its tables and its prizes."""

from typing import NamedTuple

from rich.text import Text

from table.protocol.tournaments import TournamentReport
from table.text import ordinal
from tui.felt.look import Look
from tui.widgets.listing import Column, Row
from tui.widgets.styling import coloured
from tui.words.numbers import amount, in_blinds
from tui.words.tournaments import prize_lines

PLAYER_COLUMNS = (
    Column("rank", "", is_figure=True),
    Column("name", "Players", least=10),
    Column("chips", "", is_figure=True),
    Column("blinds", "", is_figure=True, spare=1),
    Column("table", "", spare=2),
)
TABLE_COLUMNS = (
    Column("table", "Tables"),
    Column("players", "", is_figure=True),
    Column("names", "", least=8, spare=1),
)
PRIZE_COLUMNS = (Column("places", "Prizes"), Column("prize", "", is_figure=True))


class Ranked(NamedTuple):
    """Someone who is still in. Equal stacks have the same rank."""

    rank: int
    name: str
    stack: int
    table: str


def still_in(report: TournamentReport) -> list[Ranked]:
    """From the chip leader down."""
    seated = [(each, table["id"]) for table in report["tables"] for each in table["players"]]
    seated.sort(key=lambda each: -each[0]["stack"])
    ranks: dict[int, int] = {}
    return [
        Ranked(ranks.setdefault(each["stack"], place), each["name"], each["stack"], table)
        for place, (each, table) in enumerate(seated, start=1)
    ]


def player_rows(report: TournamentReport, viewer: str | None, look: Look) -> list[Row]:
    def name(whose: str, colour: str) -> Text:
        return coloured(look, whose, "gold" if whose == viewer else colour, bold=whose == viewer)

    is_running, is_over = report["state"] == "running", report["state"] == "finished"
    playing: list[Row] = [
        {
            "rank": coloured(look, str(each.rank) if is_running else "", "dim"),
            "name": name(each.name, "text"),
            "chips": Text(amount(each.stack)),
            "blinds": coloured(look, in_blinds(each.stack, report["big_blind"]), "dim"),
            "table": coloured(look, each.table if is_running and len(report["tables"]) > 1 else "", "dim"),
        }
        for each in still_in(report)
    ]
    placed: list[Row] = [
        {
            "rank": coloured(look, ordinal(each["place"]), "gold" if each["place"] == 1 else "dim"),
            "name": name(each["name"], "text" if is_over else "dim"),
            "chips": coloured(look, f"wins {amount(each['prize'])}", "good")
            if each["prize"]
            else coloured(look, "" if is_over else "out", "dim"),
            "blinds": Text(),
            "table": Text(),
        }
        for each in report["places"]
    ]
    return playing + placed


def table_rows(report: TournamentReport, look: Look) -> list[Row]:
    rows: list[Row] = []
    for table in report["tables"]:
        players = sorted(table["players"], key=lambda each: -each["stack"])
        rows.append(
            {
                "table": Text(table["id"], "bold"),
                "players": Text(f"{len(table['players'])} in"),
                "names": coloured(look, ", ".join(each["name"] for each in players), "dim"),
            }
        )
    return rows


def prize_rows(report: TournamentReport, look: Look) -> list[Row]:
    return [
        {"places": Text(places), "prize": coloured(look, prize, "good")}
        for places, prize in prize_lines(report["prizes"])
    ]
