"""The stakes that every training table plays for, and the checks of what a caller chooses."""

from numbers import Integral

from bots.environments.layout import MOST_SEATS

# As in a match.
SMALL_BLIND, BIG_BLIND = 50, 100
# With two big blinds nobody is all-in from posting, so every hand has a decision.
LEAST_DEPTH, MOST_DEPTH = 2, 100_000

# In big blinds: every stack, or the least and the most.
Depth = int | tuple[int, int]


def read_whole(name: str, value: object, least: int, most: int | None = None) -> int:
    """numpy's integers will do, but not True and False."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if least <= number and (most is None or number <= most):
            return number
    allowed = f"of at least {least:,}" if most is None else f"from {least:,} to {most:,}"
    raise ValueError(f"'{name}' must be a whole number {allowed}, not {value!r}.")


def read_seats(seats: int) -> int:
    return read_whole("seats", seats, 2, MOST_SEATS)


def read_seed(seed: int | None) -> int | None:
    return None if seed is None else read_whole("seed", seed, 0)


def read_depth(depth: Depth) -> tuple[int, int]:
    """The least and greatest stack, in chips."""
    ends = depth if isinstance(depth, tuple | list) else (depth, depth)
    stacks = [read_whole("depth", end, LEAST_DEPTH, MOST_DEPTH) * BIG_BLIND for end in ends]
    if len(stacks) != 2 or stacks[0] > stacks[1]:
        raise ValueError(f"A range for 'depth' must be (least, most), not {depth!r}.")
    return stacks[0], stacks[1]
