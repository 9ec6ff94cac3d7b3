"""The top of a tournament's screen, to be read from across a room: its clock and figures, or its winner."""

import time
from collections.abc import Sequence
from itertools import zip_longest

from table.protocol.tournaments import TournamentReport
from table.text import ordinal
from tui.felt.canvas import Canvas, fit
from tui.felt.glyphs import DOT_DIGITS, DOT_TROPHY, draw_dots
from tui.felt.scale import NARROW_BELOW
from tui.screens.tournament.standings import still_in
from tui.words.numbers import amount, counted, in_blinds
from tui.words.tournaments import describe_sharing, describe_winners, on_the_clock, prize_lines

# From these heights, a dot is a whole row.
LARGE_FROM, LARGE_TROPHY_FROM = 16, 12
LAST_MINUTE_MS = 60_000

# A label, and its figure.
Fact = tuple[str, str]


def draw_board(canvas: Canvas, report: TournamentReport, viewer: str | None, ms_since: int) -> None:
    """`ms_since` the report was made."""
    if report["state"] == "finished":
        _draw_winner(canvas, report)
        return
    is_narrow, middle = canvas.width < NARROW_BELOW, canvas.width // 2
    is_large = canvas.height >= LARGE_FROM and canvas.width >= 110
    passed = ms_since if report["clock_is_running"] else 0
    heading, figure, colour = _clock(report, passed)
    y = int(is_large)
    canvas.centre(middle, y, heading, colour, bold=True)
    y = _draw_figure(canvas, middle, y + 1 + is_large, _in_dots(figure), colour, is_large) + is_large
    blinds, next_up = _blinds(report, passed)
    # On a television, the blinds matter as much as the clock.
    if is_large and report["state"] == "running" and not report["on_break"]:
        figure, _, ante = report["stakes"].partition(" ")
        y = _draw_figure(canvas, middle, y, _in_dots(figure), "text", is_large=False) - 1
        next_up = " · ".join(filter(None, (ante.capitalize(), next_up)))
    else:
        canvas.centre(middle, y, blinds, "text", bold=True)
    canvas.centre(middle, y + 1, fit(next_up, canvas.width - 2), "dim")
    facts = _facts(report, viewer)
    if is_narrow:
        _draw_in_rows(canvas, y + 3, facts, report["prizes"])
    else:
        _draw_beside(canvas, facts, is_large)


def _clock(report: TournamentReport, passed: int) -> tuple[str, str, str]:
    """Its heading, what it shows, and its colour."""
    if report["state"] == "registering":
        if report["start_at"] and (wait_s := report["start_at"] - time.time()) < 10 * 3600:
            return "STARTS IN", on_the_clock(max(0, int(1000 * wait_s))), "gold"
        return "REGISTERED", str(report["entrants"]), "gold"
    if report["ms_left"] is None:
        return "PAUSED" if report["paused"] else "THE LAST LEVEL", str(report["level"]), "gold"
    ms_left = max(0, report["ms_left"] - passed)
    heading = "BREAK" if report["on_break"] else f"LEVEL {report['level']}"
    is_ending = ms_left <= LAST_MINUTE_MS and not report["on_break"]
    colour = "bad" if report["paused"] or is_ending else "gold"
    return f"{heading} · PAUSED" if report["paused"] else heading, on_the_clock(ms_left), colour


def _blinds(report: TournamentReport, passed: int) -> tuple[str, str]:
    """Those in play, and what comes next."""
    if report["on_break"]:
        return f"Next: {report['next_stakes']}", ""
    coming = [f"Next: {report['next_stakes']}"] if report["next_stakes"] else []
    if report["ms_to_break"] is not None and report["state"] == "running":
        coming.append(f"Break in {on_the_clock(max(0, report['ms_to_break'] - passed))}")
    return f"Blinds {report['stakes']}", " · ".join(coming)


def _facts(report: TournamentReport, viewer: str | None) -> list[Fact]:
    average, field = report["average_stack"], f"{amount(report['left'])} of {amount(report['entrants'])}"
    is_running, players = report["state"] == "running", still_in(report)
    own = next((each for each in players if each.name == viewer), None)
    if own and is_running:
        last = "YOUR RANK", f"{ordinal(own.rank)} of {amount(report['left'])}"
    else:
        last = "PLACES PAID", amount(len(report["prizes"]))
    return [
        ("PLAYERS LEFT", field) if is_running else ("ENTRY", amount(report["entry"])),
        ("PRIZE POOL", amount(report["pool"])),
        ("AVERAGE STACK", f"{amount(average)} · {in_blinds(average, report['big_blind'])}"),
        last,
    ]


def _draw_beside(canvas: Canvas, facts: Sequence[Fact], is_large: bool) -> None:
    """Two on each side of the clock."""
    inset = canvas.width // 8
    for place, (label, figure) in enumerate(facts):
        x = inset if place < 2 else canvas.width - inset
        y = (4 + 5 * (place % 2)) if is_large else 3 * (place % 2)
        canvas.centre(x, y, label, "dim")
        canvas.centre(x, y + 1, figure, "text", bold=True)


def _draw_in_rows(canvas: Canvas, top: int, facts: Sequence[Fact], prizes: list[int]) -> None:
    for y, (label, figure) in enumerate(facts, start=top):
        canvas.put(2, y, label.capitalize(), "dim")
        canvas.right(canvas.width - 2, y, figure, "text", bold=True)
    words = " · ".join(f"{places} {prize}" for places, prize in prize_lines(prizes[:3]))
    canvas.centre(canvas.width // 2, top + len(facts), fit(words, canvas.width - 2), "good")


def _draw_winner(canvas: Canvas, report: TournamentReport) -> None:
    middle, is_large = canvas.width // 2, canvas.height >= LARGE_TROPHY_FROM
    y = _draw_figure(canvas, middle, 1, DOT_TROPHY.split(), "gold", is_large) + is_large
    headline = describe_winners(report) + "!" * (report["ended_by"] != "closing")
    canvas.centre(middle, y, fit(headline, canvas.width - 2), "gold", bold=True)
    canvas.centre(middle, y + 2, fit(describe_sharing(report), canvas.width - 2), "dim")
    field = f"{counted(report['entrants'], 'entrant')} · prize pool {amount(report['pool'])}"
    canvas.centre(middle, y + 1, fit(field, canvas.width - 2), "dim")


def _in_dots(figure: str) -> list[str]:
    glyphs = (DOT_DIGITS[char].split() for char in figure)
    return [".".join(row) for row in zip_longest(*glyphs)]


def _draw_figure(canvas: Canvas, middle: int, top: int, rows: list[str], colour: str, is_large: bool) -> int:
    """Returns the row under it."""
    if is_large:
        rows = ["".join(2 * dot for dot in row) for row in rows for _ in range(2)]
    draw_dots(canvas, middle, top, rows, colour)
    return top + (len(rows) + 1) // 2
