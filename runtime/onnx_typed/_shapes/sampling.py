"""Operators that draw random numbers."""

from __future__ import annotations

from .call import Call, Rule
from .common import require_size, shaped
from .partial import of_rank, shape_of_first
from .types import Type


def _of_stated_shape(call: Call) -> Type:
    return shaped([require_size(size, "a size") for size in call.get_ints("shape") or ()])


def _multinomial(call: Call) -> Type:
    return shaped((of_rank(call, 0, "input", 2)[0], call.get_int("sample_size")))


RULES: dict[str, Rule] = {
    **dict.fromkeys(["Bernoulli", "RandomNormalLike", "RandomUniformLike"], shape_of_first),
    **dict.fromkeys(["RandomNormal", "RandomUniform"], _of_stated_shape),
    "Dropout": lambda call: [shape_of_first(call)] * 2,
    "Multinomial": _multinomial,
}
