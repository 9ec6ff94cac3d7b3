"""The exact value of every blackjack action, computed from the rules and the cards left.

Inside, a value counts only the deals in which play goes ahead: those where a peeking dealer has
no blackjack. That allows for the peek without ever conditioning on the hole card. Dividing by the
chance that play goes ahead gives the figure a player wants.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import comb

from bots.analysis.blackjack.cards_left import (
    BLACKJACK,
    BUST,
    NO_CARDS,
    CardCounts,
    ShoeTooShort,
    cards_of,
    draws,
    hand_total,
    less,
    starting_hands,
    with_card,
)
from table.games.blackjack.rules import HouseRules


class Odds:
    """Against one up card. `shoe` is every unseen card, and those of the hands to be asked about."""

    def __init__(self, rules: HouseRules, shoe: CardCounts, up: int) -> None:
        # Imported here, so that only those who ask for odds wait for NumPy to load.
        from bots.analysis.blackjack.dealer_odds import dealer_odds

        self.rules, self.shoe, self.up = rules, shoe, up
        self._dealer = dealer_odds(up, rules)
        self._chances: dict[CardCounts, list[float]] = {}
        self._best: dict[CardCounts, tuple[float, bool]] = {}

    def values(self, points: Sequence[int], hands: int = 1, may_split: bool = True) -> dict[str, float]:
        """Each legal action's worth in bets, for one of a seat's `hands`, given that play goes ahead."""
        rules, hand = self.rules, cards_of(points)
        left, (total, soft) = less(self.shoe, hand), hand_total(hand)
        ahead, two_cards = self.goes_ahead(left), len(points) == 2
        if total == 21 and two_cards and hands == 1:
            pushed = 0 if rules.peek or rules.any_21_wins else self.dealer_blackjack(left)
            return {"stand": float(rules.blackjack_odds) * (1 - pushed)}
        values = {"stand": self._stand(total, left)}
        if total < 21 and (hands == 1 or points[0] != 1 or rules.hit_split_aces):
            values["hit"] = self._hit(hand, left)
            if two_cards and rules.may_double(total, soft, after_split=hands > 1):
                values["double"] = self._double(hand, left)
        if may_split and two_cards and points[0] == points[1] and hands < rules.most_hands(points[0]):
            values["split"] = self._split(points[0], rules.most_hands(points[0]) - hands + 1)
        if two_cards and hands == 1 and rules.surrender == "late":
            values["surrender"] = -ahead / 2
        return {action: value / ahead for action, value in values.items()}

    def dealer_blackjack(self, left: CardCounts) -> float:
        if not any(left):
            raise ShoeTooShort
        return left[10 - self.up] / sum(left) if self.up in (1, 10) else 0.0

    def goes_ahead(self, left: CardCounts) -> float:
        return 1 - self.dealer_blackjack(left) if self.rules.peek else 1.0

    def _stand(self, total: int, left: CardCounts) -> float:
        if total > 21:
            return -self.goes_ahead(left)
        if total == 21 and self.rules.any_21_wins:
            return self.goes_ahead(left)
        if (chances := self._chances.get(left)) is None:
            chances = self._chances[left] = self._dealer.chances(left)
        beaten, beating = chances[: max(0, total - 17)], chances[max(0, total - 16) : BUST]
        return chances[BUST] + sum(beaten) - sum(beating) - (0 if self.rules.peek else chances[BLACKJACK])

    def _hit(self, hand: CardCounts, left: CardCounts) -> float:
        return sum(chance * self._hit_or_stand(with_card(hand, points))[0] for points, chance in draws(left))

    def _double(self, hand: CardCounts, left: CardCounts) -> float:
        return 2 * sum(
            chance * self._stand(hand_total(with_card(hand, points))[0], with_card(left, points, -1))
            for points, chance in draws(left)
        )

    def _hit_or_stand(self, hand: CardCounts) -> tuple[float, bool]:
        """The better value, and whether it is the hit's."""
        if (best := self._best.get(hand)) is None:
            left, (total, soft) = less(self.shoe, hand), hand_total(hand)
            if total <= 11 or (soft and total <= 16):
                # A card that cannot bust a hand below 17 cannot hurt it.
                best = (self._hit(hand, left), True)
            else:
                best = (self._stand(total, left), False)
                if total < 21 and self._most_a_hit_can_make(total, soft, left) > best[0]:
                    best = max(best, (self._hit(hand, left), True), key=lambda each: each[0])
            self._best[hand] = best
        return best

    def _most_a_hit_can_make(self, total: int, soft: bool, left: CardCounts) -> float:
        """Its value if every card that does not bust it won. This spares most of the search."""
        return sum(
            chance
            * self.goes_ahead(with_card(left, points, -1))
            * (1 if soft or total + points <= 21 else -1)
            for points, chance in draws(left)
        )

    def _split(self, pair: int, most_hands: int) -> float:
        """Resplit while allowed, and play each hand as its cards would best be played unsplit.

        Under a fixed policy, one hand's draws do not change another's value on average. What does
        is the knowledge that each second card was or was not another of the pair, and inclusion
        and exclusion turns that into plain removals of pair cards.
        """
        left = with_card(self.shoe, pair, -2)
        # By the number of further pair cards out: one hand's value, weighted by the chance that they are.
        unpaired: dict[int, float] = {}
        paired: dict[int, float] = {}
        weight = 1.0
        terms = _split_terms(most_hands)
        for out in range(max(out for _, out in terms) + 1):
            played: dict[CardCounts, float] = {}
            for points, chance in draws(left):
                if points != pair or terms["paired", out]:
                    side = paired if points == pair else unpaired
                    value = self._play_split(pair, points, with_card(left, points, -1), played)
                    side[out] = side.get(out, 0) + weight * chance * value
            if not left[pair - 1]:
                break
            weight *= left[pair - 1] / sum(left)
            left = with_card(left, pair, -1)
        return sum(
            n * (paired if side == "paired" else unpaired).get(out, 0) for (side, out), n in terms.items()
        )

    def _play_split(self, pair: int, second: int, left: CardCounts, played: dict[CardCounts, float]) -> float:
        hand = cards_of((pair, second))
        total, soft = hand_total(hand)
        if total == 21 or (pair == 1 and not self.rules.hit_split_aces):
            return self._stand(total, left)
        if self.rules.may_double(total, soft, after_split=True):
            unsplit = less(self.shoe, hand)
            if self._double(hand, unsplit) > self._hit_or_stand(hand)[0]:
                return self._double(hand, left)
        return self._follow(hand, left, played)

    def _follow(self, hand: CardCounts, left: CardCounts, played: dict[CardCounts, float]) -> float:
        """The value of playing a hand as if it were unsplit, when `left` is what really remains."""
        if hand not in played:
            total = hand_total(hand)[0]
            if total < 21 and self._hit_or_stand(hand)[1]:
                played[hand] = sum(
                    chance * self._follow(with_card(hand, points), with_card(left, points, -1), played)
                    for points, chance in draws(left)
                )
            else:
                played[hand] = self._stand(total, left)
        return played[hand]


def _split_terms(most_hands: int) -> Counter[tuple[str, int]]:
    """How many times each weighted value in `_split` counts, over every way the second cards can fall."""
    terms: Counter[tuple[str, int]] = Counter()

    def count(side: str, hands: int, pairs: int, others: int) -> None:
        for swapped in range(others + 1):
            terms[side, pairs + swapped] += hands * (-1) ** swapped * comb(others, swapped)

    def deal(pairs: int, others: int) -> None:
        hands = 2 + pairs
        if hands < most_hands and others < hands:
            deal(pairs + 1, others)
            deal(pairs, others + 1)
            return
        # Hands that drew another card; then those that must keep whatever they draw.
        count("unpaired", others, pairs, others - 1)
        if others < hands:
            count("unpaired", hands - others, pairs, others)
            count("paired", hands - others, pairs, others)

    deal(0, 0)
    return terms


def house_edge(
    rules: HouseRules, removed: CardCounts = NO_CARDS, progress: Callable[[], object] = lambda: None
) -> float:
    """As a fraction of the first bet, with best play and no insurance. `progress` is called per up card."""
    shoe, gain = less(rules.full_shoe(), removed), 0.0
    for up, up_chance in draws(shoe):
        odds = Odds(rules, with_card(shoe, up, -1), up)
        for points, chance in starting_hands(odds.shoe):
            ahead = odds.goes_ahead(less(odds.shoe, cards_of(points)))
            # What the hand gets if the dealer peeks and finds blackjack.
            stopped = -1.0 if points != (1, 10) else float(rules.blackjack_odds) * rules.any_21_wins
            played = max(odds.values(points).values()) if ahead else 0
            gain += up_chance * chance * (ahead * played + (1 - ahead) * stopped)
        progress()
    return -gain
