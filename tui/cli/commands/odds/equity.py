"""`holecard odds holdem` and `omaha`: each player's share of the pot."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from table.errors import Refused
from table.games.cards import Card, check_distinct
from table.games.poker.card_ids import card_ids
from table.games.poker.variants import HOLDEM, OMAHA, Variant
from table.text import quoted
from tui.cli import options as flags
from tui.cli.card_words import could_be_of_a_board, hands_in, typed_board, typed_cards
from tui.cli.commands.odds.progress import progress

if TYPE_CHECKING:
    from bots.analysis.odds.shares import Shares

MOST_PLAYERS = 9
_Board = Annotated[str, typer.Option(metavar="CARDS", help="The flop, turn or river so far.")]
_Dead = Annotated[str, typer.Option(metavar="CARDS", help="Other cards that are out of the deck.")]
_RANGES = "Hands or ranges: AsAh, QQ+,AKs,A5s-A2s,KQo:0.5, 15% or random. One alone is against a random hand."
_HANDS = "Four cards each, such as AsAdKsKd, or random. One alone is against a random hand."


def holdem(
    words: Annotated[list[str], typer.Argument(metavar="RANGE...", help=_RANGES)],
    board: _Board = "",
    dead: _Dead = "",
    as_json: flags.Json = False,
) -> None:
    """Each hand's or range's share of the pot. For two it is always exact.

    Example: holecard odds holdem AhKh QQ+,JTs --board Qh 9h 2c
    """
    from bots.analysis.odds.holdem import range_shares
    from bots.analysis.ranges import read_range
    from tui.cli.reports.equity import only_hand, print_range_shares

    texts, dealt, gone = _players(HOLDEM, words), typed_board(board), typed_cards(dead)
    ranges = list(map(read_range, texts))
    check_distinct([*dealt, *gone, *(card for weights in ranges for card in only_hand(weights))])
    with progress() as show:
        shares = range_shares(ranges, card_ids(dealt), card_ids(gone), show)
    if as_json:
        _print_json(shares)
    else:
        print_range_shares(texts, ranges, shares, dealt, gone)


def omaha(
    words: Annotated[list[str], typer.Argument(metavar="HAND...", help=_HANDS)],
    board: _Board = "",
    dead: _Dead = "",
    as_json: flags.Json = False,
) -> None:
    """Each hand's share of the pot. Exactly two of its cards play.

    Example: holecard odds omaha AsAdKsKd JhTh9c8c
    """
    from bots.analysis.odds.omaha import omaha_shares
    from tui.cli.reports.equity import print_shares

    hands, dealt, gone = list(map(_omaha_hand, _players(OMAHA, words))), typed_board(board), typed_cards(dead)
    check_distinct([*dealt, *gone, *(card for hand in hands for card in hand)])
    shares = omaha_shares(hands, dealt, gone)
    if as_json:
        _print_json(shares)
    else:
        print_shares([" ".join(hand) or "random" for hand in hands], shares, dealt, gone)


def _players(variant: Variant, words: Sequence[str]) -> list[str]:
    hands = hands_in(words, variant.hole_cards)
    if not 1 <= len(hands) <= MOST_PLAYERS:
        raise Refused("bad_usage", f"Give 1 to {MOST_PLAYERS} hands.")
    if variant is HOLDEM and (odd := next(filter(could_be_of_a_board, hands), None)):
        raise Refused(
            "bad_card", f"{quoted(odd)} is not a hold'em hand. Give two cards, or put --board first."
        )
    return hands if len(hands) > 1 else [*hands, "random"]


def _omaha_hand(text: str) -> list[Card]:
    if text.strip().lower() in ("random", "any"):
        return []
    if len(cards := typed_cards(text)) != OMAHA.hole_cards:
        raise Refused("bad_usage", f"{quoted(text)} is not an Omaha hand. Give four cards, such as AsAdKsKd.")
    return cards


def _print_json(shares: "Shares") -> None:
    print(json.dumps(shares._asdict() if shares.ci95 else {"equity": shares.equity}))
