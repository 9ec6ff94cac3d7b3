"""Small sets, of ranks or of places at a table, as the bits of an integer.

Counting bits is one instruction, which numba has no function for. Tables to look the answers up in are
slower, because the observations keep pushing them out of the cache.
"""

from collections.abc import Callable
from typing import Any, cast

from numba import int64
from numba.core.cgutils import false_bit
from numba.extending import intrinsic

from bots.compiled.compiling import inner


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def generate(context: Any, llvm: Any, signature: Any, arguments: Any) -> Any:
        return emit(llvm, *arguments)

    return cast(Callable[[int], int], intrinsic(lambda context, bits: (int64(int64), generate)))


count = _instruction(lambda llvm, bits: llvm.ctpop(bits))
lowest = _instruction(lambda llvm, bits: llvm.cttz(bits, false_bit))
_leading_zeros = _instruction(lambda llvm, bits: llvm.ctlz(bits, false_bit))


@inner
def highest(members: int) -> int:
    return 63 - _leading_zeros(members)


@inner
def has(members: int, member: int) -> int:
    return members >> member & 1


@inner
def top(members: int, most: int) -> int:
    """Only the highest so many."""
    while count(members) > most:
        members &= members - 1
    return members
