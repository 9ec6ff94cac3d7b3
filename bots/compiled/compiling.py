"""How a kernel's functions are compiled by numba, and kept on disk for the next process."""

from collections.abc import Callable
from inspect import getfile
from pathlib import Path
from typing import TypeVar, cast
from zlib import crc32

from numba import njit

FunctionT = TypeVar("FunctionT", bound=Callable[..., object])


def inner(function: FunctionT) -> FunctionT:
    """For a function that becomes part of those that call it."""
    # "arcp" multiplies in place of dividing. The difference is lost in a float32.
    return cast(FunctionT, njit(function, error_model="numpy", forceinline=True, fastmath={"arcp"}))


def entry(function: FunctionT) -> FunctionT:
    """For a function that Python calls. Other threads run meanwhile."""
    # numba would notice a change only in the function's own file. It files code by name, so the name changes
    # with any file here, or in the package that holds the kernel.
    folders = Path(__file__).parent, Path(getfile(function)).parents[1]
    sources = sorted(path for folder in folders for path in folder.rglob("*.py"))
    function.__qualname__ += f"_{crc32(b''.join(path.read_bytes() for path in sources)):x}"
    try:
        return cast(FunctionT, njit(function, error_model="numpy", nogil=True, cache=True))
    except RuntimeError:
        # There is no folder that it may write to.
        return cast(FunctionT, njit(function, error_model="numpy", nogil=True))
