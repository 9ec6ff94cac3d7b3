"""A hand at a table: its deal and every move since, from which it can be played again."""

from collections.abc import Sequence
from typing import Any, Literal

from table.errors import Refused
from table.games.interface import Action, Game, Plain

ADVANCE, SHOW = "advance", "show"
# Why the dealer acted for a player: their time ran out, or they had left or were sitting out.
Forced = Literal["clock", "away"]


class RulesFault(Exception):
    """The rules did something that they never should."""


class DealtHand:
    def __init__(
        self, game: type[Game], number: int, deal: Plain, names: dict[int, str], shows_every_step: bool = True
    ) -> None:
        """A hand that skips steps does not record them, so it cannot be stored."""
        self._shows_every_step = shows_every_step
        self.game = game
        self.number = number
        self.deal = deal
        self.hand = game.start(deal)
        self.names = {seat: names[seat] for seat in self.hand.stacks()}
        self.private = {name: self.hand.private(seat) for seat, name in self.names.items()}
        # Each is [seat, kind, amount]. The dealer is seat 0.
        self.moves: list[list[Any]] = []
        # By place in the log.
        self.forced: dict[int, Forced] = {}
        # In seconds since 1970. A table knows no date, so the store fills it in.
        self.began: float | None = None
        self._look()

    def act(self, seat: int, action: Action) -> None:
        self.hand.apply(seat, action)
        self._moved(seat, *action)

    def act_by_default(self, seat: int, why: Forced) -> None:
        self.forced[len(self.public["log"])] = why
        try:
            self.act(seat, self.hand.default(seat))
        except Refused as refusal:
            raise RulesFault("The default action was refused.") from refusal

    def advance(self) -> None:
        self.hand.advance()
        self._moved(0, ADVANCE)

    def show(self, seat: int) -> None:
        self.hand.show(seat)
        self._moved(seat, SHOW)

    def repeat(self, moves: Sequence[Sequence[Any]], forced: dict[int, Forced]) -> None:
        for seat, kind, amount in moves:
            if kind == ADVANCE:
                self.advance()
            elif kind == SHOW:
                self.show(seat)
            else:
                self.act(seat, Action(kind, amount))
        self.forced = forced
        self._look()

    def checked_result(self, stacks_before: dict[int, int]) -> dict[int, int]:
        result = self.hand.result()
        if any(self.stacks[seat] != stacks_before[seat] + result.get(seat, 0) for seat in self.stacks):
            raise RulesFault("The result does not match the stacks.")
        from_house = sum(result.values())
        if min(self.stacks.values()) < 0 or (from_house and not self.game.banked):
            raise RulesFault("The chips do not add up.")
        return result

    def _moved(self, seat: int, kind: str, amount: int = 0) -> None:
        self.moves.append([seat, kind, amount])
        self._look()

    def _look(self) -> None:
        hand = self.hand
        if not self._shows_every_step:
            hand.run()
        # Asked at once, so that a fault in the rules shows during the move and not while publishing.
        self.public = hand.public()
        for place, why in self.forced.items():
            self.public["log"][place]["forced"] = why
        self.stacks = hand.stacks()
        self.at_stake = {seat for seat in self.stacks if hand.at_stake(seat)}
        self.offers = {seat: (hand.legal(seat), hand.default(seat).kind) for seat in hand.waiting}
