"""Asking the processor for memory before it is needed.

A large batch or tree does not fit in the cache. Fetching ahead can halve the time that it takes.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite.ir import FunctionType, VoidType
from numba import intp, void
from numba.core.cgutils import int32_t, voidptr_t
from numba.extending import intrinsic

from bots.compiled.compiling import inner

_CACHE_LINE = 64


def _generate(context: Any, llvm: Any, signature: Any, arguments: Any) -> None:
    shape = FunctionType(VoidType(), [voidptr_t, int32_t, int32_t, int32_t])
    for_writing, into_every_cache, as_data = map(int32_t, (1, 3, 1))
    prefetch = llvm.module.declare_intrinsic("llvm.prefetch", [voidptr_t], shape)
    llvm.call(prefetch, [llvm.inttoptr(arguments[0], voidptr_t), for_writing, into_every_cache, as_data])


_prefetch = cast(Callable[[int], None], intrinsic(lambda context, address: (void(intp), _generate)))


@inner
def fetch(address: int, size: int) -> None:
    """It is only a hint, so an address past the end of an array does no harm."""
    for offset in range(0, size, _CACHE_LINE):
        _prefetch(address + offset)
