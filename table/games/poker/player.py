"""A player's part in one hand."""

from table.games.cards import Card


class Player:
    __slots__ = (
        "acted_at",
        "bet",
        "cards",
        "folded",
        "mucked",
        "paid",
        "seat",
        "shown",
        "stack",
        "started",
        "strength",
    )

    def __init__(self, seat: int, stack: int, cards: tuple[Card, ...]) -> None:
        self.seat = seat
        self.started = self.stack = stack
        # Empty where a hand history does not give them.
        self.cards = cards
        # In front of the player on this street.
        self.bet = 0
        # Over the whole hand, leaving out dead money. It decides which pots the player can win.
        self.paid = 0
        # The price when the player last acted on this street.
        self.acted_at: int | None = None
        # Worked out at the showdown.
        self.strength: int | None = None
        self.folded = self.shown = self.mucked = False

    def put_in(self, chips: int) -> None:
        self.stack -= chips
        self.bet += chips
        self.paid += chips
