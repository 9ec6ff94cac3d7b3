"""Comparing what the rules pay with what a site paid. The rules take no rake, and the site does."""

from decimal import Decimal

from table.histories.recorded.hand import NOTHING, Payout
from table.histories.recorded.replay import Replay
from table.histories.recorded.verdict import LARGEST_RAKE


def disagreement(replay: Replay, paid: Payout) -> str | None:
    accounts = _Accounts(replay, paid)
    return accounts.about_the_pot() or accounts.about_a_player() or accounts.about_the_rake()


class _Accounts:
    """Both sides' results, in chips. Each question gives what is wrong, or None."""

    def __init__(self, replay: Replay, paid: Payout) -> None:
        self._replay, self._paid = replay, paid
        hand = replay.hand
        self._shares = replay.logged("win")
        self._ours = list(hand.result().values())
        self._theirs = [
            replay.to_chips(won - put_in) for won, put_in in zip(paid.winnings, paid.put_in, strict=True)
        ]
        self._fees = replay.to_chips(sum(paid.fees, NOTHING))
        is_known = paid.fees or replay.history.occasion.is_tournament
        self._most_rake = self._fees if is_known else int(hand.pot * LARGEST_RAKE)
        # A site may give the odd chip of a split pot to another of its winners.
        self._odd_chips = sum(len(award.winners) > 1 for award in hand.awards) * len(hand.boards.dealt)
        # A winner who has sold their share to the site collects none of it, or only some.
        self._sellers = {place for place in paid.sold_out if self._shares[place]}

    def about_the_pot(self) -> str | None:
        paid, drop = self._paid, self._replay.history.cash_drop
        bets = sum(paid.put_in, drop)
        if paid.pot not in (None, bets, bets - drop):
            return f"The bets add up to {bets:,}, and the site's total pot is {paid.pot:,}."
        if (largest := max(map(abs, paid.side_deals))) > bets:
            return f"A cash-out of {largest:,} is more than the pot of {bets:,}."
        return None

    def about_a_player(self) -> str | None:
        for place, name in enumerate(self._replay.history.names):
            if not self._agree_on(place):
                ours, theirs = (self._replay.to_units(side[place]) for side in (self._ours, self._theirs))
                rake = (
                    f" It lists a rake of {self._replay.to_units(self._fees):,}."
                    if self._shares[place]
                    else ""
                )
                return f"By the rules {name} {_nets(ours)}, and by the site {_nets(theirs)}.{rake}"
        return None

    def _agree_on(self, place: int) -> bool:
        share, short = self._shares[place], self._ours[place] - self._theirs[place]
        if not share:
            return short == 0
        if place in self._sellers:
            return -self._odd_chips <= short <= share
        if not self._paid.winnings[place] and share > self._odd_chips:
            return False
        return -self._odd_chips <= short <= self._most_rake + self._odd_chips

    def about_the_rake(self) -> str | None:
        others = (place for place in range(len(self._ours)) if place not in self._sellers)
        raked = sum(self._ours[place] - self._theirs[place] for place in others)
        if self._paid.fees and not self._sellers:
            # A jackpot's share may come out of the pot, or out of the players' stacks.
            is_right = raked in (self._fees, self._replay.to_chips(self._paid.fees[0]))
        else:
            is_right = 0 <= raked <= self._most_rake
        if is_right:
            return None
        short, listed = self._replay.to_units(raked), self._replay.to_units(self._fees)
        return f"The pot less what the site paid is {short:,}, and the rake that it lists is {listed:,}."


def _nets(amount: Decimal) -> str:
    if not amount:
        return "breaks even"
    return f"wins {amount:,}" if amount > 0 else f"loses {-amount:,}"
