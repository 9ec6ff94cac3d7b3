"""`holecard odds blackjack`: one spot, the house edge, or the chart."""

import json
import re
from collections.abc import Sequence
from itertools import count
from typing import Annotated, NamedTuple

import typer

from bots.analysis.blackjack import chart as charts
from bots.analysis.blackjack.cards_left import ShoeTooShort, cards_of
from bots.analysis.blackjack.odds import Odds, house_edge
from table.errors import Refused
from table.games.blackjack.rules import POINT_RANKS, HouseRules, best_total
from table.room.settings import read_settings
from table.text import quoted
from tui.cli import options as flags
from tui.cli.card_words import VERSUS
from tui.cli.commands.odds.progress import progress

_CHART_COLOURS = {"H": "bright_white", "S": "yellow", "D": "green", "P": "cyan", "R": "bright_red"}
# Any other number is cards: 22 is two twos, and 106 a ten and a six.
_TOTAL = re.compile(r"(?P<kind>hard|soft|[hs]) ?(?P<any>[0-9]{1,2})|(?P<bare>[4-9]|1[0-9]|2[01])")
_HAND_UP = "Your cards, such as T6 or A7, or a total, such as 16 or s17. Then the dealer's up card."


class Hand(NamedTuple):
    """What the player holds."""

    total: int
    soft: bool
    # Empty where only the total is known.
    points: list[int]


def blackjack(
    words: Annotated[list[str] | None, typer.Argument(metavar="[HAND UP]", help=_HAND_UP)] = None,
    rules: flags.RulesFlag = None,
    more: flags.BlackjackSet = None,
    removed: Annotated[str, typer.Option(metavar="RANKS", help="Other cards already out of the shoe.")] = "",
    chart: Annotated[bool, typer.Option("--chart", help="Print basic strategy for the rules.")] = False,
    as_json: flags.Json = False,
) -> None:
    """What each action is worth in one spot; or, with no hand, the house edge.

    Example: holecard odds blackjack 16 10 --rules h17
    """
    house = HouseRules(
        **read_settings(flags.table_options("blackjack", None, None, None, rules, more)).game.every_rule
    )
    if chart and (words or removed):
        raise Refused("bad_usage", "--chart is for a full shoe, so it takes no hand and no --removed.")
    try:
        if chart:
            _chart(house, as_json)
        elif not words:
            _check_shoe(house, _points(removed))
            with progress() as show:
                done = count(1)
                percent = 100 * house_edge(
                    house, cards_of(_points(removed)), lambda: show(next(done) / len(charts.UP_CARDS))
                )
            favours = "the house" if percent > 0 else "the player"
            edge = f"House edge {percent:.4f}% of the first bet, with best play: it favours {favours}."
            print(json.dumps({"house_edge_pct": percent}) if as_json else edge)
        else:
            _spot(house, *_hand_and_up(words), _points(removed), as_json)
    except ShoeTooShort:
        raise Refused("bad_usage", "Too few cards are left to be sure of finishing the hand.") from None


def _points(text: str) -> list[int]:
    ranks = re.sub(r"10|[JQK]", "T", re.sub(r"(?<=[\dATJQK])[CDHS♣♦♥♠]|[\s,\[\]]", "", text.upper()))
    if not set(ranks) <= set(POINT_RANKS):
        raise Refused("bad_card", f"{quoted(text)} is not a list of ranks. Use A, 2 to 9, and T, J, Q or K.")
    return [POINT_RANKS.index(rank) + 1 for rank in ranks]


def _check_shoe(rules: HouseRules, out: list[int]) -> None:
    for rank, taken, held in zip(POINT_RANKS, cards_of(out), rules.full_shoe(), strict=True):
        if taken > held:
            raise Refused("bad_card", f"That takes {taken} cards of rank {rank}, and the shoe holds {held}.")


def _hand_and_up(words: Sequence[str]) -> tuple[Hand, int]:
    *held, last = [word for word in words if word.lower() not in VERSUS] or [""]
    text, up = " ".join(held).strip(), [1] if last in ("1", "11") else _points(last) if held else []
    if total := _TOTAL.fullmatch(text.lower()):
        hand = Hand(int(total["any"] or total["bare"]), (total["kind"] or "").startswith("s"), [])
        if ("soft" if hand.soft else "hard", hand.total) not in charts.ROWS:
            raise Refused(
                "bad_usage", "A total is hard 4 to 20, or soft 12 to 20. For any other, give the cards."
            )
    else:
        points = _points(text)
        hand = Hand(*best_total(sum(points), 1 in points), points)
    if len(up) != 1 or not (total or len(hand.points) >= 2):
        raise Refused(
            "bad_usage", "Give your cards or their total, then the dealer's one up card: T6 T, or 16 10."
        )
    if hand.total > 21:
        raise Refused("bad_usage", f"That hand is bust at {hand.total}, so there is nothing to decide.")
    return hand, up[0]


def _spot(rules: HouseRules, hand: Hand, up: int, removed: list[int], as_json: bool) -> None:
    _check_shoe(rules, [*hand.points, up, *removed])
    shoe = tuple(held - out for held, out in zip(rules.full_shoe(), cards_of([up, *removed]), strict=True))
    try:
        odds = Odds(rules, shoe, up)
        values = odds.values(hand.points) if hand.points else charts.total_values(odds, hand.total, hand.soft)
    except ZeroDivisionError:
        raise Refused("bad_usage", "With those cards out, the dealer is sure to have blackjack.") from None
    if not values:
        raise Refused("bad_usage", "With those cards out, no two cards make that total.")
    order = sorted(values, key=lambda action: -values[action])
    if as_json:
        print(json.dumps({"ev": values, "best": order[0]}))
        return
    is_natural = hand.total == 21 and len(hand.points) == 2
    held = "Blackjack" if is_natural else f"{'Soft' if hand.soft else 'Hard'} {hand.total}"
    cards = " ".join(POINT_RANKS[points - 1] for points in hand.points) or "as a total"
    print(f"{held} ({cards}) against {POINT_RANKS[up - 1]}, in bets:")
    for action in order:
        print(f"  {action:10}{values[action]:+.6f}{'  best' if action == order[0] else ''}")


def _chart(rules: HouseRules, as_json: bool) -> None:
    cells: dict[str, dict[str, dict[str, str]]] = {"hard": {}, "soft": {}, "pair": {}}
    with progress() as show:
        for done, up in enumerate(charts.UP_CARDS, 1):
            for kind, number in charts.ROWS:
                label = POINT_RANKS[number - 1] * 2 if kind == "pair" else str(number)
                cell = charts.code(charts.ranking(rules, (kind, number), up))
                cells[kind].setdefault(label, {})[POINT_RANKS[up - 1]] = cell
            show(done / len(charts.UP_CARDS))
    if as_json:
        print(json.dumps(cells))
        return
    from rich.console import Console
    from rich.text import Text

    console = Console(highlight=False)
    for kind, rows in cells.items():
        console.print(
            Text(
                f"{kind.capitalize():6}" + "".join(f" {POINT_RANKS[up - 1]:3}" for up in charts.UP_CARDS),
                "bold",
            )
        )
        for label, row in rows.items():
            marks = [(f" {cell:3}", f"black on {_CHART_COLOURS[cell[0]]}") for cell in row.values()]
            console.print(Text.assemble(f"{label:>4}  ", *marks))
        console.print()
    console.print("H hit, S stand, P split, D double, R surrender.")
    console.print("A small letter is what to do when that is not allowed.")
