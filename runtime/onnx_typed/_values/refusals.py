"""What Python and NumPy cannot do with a value, each with what to write instead."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NoReturn

from .._ops.catalog import SCHEMAS

# Where ONNX's name is not just NumPy's in other letters.
_OPERATORS = {
    "absolute": "Abs",
    "astype": "Cast",
    "concatenate": "Concat",
    "dot": "MatMul",
    "greater_equal": "GreaterOrEqual",
    "invert": "Not",
    "less_equal": "LessOrEqual",
    "max": "ReduceMax",
    "maximum": "Max",
    "mean": "ReduceMean",
    "min": "ReduceMin",
    "minimum": "Min",
    "negative": "Neg",
    "not_equal": "Equal",
    "prod": "ReduceProd",
    "sum": "ReduceSum",
}
_NUMBERS = "a Const's `array` or `values`"


def not_for_numpy(function: str) -> TypeError:
    """The error for one of NumPy's functions."""
    wanted = _OPERATORS.get(function, function).replace("_", "").lower()
    found = (f"op.{name}" for _, name in SCHEMAS if name.lower() == wanted)
    return TypeError(
        f"NumPy's {function} cannot take a graph's value; use"
        f" {next(found, 'the operators in `op`')}, or {_NUMBERS}"
    )


def _lacks(deed: str, remedy: str, error: type[Exception] = TypeError) -> Callable[..., NoReturn]:
    def refuse(*_: object, **__: object) -> NoReturn:
        raise error(f"Python cannot {deed} a graph's value; use {remedy}")

    return refuse


class Refusals:
    """The base of `Value`. Type checkers do not see its members, and so reject their use."""

    __slots__ = ()

    if not TYPE_CHECKING:
        __pow__ = __rpow__ = _lacks("take a power of", "op.Pow")
        __floordiv__ = __rfloordiv__ = __divmod__ = __rdivmod__ = _lacks(
            "floor-divide",
            "op.Floor(a / b) for floats, or op.Div(a - op.Mod(a, b), b) for integers",
        )
        __mod__ = __rmod__ = _lacks(
            "take a remainder of", "op.Mod for integers, or a - op.Floor(a / b) * b for floats"
        )
        __abs__ = _lacks("take abs() of", "op.Abs")
        __pos__ = _lacks("apply unary + to", "the value itself, or op.Identity")
        __round__ = _lacks("round", "op.Round")
        __floor__ = __ceil__ = __trunc__ = _lacks("round", "op.Floor, op.Ceil or op.Cast")

        __invert__ = _lacks("apply ~ to", "op.Not, or op.BitwiseNot for integers")
        __and__ = __rand__ = _lacks("apply & to", "op.And, or op.BitwiseAnd for integers")
        __or__ = __ror__ = _lacks("apply | to", "op.Or, or op.BitwiseOr for integers")
        __xor__ = __rxor__ = _lacks("apply ^ to", "op.Xor, or op.BitwiseXor for integers")
        __lshift__ = __rlshift__ = __rshift__ = __rrshift__ = _lacks("shift", "op.BitShift")

        __lt__ = __gt__ = _lacks("order", "op.Less or op.Greater, or else op.Min or op.Max")
        __le__ = __ge__ = _lacks("order", "op.LessOrEqual or op.GreaterOrEqual")

        __int__ = __float__ = __complex__ = _lacks("make a number of", f"op.Cast, or {_NUMBERS}")
        __len__ = _lacks("take len() of", "`dims` or op.Shape")
        # Loops and `in` come here too. With `__iter__`, a value would pass for a list of values.
        __getitem__ = _lacks("index or unpack", "op.Gather, op.Slice or `.outputs`")
        __setitem__ = _lacks("assign into", "op.ScatterND or op.Where")

        shape = property(_lacks("take `shape` of", "`dims` or op.Shape", AttributeError))
        dtype = property(_lacks("take `dtype` of", "`elem_type`", AttributeError))
        __array__ = _lacks("make an array of", f"op.Concat to join values, or {_NUMBERS}")

        def __array_function__(self, function, types, args, kwargs):
            raise not_for_numpy(function.__name__)
