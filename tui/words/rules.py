"""The rules that a form offers one by one, and their usual values in words."""

from collections.abc import Mapping
from typing import NamedTuple


class RuleChoice(NamedTuple):
    """One option of a game's."""

    label: str
    values: Mapping[str, object]


def _allowed(label: str) -> RuleChoice:
    return RuleChoice(label, {"Yes": True, "No": False})


def _numbers(label: str, *numbers: int) -> RuleChoice:
    return RuleChoice(label, {f"{number:,}": number for number in numbers})


# By game, and then by option.
RULE_CHOICES: Mapping[str, Mapping[str, RuleChoice]] = {
    "blackjack": {
        "decks": _numbers("Decks", *range(1, 9)),
        "blackjack_pays": RuleChoice("Blackjack pays", {odds: odds for odds in ("3:2", "6:5", "1:1")}),
        "hit_soft_17": RuleChoice("Dealer on soft 17", {"Stands": False, "Hits": True}),
        "double_on": RuleChoice(
            "Double on", {"Any two cards": "any", "9 to 11": "9-11", "10 or 11": "10-11", "Never": "none"}
        ),
        "double_after_split": _allowed("Double after split"),
        "max_hands": RuleChoice("Split to", {"No splitting": 1, "2 hands": 2, "3 hands": 3, "4 hands": 4}),
        "resplit_aces": _allowed("Resplit aces"),
        "hit_split_aces": _allowed("Hit split aces"),
        "surrender": RuleChoice("Surrender", {"Late": "late", "No": "none"}),
        "peek": _allowed("Dealer peeks"),
        "any_21_wins": _allowed("Any 21 wins"),
        "penetration": RuleChoice(
            "Shuffle", {"Every round": 0, **{f"After {share:.0%}": share for share in (0.5, 0.6, 0.75, 0.9)}}
        ),
        "min_bet": _numbers("Least bet", 10, 20, 50, 100),
        "max_bet": _numbers("Largest bet", 100, 500, 1000, 5000),
    }
}
