"""What `==` and `!=` give for values."""

from __future__ import annotations

from collections.abc import Callable
from functools import total_ordering
from operator import add, and_, or_, xor
from typing import NoReturn, final


def misused() -> TypeError:
    return TypeError(
        "== and != tell whether two values are the same edge, and compare no elements: use"
        " op.Equal, and op.Not for !=; or bool(...) if Python's answer is meant"
    )


def _combining(
    combine: Callable[[int, int], int],
) -> Callable[[Sameness, object], Sameness]:
    def method(self: Sameness, other: object) -> Sameness:
        if isinstance(other, Sameness):
            other = other.answer
        if not isinstance(other, int):
            raise misused()
        return Sameness(combine(self.answer, other))

    return method


@final
@total_ordering
class Sameness:
    """Whether two values are the same edge. It acts as a bool, but never becomes a tensor.

    With a real bool, `x * (x != y)` would be `x * 1`. Nor is this a kind of int, as
    `0.5 * (x != y)` would then be a plain float. Answers can be joined with `&`, `|` and `^`, and
    counted with `sum`, and what comes of that is no tensor either.
    """

    __slots__ = ("answer",)

    def __init__(self, answer: int) -> None:
        self.answer = answer

    def __bool__(self) -> bool:
        return self.answer != 0

    def __index__(self) -> int:
        return int(self.answer)

    def __eq__(self, other: object) -> bool:
        return self.answer == other

    def __lt__(self, other: float) -> bool:
        return self.answer < other

    def __hash__(self) -> int:
        return hash(self.answer)

    def __repr__(self) -> str:
        return repr(self.answer)

    __and__ = __rand__ = _combining(and_)
    __or__ = __ror__ = _combining(or_)
    __xor__ = __rxor__ = _combining(xor)
    __add__ = __radd__ = _combining(add)

    def _refuse(self, *_: object) -> NoReturn:
        raise misused()

    __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = _refuse
    __pow__ = __rpow__ = __neg__ = __invert__ = __float__ = _refuse


YES, NO = Sameness(True), Sameness(False)
