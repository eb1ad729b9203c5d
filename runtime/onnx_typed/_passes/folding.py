"""Folds constants, and what shapes make constant."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod

import numpy as np

from onnx_ops import op

from .._values.operator import Op
from .._values.value import Const, Value
from ..elements import ELEMENTS, numpy_dtype
from .evaluation import Evaluator
from .places import Uses, is_dense, is_output, is_small
from .proofs import is_deterministic, static_dims
from .reshaping import source_of

_SLACK = 1024
"""By how many bytes a fold may grow the weights: about what a few nodes take."""
_SELECTIONS = (op.Compress, op.NonZero, op.Unique)
"""The sizes of their results depend on the data, but are small if that is."""


def fold_sizes(node: Op) -> Value | None:
    """A small tensor whose elements follow from shapes, and from other small tensors."""
    contents = node.contents
    if contents is None or node.elem_type is None or len(node.outputs) > 1:
        return None
    if isinstance(node, op.DequantizeLinear) or (dims := static_dims(node)) is None:
        return None
    if not all(isinstance(each, int | float) for each in contents):
        return None
    return Const(np.array(contents, numpy_dtype(node.elem_type)).reshape(dims))


class Folding:
    """A rule for one `rewrite`: an operator whose inputs are all constants."""

    def __init__(self, uses: Uses, evaluator: Evaluator) -> None:
        self._uses, self._evaluator = uses, evaluator
        self._verdicts: dict[Op, bool] = {}

    def __call__(self, node: Op) -> Sequence[Value] | None:
        if not _is_foldable(node) or not self._saves_room(node):
            return None
        source, dims = source_of(node), static_dims(node)
        if is_dense(source) and dims is not None:
            return [Const(source.tensor.copy(dims=dims, name=node.name))]
        return self._evaluator.evaluate(node)

    def _saves_room(self, node: Op) -> bool:
        if node not in self._verdicts:
            if _result_bytes(node) <= _SLACK:
                return True
            self._judge(node)
        return self._verdicts[node]

    def _judge(self, node: Op) -> None:
        """A weight makes room only if all its users fold, as when `Slice`s take it apart."""
        group, freed = {node: None}, []
        for weight in dict.fromkeys(each for each in node.inputs if each is not None):
            users = self._uses.users(weight)
            # A small constant, such as a list of axes, may be shared by nodes that are unrelated.
            counts = len(users) == 1 or _bytes_of([weight]) > _SLACK
            if counts and not is_output(weight) and all(map(_is_foldable, users)):
                group.update(dict.fromkeys(users))
                freed.append(weight)
        fits = sum(map(_result_bytes, group)) <= _bytes_of(freed) + _SLACK
        self._verdicts.update(dict.fromkeys(group, fits))


def _is_foldable(node: Op) -> bool:
    """A `DequantizeLinear` stays at any size, as it tells a runtime to compute in integers."""
    if not all(each is None or is_dense(each) for each in node.inputs):
        return False
    return is_deterministic(node) and not isinstance(node, op.DequantizeLinear)


def _result_bytes(node: Op) -> float:
    if isinstance(node, _SELECTIONS):
        return 0 if all(each is None or is_small(each) for each in node.inputs) else np.inf
    return _bytes_of(node.outputs)


def _bytes_of(values: Iterable[Value]) -> float:
    """Infinite if a size is not known. A string counts as 8."""
    total = 0
    for each in values:
        dims = static_dims(each)
        if dims is None or each.elem_type is None:
            return np.inf
        total += prod(dims) * (ELEMENTS[each.elem_type].bits or 64) // 8
    return total
