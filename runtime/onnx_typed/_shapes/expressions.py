"""Reads the sizes that models declare, as we, PyTorch and sympy write them. Nothing is run."""

from __future__ import annotations

import re
from collections.abc import Callable, Container
from functools import lru_cache, reduce
from typing import NamedTuple

from .polynomials import LARGEST
from .sizes import Expr, Size, bounds, maximum, minimum, product, symbol, symbols_in
from .spelling import PLAIN_NAME

LONGEST_TEXT = 8192
"""A longer text is one symbol. All that we write of an expression is shorter."""
_MOST_TOKENS = 512
_DEEPEST = 70
_HIGHEST_POWER = 8

_NO_SIZE = frozenset(["", "?", "None", "-1"])
_TOKEN = rf'(?s){PLAIN_NAME}|[0-9]+|"(?:[^"\\]|\\.)*+"?|//|\*\*|[^ ]'


def parse(text: str, symbols: Container[str]) -> Size | None:
    """A `dim_param`. It is one symbol unless it is an expression over `symbols`."""
    if text in _NO_SIZE:
        return None
    size = None if text in symbols else _expression(text)
    is_understood = size is not None and all(name in symbols for name in symbols_in(size))
    return size if is_understood else symbol(text)


def declared_symbols(text: str) -> frozenset[str]:
    """The symbols that an input declares with this `dim_param`."""
    if text in _NO_SIZE:
        return frozenset()
    # Exporters put spaces around a minus, so `batch-size` and `n/a` are names.
    size = _expression(text) if re.search(r"[ +*(%]|//", text) else None
    return frozenset([text]) if size is None else symbols_in(size)


@lru_cache(maxsize=1024)
def _expression(text: str) -> Expr | None:
    if len(text) > LONGEST_TEXT or len(tokens := re.findall(_TOKEN, text)) > _MOST_TOKENS:
        return None
    try:
        size = _Reader(tokens).whole()
    except (_NotUnderstood, ZeroDivisionError):
        return None
    return size if isinstance(size, Expr) else None


class _NotUnderstood(Exception):
    pass


class _Ratio(NamedTuple):
    """sympy divides exactly, and rounds later."""

    top: Size
    bottom: Size = 1


def _checked(size: Size) -> Size:
    if not (size.is_named if isinstance(size, Expr) else abs(size) <= LARGEST):
        raise _NotUnderstood
    return size


def _integer(ratio: _Ratio) -> Size:
    if ratio.bottom != 1:
        raise _NotUnderstood
    return ratio.top


def _plus(left: _Ratio, right: _Ratio) -> _Ratio:
    if left.bottom == right.bottom:
        return _Ratio(left.top + right.top, left.bottom)
    return _Ratio(left.top * right.bottom + right.top * left.bottom, left.bottom * right.bottom)


def _negated(ratio: _Ratio) -> _Ratio:
    return _Ratio(-ratio.top, ratio.bottom)


def _over(left: _Ratio, right: _Ratio) -> _Ratio:
    if right.top == 0:
        raise _NotUnderstood
    return _Ratio(left.top * right.bottom, left.bottom * right.top)


def _floor(ratio: _Ratio) -> _Ratio:
    return _Ratio(ratio.top // ratio.bottom)


def _ceiling(ratio: _Ratio) -> _Ratio:
    return _negated(_floor(_negated(ratio)))


def _truncated(ratio: _Ratio) -> _Ratio:
    if bounds(ratio.top)[0] < 0 or bounds(ratio.bottom)[0] < 0:
        raise _NotUnderstood
    return _floor(ratio)


def _power(base: _Ratio, exponent: _Ratio) -> _Ratio:
    count = _integer(exponent)
    if not isinstance(count, int) or not 0 <= count <= _HIGHEST_POWER:
        raise _NotUnderstood
    return _Ratio(product([base.top] * count), product([base.bottom] * count))


_OPERATORS: dict[str, Callable[[_Ratio, _Ratio], _Ratio]] = {
    "+": _plus,
    "-": lambda left, right: _plus(left, _negated(right)),
    "*": lambda left, right: _Ratio(left.top * right.top, left.bottom * right.bottom),
    "/": _over,
    "//": lambda left, right: _floor(_over(left, right)),
    "%": lambda left, right: _Ratio(_integer(left) % _integer(right)),
    "**": _power,
}
_OF_ONE: dict[str, Callable[[_Ratio], _Ratio]] = {
    **dict.fromkeys(["floor", "FloorToInt", "math.floor"], _floor),
    **dict.fromkeys(["ceiling", "ceil", "CeilToInt", "math.ceil"], _ceiling),
    **dict.fromkeys(["TruncToInt", "math.trunc"], _truncated),
}
_OF_TWO: dict[str, Callable[[_Ratio, _Ratio], _Ratio]] = {
    **dict.fromkeys(["FloorDiv", "CleanDiv"], _OPERATORS["//"]),
    **dict.fromkeys(["Mod", "PythonMod"], _OPERATORS["%"]),
    "CeilDiv": lambda left, right: _ceiling(_over(left, right)),
    "IntTrueDiv": _over,
    "PowByNatural": _power,
}
_OF_MANY = {"min": minimum, "Min": minimum, "max": maximum, "Max": maximum}


def _applied(function: str, arguments: list[_Ratio]) -> _Ratio:
    if function in _OF_ONE and len(arguments) == 1:
        return _OF_ONE[function](*arguments)
    if function in _OF_TWO and len(arguments) == 2:
        return _OF_TWO[function](*arguments)
    if function in _OF_MANY:
        return _Ratio(reduce(_OF_MANY[function], map(_integer, arguments)))
    raise _NotUnderstood


class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        self._tokens = ["", *reversed(tokens)]
        self._depth = 0

    def whole(self) -> Size:
        ratio = self._sum()
        self._expect("")
        # A size is whole, so `h/2` loses nothing by rounding.
        return _checked(_floor(ratio).top)

    def _take(self, *wanted: str) -> str | None:
        return self._tokens.pop() if self._tokens[-1] in wanted else None

    def _expect(self, token: str) -> None:
        if self._take(token) is None:
            raise _NotUnderstood

    def _sum(self) -> _Ratio:
        total = self._product()
        while operator := self._take("+", "-"):
            total = _OPERATORS[operator](total, self._product())
            total = _Ratio(*map(_checked, total))
        return total

    def _product(self) -> _Ratio:
        total = self._factor()
        while operator := self._take("*", "/", "//", "%"):
            total = _OPERATORS[operator](total, self._factor())
            total = _Ratio(*map(_checked, total))
        return total

    def _factor(self) -> _Ratio:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise _NotUnderstood
        if self._take("-"):
            ratio = _negated(self._factor())
        else:
            ratio = self._operand()
            if self._take("**"):
                ratio = _power(ratio, self._factor())
        self._depth -= 1
        return _Ratio(*map(_checked, ratio))

    def _operand(self) -> _Ratio:
        token = self._tokens.pop()
        if token == "(":
            ratio = self._sum()
            self._expect(")")
            return ratio
        if re.fullmatch("[0-9]{1,19}", token):
            return _Ratio(int(token))
        if re.fullmatch(r'(?s)"(?:[^"\\]|\\.)+"', token):
            return _Ratio(symbol(re.sub(r"(?s)\\(.)", r"\1", token[1:-1])))
        if not re.fullmatch(PLAIN_NAME, token):
            raise _NotUnderstood
        if not self._take("("):
            return _Ratio(symbol(token))
        arguments = [self._sum()]
        while self._take(","):
            arguments.append(self._sum())
        self._expect(")")
        return _applied(token, arguments)
