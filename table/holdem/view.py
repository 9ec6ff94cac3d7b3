"""Hold'em as a bot sees it."""

from collections.abc import Mapping
from typing import NamedTuple

from table.cards import Card
from table.game import Action, Event, Legal, Plain, read_log

_FOLD, _CHECK, _CALL = Action("fold"), Action("check"), Action("call")


class HoldemView(NamedTuple):
    """One seat's picture of the hand. It is a copy: changing it changes nothing at the table."""

    seat: int
    cards: tuple[Card, ...]
    board: tuple[Card, ...]
    street: str
    big_blind: int
    # Every chip played so far, bets on this street included.
    pot: int
    # The main pot, then side pots, without this street's bets: the chips and the seats that can win them.
    pots: tuple[tuple[int, tuple[int, ...]], ...]
    # The seats dealt in, from the button's left. The button is last.
    seats: tuple[int, ...]
    # Those that have not folded.
    live: tuple[int, ...]
    stacks: Mapping[int, int]
    bets: Mapping[int, int]
    shown: Mapping[int, tuple[Card, ...]]
    actions: tuple[Event, ...]
    legal: Legal
    # The seat's stack, less what it started the hand with.
    net: int

    @property
    def position(self) -> int:
        """How many seats act after this one from the flop on, folded or not. The button is 0."""
        return len(self.seats) - 1 - self.seats.index(self.seat)

    @property
    def to_call(self) -> int:
        return self.legal["call"][0] if "call" in self.legal else 0

    @property
    def raise_range(self) -> tuple[int, int] | None:
        """The least and greatest total to bet or raise to, or None if raising is closed."""
        return self.legal.get("raise") or self.legal.get("bet")

    def pot_raise(self, fraction: float = 1) -> int:
        """The total that calls, then raises by this fraction of the pot."""
        return self.bets[self.seat] + self.to_call + int((self.pot + self.to_call) * fraction)

    def check_or_fold(self) -> Action:
        return _CHECK if "check" in self.legal else _FOLD

    def check_or_call(self) -> Action:
        return _CHECK if "check" in self.legal else _CALL

    def raise_to(self, total: float) -> Action:
        """Bet or raise to the nearest legal total. If raising is closed, check or call."""
        kind = "bet" if "bet" in self.legal else "raise"
        if kind not in self.legal:
            return self.check_or_call()
        least, most = self.legal[kind]
        return Action(kind, least if total < least else most if total > most else int(total))


def view_of(public: Plain, private: Plain, seat: int, legal: Legal) -> HoldemView:
    players = {player["seat"]: player for player in public["players"]}
    return HoldemView(
        seat=seat,
        cards=tuple(private.get("cards", ())),
        board=tuple(public["board"]),
        street=public["street"],
        big_blind=public["min_bet"],
        pot=public["pot"],
        pots=tuple((pot["chips"], tuple(pot["seats"])) for pot in public["pots"]),
        seats=tuple(players),
        live=tuple(each for each, player in players.items() if not player["folded"]),
        stacks={each: player["stack"] for each, player in players.items()},
        bets={each: player["bet"] for each, player in players.items()},
        shown={each: tuple(player["cards"]) for each, player in players.items() if player["cards"]},
        actions=read_log(public["log"]),
        legal={kind: (least, most) for kind, (least, most) in legal.items()},
        net=players[seat]["stack"] - players[seat]["started"],
    )
