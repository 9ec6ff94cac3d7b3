"""One round of betting: whose turn it is and what they may do."""

from table.games.actions import FREE, Action, Legal
from table.games.poker.engine.player import Player

FOLD, CHECK, CALL = Action("fold"), Action("check"), Action("call")


class Betting:
    """One street of no-limit. `live` is the hand's own list of unfolded players, from the button's left."""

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
        self.live.remove(player)
        self._pass_turn(place)

    def bet_to(self, player: Player, total: int) -> None:
        """Check, call or raise, according to the total."""
        if total > self.price:
            self._count_raise(total)
            self.price = total
        if total > player.bet:
            player.put_in(total - player.bet)
        player.acted_at = self.price
        self._pass_turn(self.live.index(player) + 1)

    def skip(self) -> None:
        """Nobody acts on this street."""
        self.actor, self.legal = None, {}

    def lower_full_raise(self, chips: int) -> None:
        """For a hand from a room with other rules. The same player is still to act."""
        assert self.actor
        self.full_raise = chips
        self.legal = self._choices(self.actor)

    def allow_raise(self, total: int) -> None:
        """For a hand from a room with other rules, in which the player to act raised to this."""
        self.legal = {**self.legal, "raise": (total, total)}

    def can_be_raised(self, player: Player) -> bool:
        """Whether any opponent has the chips to answer a raise."""
        for rival in self.live:
            if rival is not player and rival.most > self.price:
                return True
        return False

    def _pass_turn(self, place: int) -> None:
        """To the first player, clockwise from this place, who has yet to act or to match the price."""
        self.actor, self.legal = None, {}
        for player in self.live[place:] + self.live[:place]:
            if player.stack and (player.acted_at is None or player.bet < self.price):
                if self._has_a_decision(player):
                    self.actor, self.legal = player, self._choices(player)
                return

    def _has_a_decision(self, player: Player) -> bool:
        """No check is asked of a player whose opponents are all all-in."""
        for rival in self.live:
            if rival is not player and (rival.stack or rival.bet > player.bet):
                return True
        return False

    def _choices(self, player: Player) -> Legal:
        most, owed = player.most, self.price - player.bet
        if owed >= player.stack:
            return {"fold": FREE, "call": (player.stack, player.stack), "all_in": (most, most)}
        legal = {"fold": FREE, "call" if owed else "check": (owed, owed)}
        if self._is_open_to(player) and self.can_be_raised(player):
            least, limit = self._limits(player)
            kind = "raise" if self.price else "bet"
            if most <= limit:
                legal[kind], legal["all_in"] = (min(least, most), most), (most, most)
            else:
                legal[kind] = (least, limit)
        return legal

    # Each kind of limit has its own answers to these.

    def _limits(self, player: Player) -> tuple[int, int]:
        """The least and greatest total to raise to, for a player who has the chips."""
        return self.price + self.full_raise, player.most

    def _is_open_to(self, player: Player) -> bool:
        """TDA 47: betting reopens only for a player who faces a full raise since they last acted."""
        return player.acted_at is None or self.price - player.acted_at >= self.full_raise

    def _count_raise(self, total: int) -> None:
        """A short all-in raises the price, but not the size of the next raise."""
        self.full_raise = max(self.full_raise, total - self.price)
