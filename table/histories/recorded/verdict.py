"""Whether a recorded hand ends the way that its file says."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

# The most that a rake which the file does not list may take. With a jackpot's drop, sites reach an eighth.
LARGEST_RAKE = Decimal("0.2")


@dataclass(frozen=True)
class Verdict:
    """How a hand in a file ends under our rules. Amounts and players are as the file has them."""

    status: Literal["ok", "mismatch", "unfinished", "error"]
    stacks: Sequence[Decimal] | None = None
    # Who is to act, their call, and their least raise-to or 0.
    next: tuple[int, Decimal, Decimal] | None = None
    reason: str | None = None
    # The hand could be read, but its file does not say how it ended.
    lacks_result: bool = False
