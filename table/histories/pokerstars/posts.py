"""What was posted before the cards. A site tells what each player paid, and the rules need what was due."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from table.games.log import BlindKind
from table.games.poker.variants import betting_of
from table.histories.pokerstars.heading import Heading
from table.histories.pokerstars.lines import SiteAction, SiteSeat
from table.histories.recorded.hand import NOTHING, RecordedBlind

POSTS = ("the ante", "small blind", "big blind", "small & big blinds", "missed blind", "straddle")


class Posts(NamedTuple):
    """Lists run from the button's left."""

    antes: list[Decimal]
    missed: list[Decimal]
    # What counts towards each player's first bet.
    live: list[Decimal]
    blinds: list[RecordedBlind]
    small_blind: Decimal
    big_blind: Decimal


def read_posts(play: Sequence[SiteAction], players: Sequence[SiteSeat], heading: Heading) -> Posts:
    is_fixed = betting_of(heading.game) == "fixed-limit"
    small, big = (heading.small // 2, heading.small) if is_fixed else (heading.small, heading.big)
    stacks = {player.number: player.stack for player in players}
    antes, missed, live = (defaultdict[int, Decimal](Decimal) for _ in range(3))
    due: dict[int, tuple[BlindKind, Decimal]] = {}
    posted: Counter[str] = Counter()
    for _, _, kind, seat, amount, _ in (line for line in play if line.kind in POSTS):
        is_short = antes[seat] + missed[seat] + amount >= stacks[seat]
        if kind == "the ante":
            antes[seat] += amount
        # Only the first small blind is live. A later one is a returning player's.
        elif kind == "missed blind" or (kind == "small blind" and due):
            missed[seat] += amount
        elif kind == "small blind":
            small = max(small, amount) if is_short else amount
            live[seat], due[seat] = amount, ("small_blind", small)
        elif kind == "big blind" and not posted[kind]:
            big = max(big, amount) if is_short else amount or big
            live[seat], due[seat] = amount, ("big_blind", big)
        elif kind == "straddle" or (kind == "big blind" and amount > big):
            # A straddle is written as the player's whole bet, so it takes the place of their blind.
            due.pop(seat, None)
            live[seat], due[seat] = amount, ("straddle", amount)
        else:
            missed[seat] += max(NOTHING, amount - big)
            live[seat], due[seat] = min(amount, big), ("post", big)
        posted[kind] += 1
    seats = list(stacks)
    if posted["small blind"] and not posted["big blind"]:
        after = seats[(seats.index(next(iter(due), seats[0])) + 1) % len(seats)]
        # The ante took their last chip, and the others must still call a whole big blind.
        if antes[after] == stacks[after]:
            due[after] = ("big_blind", big)
    blinds = [RecordedBlind(seats.index(seat), *blind) for seat, blind in due.items()]
    all_antes, all_missed, all_live = ([amounts[seat] for seat in seats] for amounts in (antes, missed, live))
    return Posts(all_antes, all_missed, all_live, blinds, small, big)
