"""The report: one page of HTML, which loads nothing and runs no script.

It is built as a tree of elements, so that a name or a fault can only ever be text.
"""

from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

from bots.league.league import League
from bots.league.standings import Standing, Standings
from bots.scoring.results import WinRate
from table.paths import full_path
from table.text import plain
from tui.cli.reports.league.words import describe_league, interval_of, key_to, mark_on, span_of
from tui.words.numbers import describe_rate

_STEPS = 40
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def write_page(league: League, standings: Standings) -> None:
    title, lines = f"League: {plain(full_path(league.terms.folder).name)}", standings.lines()
    head = _tag(
        "head",
        _tag("meta", charset="utf-8"),
        _tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        _tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        _tag("title", title),
        _tag("style", Path(__file__).with_suffix(".css").read_text()),
    )
    against = "against each column" if league.terms.seats == 2 else "at the tables where each column also sat"
    body = _tag(
        "body",
        _tag("h1", title),
        _tag("p", f"{'. '.join(describe_league(league, standings))}."),
        *_section("Standings", " ".join(key_to(lines)), _standings(lines)),
        *_section(
            "Left out",
            "These were in the league's folder, but are not entries.",
            _tag("div", *(_tag("p", stray) for stray in league.strays)),
        ),
        *_section(
            "Cross-table",
            f"Each row's big blinds per 100 hands, {against}. A grey cell cannot be told from zero. "
            "Point at a cell for its interval.",
            _cross_table(standings, lines),
        ),
        *_section(
            "Winnings",
            "Big blinds won in all, from each entry's first hands to its last. The graphs share one scale.",
            _graphs(standings, lines),
        ),
        *_section("Faults", "Each entry's first. Its log has the rest.", _faults(league, standings, lines)),
        *_section(
            "Hands", "Open a folder with holecard replay. These links work only beside it.", _hands(league)
        ),
    )
    page = tostring(_tag("html", head, body, lang="en"), "unicode", method="html")
    league.results.report.write_text(f"<!doctype html>\n{page}\n", "utf-8")


def _tag(tag: str, /, *inside: Element | str, **attributes: object) -> Element:
    """Any text comes first. In an attribute's name, `_` stands for a hyphen, or at the end for nothing."""
    element = Element(tag, {key.rstrip("_").replace("_", "-"): str(each) for key, each in attributes.items()})
    element.text = "".join(each for each in inside if isinstance(each, str))
    element.extend(each for each in inside if isinstance(each, Element))
    return element


def _section(title: str, about: str, content: Element) -> list[Element]:
    shown = [_tag("h2", title), _tag("p", about, class_="about"), _tag("div", content, class_="scrolls")]
    return shown if len(content) else []


def _standings(lines: Sequence[Standing]) -> Element:
    headings = ("#", "Entry", "Per 100", "", "", "Faults", "Forfeits")
    rows = (
        _tag(
            "tr",
            _tag("td", str(line["rank"])),
            _tag("th", line["name"], scope="row", title=line["name"]),
            _tag("td", describe_rate(line, places=1)),
            _tag("td", mark_on(line)),
            _tag("td", _interval(line, *span_of(lines))),
            *(_tag("td", f"{n:,}", class_="loses" if n else "") for n in (line["faults"], line["forfeits"])),
        )
        for line in lines
    )
    return _tag("table", _tag("tr", *(_tag("th", each) for each in headings)), *rows, class_="standings")


def _interval(rate: WinRate, least: float, most: float) -> Element:
    def x(value: float) -> str:
        return f"{2 + 96 * (value - least) / (most - least):.1f}%"

    low, high = interval_of(rate)
    return _tag(
        "svg",
        _tag("line", x1=x(0), x2=x(0), y1=0, y2=24, class_="axis"),
        _tag("line", x1=x(low), x2=x(high), y1=12, y2=12),
        _tag("circle", cx=x(rate["per_100"]), cy=12, r=3.5),
        class_=_side(rate["per_100"]),
        aria_hidden="true",
    )


def _side(rate: float) -> str:
    return "wins" if rate > 0 else "loses"


def _cross_table(standings: Standings, lines: Sequence[Standing]) -> Element:
    rates = [[standings.against(entry, rival) for rival in standings.order] for entry in standings.order]
    largest = max((abs(rate["per_100"]) for row in rates for rate in row if rate), default=0) or 1
    across = (_tag("th", _tag("span", line["name"]), scope="col", title=line["name"]) for line in lines)
    table = _tag("table", _tag("tr", _tag("td"), *across), class_="cross")
    for line, row in zip(lines, rates, strict=True):
        cells = (
            _cell(rate, f"{line['name']}, {rival['name']}", largest)
            for rate, rival in zip(row, lines, strict=True)
        )
        table.append(_tag("tr", _tag("th", line["name"], scope="row", title=line["name"]), *cells))
    return table


def _cell(rate: WinRate | None, names: str, largest: float) -> Element:
    if not rate:
        return _tag("td")
    won = rate["per_100"]
    is_clear = rate["ci95"] is not None and abs(won) > rate["ci95"]
    return _tag(
        "td",
        f"{won:z.0f}",
        class_=_side(won) if is_clear else "unsure",
        style=f"--strength: {10 + 50 * sqrt(abs(won) / largest):.0f}%",
        title=f"{names}: {describe_rate(rate, places=1)}",
    )


def _graphs(standings: Standings, lines: Sequence[Standing]) -> Element:
    courses = [standings.course(entry, _STEPS) for entry in standings.order]
    top, bottom = max(1, *map(max, courses)), min(-1, *map(min, courses))

    def y(won: float) -> str:
        return f"{2 + 96 * (top - won) / (top - bottom):.1f}"

    graphs = _tag("div", class_="graphs")
    for line, course in zip(lines, courses, strict=True):
        points = " ".join(f"{200 * step / _STEPS:g},{y(won)}" for step, won in enumerate(course))
        drawn = (_tag("line", x1=0, x2=200, y1=y(0), y2=y(0), class_="axis"), _tag("polyline", points=points))
        caption = _tag("figcaption", _tag("span", line["name"]), _tag("span", f"{course[-1]:+z,.0f}"))
        graphs.append(
            _tag("figure", caption, _tag("svg", *drawn, viewBox="0 0 200 100", class_=_side(course[-1])))
        )
    return graphs


def _faults(league: League, standings: Standings, lines: Sequence[Standing]) -> Element:
    faults = _tag("dl")
    for place, line in zip(standings.order, lines, strict=True):
        if cause := (entry := league.entries[place]).unfit or line["first_fault"]:
            log = _tag("a", entry.name, href=f"logs/{quote(entry.stem)}.log")
            faults.extend((_tag("dt", log), _tag("dd", cause)))
    return faults


def _hands(league: League) -> Element:
    links = (
        _tag("li", _tag("a", " v ".join(each.plan.names), href=f"hands/{quote(each.name)}/", title=each.name))
        for each in league.pairings
        if each.played
    )
    return _tag("details", _tag("summary", "Every table"), _tag("ul", *links))
