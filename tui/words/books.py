"""A night's books in words, for a screen, a terminal or a group chat."""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime

from table.protocol.books import EntryKind, NightEntry, NightPayment, NightReport, NightSummary
from tui.words.news import describe_change
from tui.words.numbers import amount, signed

_VERBS: Mapping[EntryKind, str] = {
    "buy_in": "buys",
    "cash_out": "cashes out",
    "carried_in": "starts with",
    "carried_out": "ends with",
    "entry": "enters a tournament for",
    "rebuy": "rebuys for",
    "add_on": "adds on for",
    "refund": "is refunded",
    "prize": "wins a prize of",
}


def local_time(utc: str) -> datetime:
    return datetime.fromisoformat(utc).astimezone()


def describe_span(night: NightSummary) -> str:
    """'2026-12-25, 19:30 to 23:10'."""
    began = local_time(night["began"])
    if not night["ended"]:
        return f"{began:%Y-%m-%d, since %H:%M}"
    return f"{began:%Y-%m-%d, %H:%M} to {local_time(night['ended']):%H:%M}"


def describe_entry(entry: NightEntry) -> str:
    name, kind = entry["name"], entry["kind"]
    if kind in _VERBS:
        return f"{name} {_VERBS[kind]} {amount(entry['chips'])}"
    change = describe_change(kind, entry["chips"], entry["other"])
    return f"{name}'s {kind} is corrected by {change}: {entry['reason']}"


def describe_payment(payment: NightPayment) -> str:
    payer, payee = payment["from"] or "House", payment["to"] or "House"
    return f"{payer} pays {amount(payment['chips'])} to {payee}"


def corrections_in(night: NightReport) -> list[NightEntry]:
    """One between two players has an entry for each, and is given once."""
    players = {each["name"] for each in night["players"]}
    corrections = (each for each in night["entries"] if each["reason"])
    return [each for each in corrections if each["chips"] > 0 or each["other"] not in players]


def corrected_by(night: NightReport) -> Counter[str]:
    """What the host has added to each result without moving a chip."""
    added: Counter[str] = Counter()
    for entry in night["entries"]:
        if entry["kind"] == "result":
            added[entry["name"]] += entry["chips"]
    return added


def describe_settling(payment: NightPayment) -> str:
    return f"{describe_payment(payment)} (paid)" if payment["paid"] else describe_payment(payment)


def night_for_chat(night: NightReport) -> str:
    """Plain lines, since a chat's letters are not all one width."""
    results = [f"{each['name']} {signed(each['net'])}" for each in night["players"]]
    if night["house_net"]:
        results.append(f"House {signed(night['house_net'])}")
    payments = [describe_settling(each) for each in night["payments"]]
    paragraphs = [
        [night["title"] if night["ended"] else f"{night['title']}, so far"],
        results,
        [describe_entry(entry) for entry in corrections_in(night)],
        ["To settle, in play chips:", *payments] if payments else ["Everyone is even."],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def graphed(
    graph: Mapping[str, list[int]], viewer: str | None, most: int
) -> tuple[list[str], list[list[int]]]:
    """Whose lines to draw, best first, and their points. The viewer and the largest results are chosen."""
    chosen = sorted(graph, key=lambda name: (name != viewer, -abs(graph[name][-1])))[:most]
    names = [name for name in graph if name in chosen]
    moments = zip(*(graph[name] for name in names), strict=True)
    return names, [[place, *nets] for place, nets in enumerate(moments)]
