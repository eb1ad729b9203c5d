"""Arithmetic on one followed value, as a runtime does it. None is a result that is not known."""

from __future__ import annotations

import math
import operator
import struct
from collections.abc import Callable
from typing import NamedTuple

from .sizes import Expr, Size, at_most, bounds, differ, maximum, minimum, product
from .types import Scalar

_INTEGERS = {
    "bool": (0, 1),
    **{f"int{bits}": (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1) for bits in (8, 16, 32, 64)},
    **{f"uint{bits}": (0, 2**bits - 1) for bits in (8, 16, 32, 64)},
}
# Not float16, which onnxruntime may compute in float32 with no rounding between the steps.
_EXACT_FLOATS = {"float32": 2**24, "float64": 2**53}
"""Up to where each holds every integer."""
_HOLD_SIZES = {"int32": 2**16, "int64": 2**32, "float64": 2**24}
"""Models compute sizes in these, so those are taken to fit, up to a coefficient this large."""


def is_float(element: str | None) -> bool:
    return element in _EXACT_FLOATS


def stored(value: Scalar, element: str | None) -> Scalar:
    """The value in a tensor of this type. None if it may overflow, or round a symbol."""
    if value is None or element is None:
        return None
    if element in _INTEGERS:
        least, most = _INTEGERS[element]
    elif element not in _EXACT_FLOATS:
        return None
    elif isinstance(value, float):
        return _rounded(value, element)
    else:
        least, most = -_EXACT_FLOATS[element], _EXACT_FLOATS[element]
    if isinstance(value, Expr):
        fits = max(map(abs, value.terms.values())) <= _HOLD_SIZES.get(element, 0)
        return value if fits or least <= value.bounds[0] <= value.bounds[1] <= most else None
    if not least <= value <= most:
        return None
    return float(value) if element in _EXACT_FLOATS else value


def _rounded(value: float, element: str) -> float | None:
    if element == "float32":
        try:
            [value] = struct.unpack("<f", struct.pack("<f", value))
        except OverflowError:
            return None
    return value if math.isfinite(value) else None


def converted(value: Scalar, element: str | None) -> Scalar:
    """What Cast makes of a value."""
    if value is not None and element == "bool":
        return int(value != 0) if isinstance(value, float) else negation(equal(value, 0))
    if isinstance(value, float) and element in _INTEGERS:
        value = int(value)
    return stored(value, element)


def whole(value: Scalar) -> Size | None:
    """The value as an integer, if it is one."""
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value


def equal(left: Size, right: Size) -> int | None:
    return 1 if left == right else 0 if differ(left, right) else None


def less(left: Size, right: Size) -> int | None:
    return 1 if at_most(left + 1, right) else 0 if at_most(right, left) else None


def negation(value: int | None) -> int | None:
    return None if value is None else 1 - value


def absolute(value: Size) -> Size:
    return maximum(value, -value)


def truncated_quotient(dividend: Size, divisor: Size) -> Size | None:
    """Integer Div rounds towards 0."""
    low, high = bounds(divisor)
    if divisor == 0 or low < 0 < high:
        return None
    if high <= 0:
        dividend, divisor = -dividend, -divisor
    return maximum(dividend, 0) // divisor - maximum(-dividend, 0) // divisor


def truncated_remainder(dividend: Size, divisor: Size) -> Size | None:
    quotient = truncated_quotient(dividend, divisor)
    return None if quotient is None else dividend - quotient * divisor


def exact_in_float64(value: Size | None) -> Size | None:
    """For the integer results that onnxruntime computes in float64."""
    return None if isinstance(value, int) and abs(value) > _EXACT_FLOATS["float64"] else value


def _power(base: Size, exponent: Size) -> Size | None:
    if isinstance(exponent, int) and 0 <= exponent <= 8:
        return exact_in_float64(product([base] * exponent))
    return None


def _exact_root(value: float) -> float | None:
    """Runtimes approximate other roots."""
    root = math.isqrt(int(value)) if value >= 0 else None
    return float(root) if root is not None and root * root == value else None


def _float_power(base: float, exponent: float) -> float | None:
    return _exact_root(base) if exponent == 0.5 else base * base if exponent == 2 else None


class Operation(NamedTuple):
    """An element-wise operator, of one value or two."""

    on_integers: Callable[..., Size | None]
    on_floats: Callable[..., float | None] | None = None
    keeps_whole: bool = True
    """Whether it does to whole floats what it does to integers."""

    def __call__(self, operands: tuple[Scalar, ...], element: str | None) -> Scalar:
        """`element` is the type of the operands."""
        if None in operands:
            return None
        if is_float(element) and all(isinstance(each, float) for each in operands):
            return self.on_floats(*operands) if self.on_floats else None
        if element in _INTEGERS or (is_float(element) and self.keeps_whole):
            integers = list(map(whole, operands))
            return None if None in integers else self.on_integers(*integers)
        return None


def _same(value: Size) -> Size:
    return value


ARITHMETIC = {
    "Abs": Operation(absolute, abs),
    "Add": Operation(operator.add, operator.add),
    "And": Operation(minimum),
    "Ceil": Operation(_same, lambda value: float(math.ceil(value))),
    "Div": Operation(
        truncated_quotient, lambda left, right: left / right if right else None, keeps_whole=False
    ),
    "Floor": Operation(_same, lambda value: float(math.floor(value))),
    "Max": Operation(maximum, max),
    "Min": Operation(minimum, min),
    "Mod": Operation(lambda left, right: None if right == 0 else left % right),
    "Mul": Operation(operator.mul, operator.mul),
    "Neg": Operation(operator.neg, operator.neg),
    "Not": Operation(negation),
    "Or": Operation(maximum),
    "Pow": Operation(_power, _float_power),
    "Relu": Operation(lambda value: maximum(value, 0), lambda value: max(value, 0.0)),
    "Round": Operation(_same, lambda value: float(round(value))),
    "Sign": Operation(lambda value: maximum(minimum(value, 1), -1)),
    "Sqrt": Operation(lambda value: None, _exact_root),
    "Sub": Operation(operator.sub, operator.sub),
    "Xor": Operation(lambda left, right: negation(equal(left, right))),
}
COMPARISONS = {
    "Equal": Operation(equal, lambda left, right: int(left == right)),
    "Greater": Operation(lambda a, b: less(b, a), lambda a, b: int(a > b)),
    "GreaterOrEqual": Operation(lambda a, b: negation(less(a, b)), lambda a, b: int(a >= b)),
    "Less": Operation(less, lambda a, b: int(a < b)),
    "LessOrEqual": Operation(lambda a, b: negation(less(b, a)), lambda a, b: int(a <= b)),
}
