"""A hand at a table: its deal and every move since, from which it can be played again."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from table.errors import Refused
from table.games.actions import Action
from table.games.cards import Card
from table.games.interface import AnyGame, Deal
from table.games.log import Forced
from table.room.journal import HandRecord
from table.room.settings import Settings

ADVANCE, SHOW, RABBIT_HUNT = "advance", "show", "rabbit_hunt"


class RulesFault(Exception):
    """The rules did something that they never should."""


class Move(NamedTuple):
    """A player's action, `SHOW` or `RABBIT_HUNT`, or from seat 0 the dealer's `ADVANCE`."""

    seat: int
    # To show one card, it follows the word: "show As".
    kind: str
    amount: int = 0


class OpenHand:
    """The hand that is on a table, from its deal until it is cleared away."""

    def __init__(
        self, game: AnyGame, number: int, deal: Deal, names: Mapping[int, str], level: int | None
    ) -> None:
        # The stakes and the level are as they were at the deal: a change waits for the next one.
        self.game, self.level = game.as_dealt(deal), level
        self.number = number
        self.deal = deal
        self.play = game.start(deal)
        self.names = {seat: names[seat] for seat in self.play.stacks()}
        self.private = {name: self.play.private(seat) for seat, name in self.names.items()}
        self.moves: list[Move] = []
        # By place in the log.
        self.forced: dict[int, Forced] = {}
        # In seconds since 1970. A table knows no date, so this is set when the deal is committed.
        self.began: float | None = None
        self._refresh()

    def act(self, seat: int, action: Action) -> None:
        self.play.apply(seat, action)
        self.moves.append(Move(seat, *action))
        self._refresh()

    def act_by_default(self, seat: int, why: Forced) -> None:
        self.forced[len(self.public["log"])] = why
        try:
            self.act(seat, self.play.default(seat))
        except Refused as refusal:
            raise RulesFault("The default action was refused.") from refusal

    def advance(self) -> None:
        self._step()
        self._refresh()

    def advance_to_a_turn(self) -> None:
        """Or to the end, for a table that nobody watches."""
        if not self.play.waiting and not self.play.over:
            while not self.play.waiting and not self.play.over:
                self._step()
            self._refresh()

    def show(self, seat: int, card: Card | None) -> None:
        self.play.show(seat, card)
        self.moves.append(Move(seat, f"{SHOW} {card}" if card else SHOW))
        self._refresh()

    def rabbit_hunt(self, seat: int) -> None:
        self.play.rabbit_hunt(seat)
        self.moves.append(Move(seat, RABBIT_HUNT))
        self._refresh()

    def repeat(self, moves: Iterable[tuple[int, str, int]], forced: dict[int, Forced]) -> None:
        for seat, kind, amount in moves:
            if kind == ADVANCE:
                self.advance()
            elif kind.startswith(SHOW):
                self.show(seat, kind.partition(" ")[2] or None)
            elif kind == RABBIT_HUNT:
                self.rabbit_hunt(seat)
            else:
                self.act(seat, Action(kind, amount))
        self.forced = forced
        self._refresh()

    def checked_result(self, stacks_before: Mapping[int, int]) -> dict[int, int]:
        result = self.play.result()
        if any(self.stacks[seat] != stacks_before[seat] + result.get(seat, 0) for seat in self.stacks):
            raise RulesFault("The result does not match the stacks.")
        from_house = sum(result.values())
        if min(self.stacks.values()) < 0 or (from_house and not self.game.banked):
            raise RulesFault("The chips do not add up.")
        return result

    def record(self, settings: Settings, admitted: list[str] | None) -> HandRecord:
        """Once it is over."""
        result = self.play.result()
        return {
            "game": self.game.name,
            "rules": self.game.rules,
            "format": settings.format,
            "max_seats": settings.seats,
            "level": self.level,
            "began": self.began,
            "admitted": admitted,
            "players": [
                {"seat": seat, "name": name, "won": result[seat], "private": self.private[name]}
                for seat, name in self.names.items()
                if seat in result
            ],
            "public": self.public,
        }

    def _step(self) -> None:
        self.play.advance()
        self.moves.append(Move(0, ADVANCE))

    def _refresh(self) -> None:
        """After each move, so that a fault in the rules shows during that move and not while publishing."""
        play = self.play
        self.public = play.public()
        for place, why in self.forced.items():
            self.public["log"][place]["forced"] = why
        self.stacks = play.stacks()
        self.at_stake = {seat for seat in self.stacks if play.at_stake(seat)}
        self.offers = {seat: (play.legal(seat), play.default(seat).kind) for seat in play.waiting}
