"""The rules of each game, for someone who has never played it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Entry(NamedTuple):
    """A name, and what is said of it."""

    name: str
    text: str


class Section(NamedTuple):
    """Under a heading: a paragraph, and then a list. Either may be empty."""

    title: str
    text: str = ""
    entries: Sequence[Entry] = ()


class Rulebook(NamedTuple):
    """One game's rules."""

    title: str
    sections: Sequence[Section]


class HandKind(NamedTuple):
    """One of poker's hands, with the cards of an example."""

    name: str
    cards: str
    text: str


HANDS = (
    HandKind("Straight flush", "9h8h7h6h5h", "Five in a row, all of one suit. The highest is a royal flush."),
    HandKind("Four of a kind", "QsQhQdQc", "Four cards of one rank."),
    HandKind("Full house", "KsKhKd4c4s", "Three of one rank, and two of another."),
    HandKind("Flush", "AdJd8d5d2d", "Five of one suit."),
    HandKind("Straight", "8c7d6s5h4c", "Five ranks in a row. An ace can be high, or low as in A 2 3 4 5."),
    HandKind("Three of a kind", "7s7h7c", "Three cards of one rank. Also called trips, or a set."),
    HandKind("Two pair", "JhJc9s9d", "Two of one rank, and two of another."),
    HandKind("Pair", "AsAh", "Two cards of one rank."),
    HandKind("High card", "Kd", "No pair, or anything better. 'King high' has a king as its top card."),
)

_CARDS = Section(
    "The cards",
    "A deck has 52 cards: thirteen ranks in each of four suits, which are spades, hearts, diamonds and "
    "clubs. From low to high the ranks are 2 to 10, then J (jack), Q (queen), K (king) and A (ace). "
    "A 10 is sometimes written T.",
)
_ACTIONS = Section(
    "On your turn",
    "Turns go clockwise. A street ends when everyone who is still in has acted and has put in the same "
    "amount, or is all-in.",
    (
        Entry("Check", "If you owe nothing: stay in for free."),
        Entry("Bet", "If nobody has bet: put chips in. The others must match them or fold."),
        Entry("Call", "Match the highest bet."),
        Entry("Raise", "Bet more than that, by at least as much as the last bet or raise."),
        Entry("Fold", "Give up the hand, and what you have put in."),
        Entry("All-in", "Put in all you have. You stay to the end, and win at most that much from each."),
    ),
)
_HANDS = Section(
    "Hands, best first",
    "Between two of the same kind, the higher ranks win, and then the highest of the other cards among "
    "the five. No suit is better than another. Equal hands share the pot.",
    [Entry(hand.name, hand.text) for hand in HANDS],
)


def _course_of_a_hand(cards: str) -> Section:
    return Section(
        "A hand",
        "Cards come in four streets, and the players bet on each.",
        (
            Entry("Blinds", "The two seats after the button (D) must put in a small and a big blind."),
            Entry("Pre-flop", f"Each player gets {cards} hidden cards. The seat after the big blind starts."),
            Entry("Flop", "Three shared cards, face up. From now on, the seat after the button starts."),
            Entry("Turn", "A fourth shared card."),
            Entry("River", "The fifth and last."),
            Entry("Showdown", "If two or more are still in, the best hand wins. Then the button moves on."),
        ),
    )


_WINNING = (
    "Win the pot: all the chips that are bet in a hand. Either have the best five cards at the end, "
    "or bet so that everyone else gives up."
)
_HOLDEM = (
    Section(
        "The goal",
        f"{_WINNING} You get two cards of your own, and five more are shared. Your hand is the best five of "
        "those seven. It may use both of yours, one, or neither.",
    ),
    _CARDS,
    _course_of_a_hand("two"),
    _ACTIONS,
    _HANDS,
)
_OMAHA = (
    Section(
        "The goal",
        f"{_WINNING} You get four cards of your own, and five more are shared. Your hand must be exactly "
        "two of yours and exactly three of the shared ones.",
    ),
    Section(
        "If you know hold'em",
        "One heart in your hand makes no flush, however many are shared: you need two. Everyone has six "
        "ways to choose two cards, so it takes a stronger hand to win. Betting is usually pot-limit: the "
        "most that you can do is to call, and then raise by the size of the pot.",
    ),
    _CARDS,
    _course_of_a_hand("four"),
    _ACTIONS,
    _HANDS,
)
BETTING_BY_THE_COUNT = (
    "Bet the minimum until the true count is +2. The counter bot then bets 2 minimums, and 2 more for each "
    "point above that, up to 10 at +6. Most of what counting gains comes from these bigger bets, but the "
    "gain is small, and long losing runs are normal."
)
_BLACKJACK = (
    Section(
        "The goal",
        "Get closer to 21 than the dealer, without going over. You play only against the dealer.",
    ),
    Section(
        "The cards",
        "A 2 to 10 counts its number. J (jack), Q (queen) and K (king) count 10. An A (ace) counts 11, or 1 "
        "if 11 would take you over. A hand is soft while its ace counts 11. Suits do not matter.",
    ),
    Section(
        "A round",
        "You bet, and get two cards. The dealer shows one. You play your hand first. If you go over 21 you "
        "bust, and lose whatever the dealer does. Then the dealer must take cards until reaching 17 or more.",
    ),
    Section(
        "On your turn",
        "Each table's house rules say which of these it allows.",
        (
            Entry("Hit", "Take another card."),
            Entry("Stand", "Take no more."),
            Entry("Double", "Double your bet, take exactly one card, and stand."),
            Entry("Split", "Play a pair as two hands, with a second bet."),
            Entry("Surrender", "Give up at once, and keep half your bet."),
            Entry("Insurance", "Against an ace, a side bet of half yours that the dealer has blackjack."),
        ),
    ),
    Section(
        "Who wins",
        "",
        (
            Entry("Win", "Your total is higher, or the dealer busts. You win as much as you bet."),
            Entry("Blackjack", "An ace and a ten as your first two cards. It usually wins 3 for 2 bet."),
            Entry("Push", "The totals are equal, and you keep your bet."),
            Entry("Lose", "You bust, your total is lower, or only the dealer has blackjack."),
        ),
    ),
)

# By the game's name.
RULEBOOKS: Mapping[str, Rulebook] = {
    "holdem": Rulebook("Hold'em", _HOLDEM),
    "omaha": Rulebook("Omaha", _OMAHA),
    "blackjack": Rulebook("Blackjack", _BLACKJACK),
}
