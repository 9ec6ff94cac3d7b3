"""What a lesson is made of: a set hand, what its rivals do, and what the learner is told and asked.

In any words, `*a term*` stands out, and `{Kh}` is drawn as a card.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from table import HoldemView
from table.games.actions import Action, Legal
from table.games.cards import read_cards
from table.games.log import Street
from table.games.poker.deal import plain_deal, start_hand
from table.games.poker.engine.hand import PokerHand
from table.games.poker.game import Holdem
from table.games.poker.shapes import PokerRules
from table.games.poker.walk import RAISES
from table.validation import read_shape

GAME = Holdem(read_shape({"small_blind": 5, "big_blind": 10}, PokerRules))
STACK = 500
# Clockwise.
NAMES = {1: "Learner", 2: "Bo", 3: "Cy"}
LEARNER = 1

Move = Literal["fold", "check", "call", "bet", "raise", "all_in"]

_HOW: Mapping[Move, str] = {
    "fold": "Press *f*, or tap Fold.",
    "check": "Press *c*, or tap Check.",
    "call": "Press *c*, or tap Call.",
    "bet": "Press *r*, or tap Bet.",
    "raise": "Press *r*, or tap Raise.",
    "all_in": "Press *r*, or tap Raise.",
}
_NOT_NOW: Mapping[Move, str] = {
    "fold": "You may always fold, but then you cannot win, and these cards are worth playing.",
    "check": "Checking is allowed, but it puts nothing in the pot.",
    "call": "Calling is allowed, but a raise may win the pot at once, and a call never can.",
    "bet": "You could bet here, but these cards are not strong. You will try it soon.",
    "raise": "You could raise here, but these cards are not strong yet.",
    "all_in": "That is every chip you have. It is allowed, but keep some for now.",
}


class Tell(NamedTuple):
    """Words to read. The hand is first played on `to` the start of a street, or to its end."""

    words: str
    to: Street | Literal["end"] | None = None

    def is_due(self, hand: PokerHand) -> bool:
        return self.to is None or self.to == ("end" if hand.over else hand.street)


@dataclass(frozen=True)
class Ask:
    """A move to make on the learner's next turn."""

    words: str
    move: Move
    # For a bet or raise: the total to suggest, the least that the coach does not fault,
    # and the most that leaves the rest of the lesson true.
    usual: int = 0
    least: int = 0
    most: int = 0
    # Answers to other moves, where the usual ones will not do.
    instead: Mapping[Move, str] = field(default_factory=dict)

    def is_due(self, hand: PokerHand) -> bool:
        return LEARNER in hand.waiting

    @property
    def action(self) -> Action:
        """What is played if the step is skipped."""
        return Action(self.move, self.usual)

    @property
    def question(self) -> str:
        return f"{self.words} {_HOW[self.move]}"

    @property
    def sizing(self) -> str:
        """For while the raise box is open. Empty if the move needs no amount."""
        confirm = "Then press *Enter*, or tap the gold button."
        if self.move == "all_in":
            return f"Press *a*, or tap all-in, to choose all your chips. {confirm}"
        return f"Choose how much: type *{self.usual}*, or tap a size. {confirm}" if self.usual else ""

    def objection(self, action: Action, legal: Legal) -> str:
        """Why a legal action is taken back. Empty if it is what was asked for."""
        move = _move_of(action, legal)
        if move != self.move:
            why = self.instead.get(move, _NOT_NOW[move])
        elif action.amount < self.least:
            why = f"That little is allowed, but these cards can win more. Make it {self.least} or more."
        elif self.most and action.amount > self.most:
            why = f"That much is allowed, but it risks more than you need to. Keep it to {self.most} or less."
        else:
            return ""
        return f"{why} Have another go: nothing was lost. {_HOW[self.move]}"


def _move_of(action: Action, legal: Legal) -> Move:
    if action.kind in RAISES and action.amount == legal["all_in"][0]:
        return "all_in"
    return next(move for move in _HOW if move == action.kind)


Step = Tell | Ask


class Player(NamedTuple):
    """Someone's part in a set hand. A rival makes its `moves` in order."""

    seat: int
    cards: str
    moves: Sequence[Action] = ()


class Lesson(NamedTuple):
    """One set hand."""

    title: str
    # The small blind, the big blind and the button.
    players: Sequence[Player]
    board: str
    steps: Sequence[Step]

    def deal(self) -> PokerHand:
        seats = [player.seat for player in self.players]
        deal = plain_deal(GAME.every_rule, dict.fromkeys(seats, STACK))
        holes = [tuple(read_cards(player.cards)) for player in self.players]
        return start_hand(deal, holes, [read_cards(self.board)])

    def rival_move(self, view: HoldemView) -> Action:
        made = sum(event.seat == view.seat and event.kind in _HOW for event in view.actions)
        return next(player for player in self.players if player.seat == view.seat).moves[made]

    def hand_at(self, step: int, chosen: Mapping[int, Action]) -> PokerHand:
        """As it stands when that step is shown. `chosen` has the learner's own actions, by step."""
        hand = self.deal()
        for place, each in enumerate(self.steps[: step + 1]):
            while not each.is_due(hand):
                if hand.waiting:
                    hand.apply(hand.waiting[0], self.rival_move(hand.view(hand.waiting[0])))
                else:
                    hand.advance()
            if isinstance(each, Ask) and place < step:
                hand.apply(LEARNER, chosen.get(place, each.action))
        return hand
