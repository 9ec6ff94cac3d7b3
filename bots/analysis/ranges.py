"""Reading a range of hold'em hands, as players write one: `QQ+,AKs,A5s-A2s,KQo:0.5`."""

import re
from functools import cache

import numpy as np

from bots.analysis.holes import HOLE_OF, HOLES, KIND_OF, KINDS, Array
from bots.analysis.starting_hands import percentile
from table.errors import Refused
from table.games.cards import DECK, RANKS, check_distinct, in_letters, read_cards
from table.games.poker.card_ids import card_ids
from table.text import quoted

# Enough to give every one of the holes its own weight.
LONGEST_RANGE = 20_000

_AS_TYPED = str.maketrans("♣♦♥♠–[]", "cdhs-  ", "\ufe0f")
_RANK, _NUMBER = "(?:10|[2-9tjqka])", r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)"
_CARD, _KIND = f"{_RANK}[cdhs]", f"{_RANK}{{2}}[so]?"
# A suit follows the first rank of a hole, and never that of a kind. That tells `AsKs` from `AKs`.
_TERM = re.compile(
    rf"""(?: (?P<percent>(?>{_NUMBER}))\ ?%
           | (?P<random>random|any)
           | (?P<hole>{_CARD}[ ,]*{_CARD})
           | (?P<kind>{_KIND}) (?: \ ?(?P<plus>\+) | \ ?-\ ?(?P<to>{_KIND}) )?
         )
         (?: \ ?:\ ?(?P<weight>(?>{_NUMBER})) (?P<in_percent>\ ?%)? )?
         (?: [ ,]+ | $ )""",
    re.VERBOSE,
)


def read_range(text: str) -> Array:
    """A weight from 0 to 1 for each of `HOLES`. Where two terms name a hand, the later one's weight holds."""
    if len(text) > LONGEST_RANGE:
        raise Refused("bad_usage", f"A range can be at most {LONGEST_RANGE:,} characters long.")
    terms = " ".join(text.translate(_AS_TYPED).lower().split()).strip(" ,")
    # One hand may have spaces and commas anywhere in it.
    if re.fullmatch(_CARD * 2, letters := in_letters(terms)):
        terms = letters
    weights, at = np.zeros(len(HOLES)), 0
    while at < len(terms):
        if not (term := _TERM.match(terms, at)):
            raise _not_a_term(terms[at:])
        weights[_holes_of(term)] = _weight_of(term)
        at = term.end()
    if not weights.any():
        raise Refused("bad_usage", f"The range {quoted(text)} holds no hand. Write one such as QQ+,AKs.")
    return weights


def _not_a_term(rest: str) -> Refused:
    word = re.split("[ ,]", rest)[0]
    if re.fullmatch(f"(?:{_CARD})+", word):
        return Refused("bad_card", f"{quoted(word)} is not a hold'em hand. Give two cards, such as AsKd.")
    examples = "AsKd, QQ+, AKs, A5s-A2s, KQo:0.5, 15% or random"
    return Refused("bad_card", f"{quoted(word)} is not a hand or a range. Write it like {examples}.")


def _holes_of(term: re.Match[str]) -> Array:
    if term["percent"]:
        return _best(float(term["percent"]))
    if term["random"]:
        return np.arange(len(HOLES))
    if term["hole"]:
        check_distinct(cards := read_cards(term["hole"]))
        return np.asarray(HOLE_OF[card_ids(cards)])
    high, low, suits = _parts(term["kind"])
    if term["to"]:
        ranks = _span(term["kind"], term["to"])
    elif not term["plus"]:
        ranks = [(high, low)]
    elif high == low:
        ranks = [(rank, rank) for rank in range(low, len(RANKS))]
    else:
        ranks = [(high, kicker) for kicker in range(low, high)]
    names = {RANKS[high] + RANKS[low] + ending for high, low in ranks for ending in suits or ("", "s", "o")}
    return np.flatnonzero(np.array([kind in names for kind in KINDS])[KIND_OF])


def _parts(kind: str) -> tuple[int, int, str]:
    """The higher rank, the lower, and `s`, `o` or nothing."""
    letters = in_letters(kind)
    low, high = sorted(map(RANKS.index, letters[:2].upper()))
    if low == high and letters[2:]:
        raise Refused("bad_card", f"A pair takes no s or o. Write {RANKS[low] * 2}.")
    return high, low, letters[2:]


def _span(first: str, last: str) -> list[tuple[int, int]]:
    (high, low, suits), (top_high, top_low, top_suits) = sorted([_parts(first), _parts(last)])
    if suits == top_suits and high - low == top_high - top_low:
        return [(high + step, low + step) for step in range(top_high - high + 1)]
    if suits == top_suits and high == top_high > top_low:
        return [(high, kicker) for kicker in range(low, top_low + 1)]
    raise Refused(
        "bad_card",
        f"{quoted(f'{first}-{last}')} is not a span. Its ends must match, as in 99-22, A5s-A2s or T9s-54s.",
    )


def _weight_of(term: re.Match[str]) -> float:
    weight = float(term["weight"] or 1) / (100 if term["in_percent"] else 1)
    if weight > 1:
        raise Refused("bad_usage", "A weight is from 0 to 1. For half of a hand, write KQo:0.5 or KQo:50%.")
    # Beside whole weights, a smaller one would be lost in rounding.
    return weight if weight >= 1e-6 else 0


def _best(percent: float) -> Array:
    """Whole kinds, as many as come nearest to that share of the holes."""
    if not 0 < percent <= 100:
        raise Refused("bad_usage", "A share of the hands is above 0% and at most 100%.")
    kinds = _kinds_best_first()
    held = np.bincount(KIND_OF)[kinds].cumsum()
    last = np.abs(held - percent / 100 * len(HOLES)).argmin()
    return np.flatnonzero(np.isin(KIND_OF, kinds[: last + 1]))


@cache
def kind_percentiles() -> Array:
    """For each of `KINDS`. The best is the lowest."""
    one_of_each = HOLES[np.unique(KIND_OF, return_index=True)[1]]
    return np.array([percentile([DECK[low], DECK[high]]) for low, high in one_of_each])


@cache
def _kinds_best_first() -> Array:
    return np.argsort(kind_percentiles(), kind="stable")
