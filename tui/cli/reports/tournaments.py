"""Tournaments, and a plan for one, for a person to read."""

from collections.abc import Sequence
from typing import TypedDict

from rich.text import Text

from table.protocol.tournaments import TournamentLine, TournamentReport
from table.room.settings import Settings
from table.room.terms.structure import likely_ending
from table.text import ordinal
from tui.cli.reports.printing import new_console, new_table
from tui.words.numbers import amount, counted, duration, listed
from tui.words.tournaments import (
    describe_extras,
    describe_field,
    describe_sharing,
    in_hours,
    on_the_clock,
    prize_lines,
)

SPARE_LEVELS_SHOWN = 4


class PlannedLevel(TypedDict):
    """One level, the minute at which it begins, and whether a break follows it."""

    level: int
    stakes: str
    begins: int
    then_break: bool


class Plan(TypedDict):
    """What a full field would play. `minutes` is how long that should take."""

    entrants: int
    starting_stack: int
    level_seconds: int
    levels: list[PlannedLevel]
    last_level: int
    minutes: int
    prizes: list[int]


def plan_of(settings: Settings) -> Plan:
    terms = settings.tournament
    assert terms
    periods, entrants = terms.periods, terms.most_entrants
    begins = [0, *(each.ends_ms or 0 for each in periods)]
    levels = [
        PlannedLevel(
            level=period.level,
            stakes=terms.levels[period.level - 1].stakes,
            begins=ms // 60_000,
            then_break=any(each.is_break and each.level == period.level for each in periods),
        )
        for period, ms in zip(periods, begins, strict=False)
        if not period.is_break
    ]
    level_minutes, blinds = begins[1] / 60_000, [game.big_blind or 1 for game in terms.levels]
    last, minutes = likely_ending(blinds, level_minutes, entrants * terms.starting_stack)
    return {
        "entrants": entrants,
        "starting_stack": terms.starting_stack,
        "level_seconds": begins[1] // 1000,
        "levels": levels,
        "last_level": last,
        "minutes": levels[last - 1]["begins"] + round(minutes - (last - 1) * level_minutes),
        "prizes": list(filter(None, terms.prizes(terms.entry * entrants, entrants))),
    }


def print_plan(plan: Plan) -> None:
    print(
        f"{plan['entrants']} entrants, {amount(plan['starting_stack'])} chips each, and levels of "
        f"{duration(plan['level_seconds'])}.\nIt should end in level {plan['last_level']} or so, "
        f"after about {in_hours(plan['minutes'])}.\n"
    )
    grid = new_table("Level", "Blinds", "Begins", "")
    for level in plan["levels"][: plan["last_level"] + SPARE_LEVELS_SHOWN]:
        note = "then a break" if level["then_break"] else ""
        grid.add_row(
            str(level["level"]), level["stakes"], f"{level['begins'] // 60}:{level['begins'] % 60:02}", note
        )
    new_console().print(grid)
    print(f"The levels go on to {plan['levels'][-1]['stakes']}.")
    _print_prizes(plan["prizes"])


def _print_prizes(prizes: list[int]) -> None:
    if prizes:
        lines = ", ".join(f"{places} {prize}" for places, prize in prize_lines(prizes))
        new_console().print(Text(f"\nPrizes: {lines}"))


def print_tournament(report: TournamentReport) -> None:
    console = new_console()
    about = f" · {report['format']} {report['id']} · {describe_field(report)} · pool {amount(report['pool'])}"
    console.print(Text.assemble((report["name"], "bold"), about))
    if report["state"] == "running":
        console.print(Text(_describe_clock(report)))
    if report["state"] != "finished":
        for sentence in describe_extras(report, report["level"]):
            print(sentence)
        _print_prizes(report["prizes"] if report["entrants"] else [])
    elif sharing := describe_sharing(report):
        print(sharing)
    for table in report["tables"]:
        stacks = ", ".join(f"{each['name']} {amount(each['stack'])}" for each in table["players"])
        console.print(Text.assemble("\n", (table["id"], "bold"), f"  {stacks}"))
    if report["places"]:
        grid = new_table("", "Place", "Prize")
        for each in report["places"]:
            grid.add_row(
                Text(each["name"]), ordinal(each["place"]), amount(each["prize"]) * bool(each["prize"])
            )
        console.print("", grid, sep="\n")


def _describe_clock(report: TournamentReport) -> str:
    left = "" if report["ms_left"] is None else f", {on_the_clock(report['ms_left'])} left"
    parts = [
        f"Break{left}" if report["on_break"] else f"Level {report['level']}: {report['stakes']}{left}",
        f"average stack {amount(report['average_stack'])}",
        "paused" * report["paused"],
        "hand for hand" * report["hand_for_hand"],
    ]
    return " · ".join(filter(None, parts))


def print_tournaments(lines: Sequence[TournamentLine]) -> None:
    for each in lines:
        outcome = f"won by {listed(each['winners'])}" if each["winners"] else each["state"]
        print(f"{each['id']:>10}  {each['name']:20}  {counted(each['entrants'], 'entrant'):>12}  {outcome}")
    if not lines:
        print("There has been no tournament yet.")
