"""Whether a recorded hand ends the way its record says."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import floor

from table.history.phh import Entry, read_hand
from table.history.replay import Replay
from table.refused import Refused


@dataclass(frozen=True)
class Verdict:
    """`status` is `ok`, `mismatch`, `unfinished` or `error`. Amounts are in the file's units."""

    status: str
    stacks: Sequence[Decimal] | None = None
    # Who is to act, their call, and their least raise-to or 0.
    next: tuple[int, Decimal, Decimal] | None = None
    reason: str | None = None


def check_hand(entry: Entry) -> Verdict:
    try:
        replay = Replay(read_hand(entry))
        for _ in replay.steps():
            pass
    except Refused as refusal:
        return Verdict("error", reason=refusal.advice)
    hand = replay.hand
    stacks = [replay.to_units(player.stack) for player in hand.players]
    if hand.waiting:
        seat = hand.waiting[0]
        legal = hand.legal(seat)
        call, least = legal.get("call", (0,))[0], (legal.get("raise") or legal.get("bet") or (0,))[0]
        upcoming = (seat, replay.to_units(call), replay.to_units(least))
        return Verdict("unfinished", stacks, upcoming, f"p{seat} is to act.")
    if not hand.over:
        return Verdict("unfinished", stacks, reason="The cards that decide the pot are not given.")
    recorded = replay.history.finishing_stacks
    if recorded is None or (recorded == stacks and not replay.history.rake) or _agrees(replay, recorded):
        return Verdict("ok", stacks)
    reason = f"The rules give {_listed(stacks)}, and the file says {_listed(recorded)}."
    return Verdict("mismatch", stacks, reason=reason)


def _agrees(replay: Replay, recorded: Sequence[Decimal]) -> bool:
    """The room takes no rake, so winners end above the record by the site's rake in all."""
    pairs = list(zip(replay.hand.players, recorded, strict=True))
    if any(amount.is_finite() != replay.to_units(player.stack).is_finite() for player, amount in pairs):
        return False
    known = [(player, amount * replay.scale) for player, amount in pairs if amount.is_finite()]
    winners = {seat for _, shares in replay.hand.awards for seat in shares}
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
    rake = replay.to_chips(replay.history.rake)
    return excess == rake if len(known) == len(pairs) else excess <= rake


def _listed(stacks: Sequence[Decimal]) -> str:
    return f"[{', '.join(map(str, stacks))}]"
