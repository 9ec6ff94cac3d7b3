"""Comparing what the rules pay with what a site paid. The rules take no rake, and the site does."""

from decimal import Decimal

from table.histories.recorded.hand import NOTHING, Payout
from table.histories.recorded.replay import Replay
from table.histories.recorded.verdict import LARGEST_RAKE


def disagreement(replay: Replay, paid: Payout) -> str | None:
    history, hand = replay.history, replay.hand
    bets = sum(paid.put_in, history.cash_drop)
    if paid.pot is not None and paid.pot not in (bets, bets - history.cash_drop):
        return f"The bets add up to {bets:,}, and the site's total pot is {paid.pot:,}."
    shares, results = replay.logged("win"), hand.result()
    fees = replay.to_chips(sum(paid.fees, NOTHING))
    most_rake = fees if paid.fees else int(hand.pot * LARGEST_RAKE * bool(history.occasion.currency))
    # A site may give the odd chip of a split pot to another of its winners.
    odd_chips = sum(len(award.winners) > 1 for award in hand.awards) * len(hand.boards.dealt)
    raked = 0
    for place, share in enumerate(shares):
        ours, theirs = results[place + 1], replay.to_chips(paid.winnings[place] - paid.put_in[place])
        if share and place in paid.sold_out:
            continue
        is_paid = bool(paid.winnings[place]) or share <= odd_chips
        if not (
            is_paid and -odd_chips <= ours - theirs <= most_rake + odd_chips if share else ours == theirs
        ):
            by_rules, by_site = (_nets(replay.to_units(chips)) for chips in (ours, theirs))
            return f"By the rules {history.names[place]} {by_rules}, and by the site {by_site}."
        raked += ours - theirs
    is_exact = bool(paid.fees) and not any(shares[place] for place in paid.sold_out)
    # A jackpot's share may come out of the pot, or out of the players' stacks.
    if raked in (fees, replay.to_chips(paid.fees[0])) if is_exact else 0 <= raked <= most_rake:
        return None
    short, listed = replay.to_units(raked), replay.to_units(fees)
    return f"The pot less what the site paid is {short:,}, and the rake that it lists is {listed:,}."


def _nets(amount: Decimal) -> str:
    return f"wins {amount:,}" if amount > 0 else f"loses {-amount:,}" if amount else "breaks even"
