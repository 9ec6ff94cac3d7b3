"""Sixteen float32s as one value, which numba has no type for.

LLVM turns each operation into one instruction, or into a few where the processor's vectors are shorter.
An array of them has the shape (n, 16). Nothing here checks an index.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol, cast

from llvmlite import ir
from numba import float32, intp, types, void
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from bots.analysis.holes import Array
from bots.analysis.solver.layout.shapes import LANES


class Lanes(Protocol):
    """They add, subtract, multiply and divide, lane by lane."""

    def __add__(self, other: "Lanes") -> "Lanes": ...
    def __sub__(self, other: "Lanes") -> "Lanes": ...
    def __mul__(self, other: "Lanes") -> "Lanes": ...
    def __truediv__(self, other: "Lanes") -> "Lanes": ...


class _LanesType(types.Type):  # type: ignore[misc]
    pass


_LANES, _VECTOR = _LanesType("lanes"), ir.VectorType(ir.FloatType(), LANES)
_ZEROS = _VECTOR([0.0] * LANES)
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _add_operator(instruction: str, *operators: object) -> None:
    def lower(context: Any, llvm: Any, signature: Any, operands: Any) -> Any:
        return getattr(llvm, instruction)(*operands, flags=["contract"])

    for each in operators:
        type_callable(each)(lambda context: lambda left, right: _LANES if left == right == _LANES else None)
        lower_builtin(each, _LANES, _LANES)(lower)


_add_operator("fadd", operator.add, operator.iadd)
_add_operator("fsub", operator.sub)
_add_operator("fmul", operator.mul)
_add_operator("fdiv", operator.truediv)


def _on_values(signature: Any, emit: Callable[..., Any]) -> tuple[Any, Callable[..., Any]]:
    return signature, lambda context, llvm, signature, arguments: emit(llvm, *arguments)


def _on_array(signature: Any, emit: Callable[..., Any]) -> tuple[Any, Callable[..., Any]]:
    """For arguments that begin with an array and an index. `emit` gets the address that they make."""

    def generate(context: Any, llvm: Any, signature: Any, arguments: Any) -> Any:
        array, at, *more = arguments
        start = context.make_array(signature.args[0])(context, llvm, array).data
        return emit(llvm, llvm.gep(llvm.bitcast(start, _VECTOR.as_pointer()), [at]), *more)

    return signature, generate


def _shuffle(llvm: Any, left: Any, right: Any, lanes: list[int]) -> Any:
    return llvm.shuffle_vector(left, right, ir.VectorType(ir.IntType(32), LANES)(lanes))


def _load(llvm: Any, address: Any) -> Any:
    return llvm.load(address, align=4)


def _store(llvm: Any, address: Any, lanes: Any) -> None:
    llvm.store(lanes, address, align=4)


def _every(llvm: Any, number: Any) -> Any:
    return _shuffle(llvm, llvm.insert_element(_ZEROS, number, ir.IntType(32)(0)), _ZEROS, [0] * LANES)


def _greater(llvm: Any, left: Any, right: Any) -> Any:
    return llvm.select(llvm.fcmp_ordered(">", left, right), left, right)


def _if_positive(llvm: Any, test: Any, then: Any, otherwise: Any) -> Any:
    return llvm.select(llvm.fcmp_ordered(">", test, _ZEROS), then, otherwise)


def _transpose(llvm: Any, address: Any) -> None:
    """Four perfect shuffles of the rows' numbers turn rows into columns."""
    addresses = [llvm.gep(address, [ir.IntType(32)(row)]) for row in range(LANES)]
    rows, half = [_load(llvm, each) for each in addresses], LANES // 2
    riffle = [lane // 2 + lane % 2 * LANES for lane in range(2 * LANES)]
    for _ in range(half.bit_length()):
        pairs = list(zip(rows[:half], rows[half:], strict=True))
        rows = [_shuffle(llvm, *pair, part) for pair in pairs for part in (riffle[:LANES], riffle[LANES:])]
    for each, row in zip(addresses, rows, strict=True):
        _store(llvm, each, row)


load = cast(
    Callable[[Array, int], Lanes], intrinsic(lambda _, array, at: _on_array(_LANES(array, intp), _load))
)
store = cast(
    Callable[[Array, int, Lanes], None],
    intrinsic(lambda _, array, at, lanes: _on_array(void(array, intp, lanes), _store)),
)
# In place: the square of sixteen rows that begins there.
transpose = cast(
    Callable[[Array, int], None], intrinsic(lambda _, array, at: _on_array(void(array, intp), _transpose))
)
# One number in every lane.
every = cast(Callable[[float], Lanes], intrinsic(lambda _, number: _on_values(_LANES(float32), _every)))
greater = cast(Callable[[Lanes, Lanes], Lanes], intrinsic(lambda _, a, b: _on_values(_LANES(a, b), _greater)))
# The second where the first is above zero, and elsewhere the third.
if_positive = cast(
    Callable[[Lanes, Lanes, Lanes], Lanes],
    intrinsic(lambda _, a, b, c: _on_values(_LANES(a, b, c), _if_positive)),
)
