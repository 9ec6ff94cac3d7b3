"""Comparing what the rules pay with the stacks and winnings that a PHH file gives."""

from collections.abc import Sequence
from decimal import Decimal
from math import floor

from table.histories.recorded.hand import MOST_DECIMALS, NOTHING, StatedResult
from table.histories.recorded.replay import Replay
from table.histories.recorded.verdict import LARGEST_RAKE


def disagreement(replay: Replay, stated: StatedResult) -> str | None:
    stacks, raked = replay.stacks(), rake_from_each(replay, stated)
    if stated.winnings and not raked:
        ours = [replay.to_units(chips) for chips in replay.logged("win")]
        return f"The rules pay {_listed(ours)}, and the file's winnings are {_listed(stated.winnings)}."
    if not (recorded := stated.finishing_stacks):
        return None
    if not stated.rake and recorded == stacks:
        return None
    if any(raked) and recorded == [ours - rake for ours, rake in zip(stacks, raked, strict=True)]:
        return None
    if _stacks_agree(replay, recorded, stated.rake or NOTHING):
        return None
    return f"The rules give {_listed(stacks)}, and the file says {_listed(recorded)}."


def rake_from_each(replay: Replay, stated: StatedResult) -> list[Decimal]:
    """How far below the rules each player was paid. Empty if no rake could explain the `winnings`."""
    if not (winnings := stated.winnings):
        return []
    won = replay.logged("win")
    # Some sites count a bet that came back as part of the winnings.
    for returned in ([0] * len(won), replay.logged("uncalled")):
        paid = [amount * replay.scale - back for amount, back in zip(winnings, returned, strict=True)]
        raked = [ours - theirs for ours, theirs in zip(won, paid, strict=True)]
        total = round(sum(raked, Decimal(0)) / replay.scale, MOST_DECIMALS)
        # A record may cut a chip between winners, and so pay one a fraction more.
        if total < 0 or any(rake <= -1 or (rake and not ours) for rake, ours in zip(raked, won, strict=True)):
            continue
        is_modest = all(rake < ours * LARGEST_RAKE + 1 for rake, ours in zip(raked, won, strict=True))
        if is_modest if stated.rake is None else total in (0, stated.rake):
            return [rake / replay.scale for rake in raked]
    return []


def _stacks_agree(replay: Replay, recorded: Sequence[Decimal], listed_rake: Decimal) -> bool:
    """The room takes no rake, so winners end above the record by the site's rake in all."""
    pairs = list(zip(replay.hand.players, recorded, strict=True))
    if any(amount.is_finite() != replay.to_units(player.stack).is_finite() for player, amount in pairs):
        return False
    known = [(player, amount * replay.scale) for player, amount in pairs if amount.is_finite()]
    winners = {winner["seat"] for award in replay.hand.awards for winner in award.winners}
    # A record may cut a chip between winners. At the table the first of them take it whole.
    fractions = sum(chips % 1 for _, chips in known)
    odd_chips = round(fractions)
    if fractions and (not odd_chips or abs(fractions - odd_chips) > Decimal("0.05")):
        return False
    excess = 0
    for player, chips in known:
        expected = floor(chips)
        if chips % 1:
            if player.seat not in winners:
                return False
            expected += odd_chips > 0
            odd_chips -= 1
        if player.stack < expected or (player.stack > expected and player.seat not in winners):
            return False
        excess += player.stack - expected
    rake = replay.to_chips(listed_rake)
    return excess == rake if len(known) == len(pairs) else excess <= rake


def _listed(stacks: Sequence[Decimal]) -> str:
    return f"[{', '.join(map(str, stacks))}]"
