"""Losses, gradients and optimizers."""

from __future__ import annotations

from functools import partial

from .call import Call, Rule
from .common import require_least_rank, require_rank, shaped
from .partial import unknown_sizes
from .types import Type


def _loss(call: Call) -> list[Type]:
    scores, labels = call.shape(0), call.shape(1)
    require_least_rank(scores, "the scores", 2)
    if scores is not None:
        require_rank(labels, "the labels", len(scores) - 1)
    each = unknown_sizes(len(scores) - 1) if labels is None and scores else labels
    return [shaped(each if call.get_str("reduction") == "none" else ()), shaped(scores)]


def _optimizer(tensors: int, call: Call) -> list[Type]:
    """It takes so many tensors for each weight, and gives back all but the gradient."""
    weights = (len(call.inputs) - 2) // tensors
    kept = [*range(2, 2 + weights), *range(2 + 2 * weights, 2 + tensors * weights)]
    return [Type(call.input(index).element, call.shape(index)) for index in kept]


def _gradient(call: Call) -> list[Type]:
    count = min(len(call.get_strs("xs") or ()), len(call.inputs))
    return [Type(call.input(index).element, call.shape(index)) for index in range(count)]


RULES: dict[str, Rule] = dict.fromkeys(
    ["NegativeLogLikelihoodLoss", "SoftmaxCrossEntropyLoss"], _loss
)
TRAINING_RULES: dict[str, Rule] = {
    "Adagrad": partial(_optimizer, 3),
    "Adam": partial(_optimizer, 4),
    "Gradient": _gradient,
    "Momentum": partial(_optimizer, 3),
}
