"""One round of no-limit betting: whose turn it is and what they may do."""

from table.games.interface import FREE, Legal
from table.games.poker.player import Player


class Betting:
    """`live` is the hand's own list of unfolded players, in order from the button's left."""

    __slots__ = ("actor", "full_raise", "legal", "live", "price")

    def __init__(self, live: list[Player], first: int, price: int, full_raise: int) -> None:
        self.live = live
        # The total that stays in. A short big blind does not lower it.
        self.price = price
        self.full_raise = full_raise
        self.actor: Player | None = None
        self.legal: Legal = {}
        self._pass_turn(first)

    def fold(self, player: Player) -> None:
        place = self.live.index(player)
        player.folded = True
        del self.live[place]
        self._pass_turn(place)

    def bet_to(self, player: Player, total: int) -> None:
        """Check, call or raise, according to the total."""
        if chips := total - player.bet:
            player.stack -= chips
            player.paid += chips
            player.bet = total
        if total > self.price:
            rise, self.price = total - self.price, total
            # A short all-in raises the price, but not the size of the next raise.
            if rise > self.full_raise:
                self.full_raise = rise
        player.acted_at = self.price
        self._pass_turn(self.live.index(player) + 1)

    def lower_full_raise(self, chips: int) -> None:
        """For a hand from a room with other rules. The same player is still to act."""
        assert self.actor
        self.full_raise = chips
        self._pass_turn(self.live.index(self.actor))

    def can_be_raised(self, player: Player) -> bool:
        """Whether any opponent has the chips to answer a raise."""
        for rival in self.live:
            if rival.bet + rival.stack > self.price and rival is not player:
                return True
        return False

    def _pass_turn(self, place: int) -> None:
        live, price = self.live, self.price
        # Counting from below zero wraps round the table.
        index = place - len(live)
        while index < place:
            player = live[index]
            if player.stack and (player.bet < price or player.acted_at is None):
                # Nearly always the player before can answer a raise, and nobody else need be asked.
                before = live[place - 1]
                answerable = (
                    before.bet + before.stack > price and before is not player
                ) or self.can_be_raised(player)
                if answerable or self._has_a_decision(player):
                    self.actor, self.legal = player, self._choices(player, answerable)
                    return
                break
            index += 1
        self.actor, self.legal = None, {}

    def _has_a_decision(self, player: Player) -> bool:
        """No check is asked of a player whose opponents are all all-in."""
        for rival in self.live:
            if (rival.stack or rival.bet > player.bet) and rival is not player:
                return True
        return False

    def _choices(self, player: Player, answerable: bool) -> Legal:
        price, most = self.price, player.bet + player.stack
        if most <= price:
            return {"fold": FREE, "call": (player.stack, player.stack), "all_in": (most, most)}
        owed = price - player.bet
        stay_in = "call" if owed else "check"
        # TDA 47: betting reopens only for a player who faces a full raise since they last acted.
        if not answerable or (player.acted_at is not None and price - player.acted_at < self.full_raise):
            return {"fold": FREE, stay_in: (owed, owed)}
        least = price + self.full_raise
        return {
            "fold": FREE,
            stay_in: (owed, owed),
            "raise" if price else "bet": (least if least < most else most, most),
            "all_in": (most, most),
        }
