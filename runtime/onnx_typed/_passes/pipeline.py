"""Runs the passes until none has anything left to do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from onnx_ops import op

from .._graph.graph import Graph, Rule
from .._ops.catalog import known_opsets
from .._values.operator import Op
from .._values.value import Value
from . import chains, folding, idle, layers, reshaping, weights
from .evaluation import Evaluator
from .merging import Merging
from .places import Uses, is_output


def simplify(graph: Graph) -> Graph:
    is_trained = bool(graph.model.training_info)
    graph = graph.prune()
    # Training may change any weight, and the operators of other opsets may mean something else.
    if is_trained or graph.opset not in known_opsets(""):
        return graph
    with closing(Evaluator(graph.opset)) as evaluator:
        fingerprints = weights.Fingerprints()
        while True:
            after = graph.rewrite(_rule(Uses(graph), evaluator, fingerprints), keep_shapes=True)
            # This comes second, as nothing can be folded into a weight that layers share.
            after = idle.remove_output_identities(weights.share_weights(after, fingerprints))
            if after is graph:
                return graph
            graph = after


def _rule(uses: Uses, evaluator: Evaluator, fingerprints: weights.Fingerprints) -> Rule:
    rules: list[Callable[[Op], Value | Sequence[Value | None] | None]] = [
        folding.fold_sizes,
        idle.remove_copies,
        idle.remove_neutral_operands,
        partial(idle.remove_dropout, uses),
        idle.take_known_branch,
        reshaping.join_reshapes,
        reshaping.fix_reshape_target,
        reshaping.fix_expand_target,
        chains.join_transposes,
        chains.join_slices,
        chains.join_casts,
        folding.Folding(uses, evaluator),
        partial(layers.fold_into_layer, uses),
        partial(layers.fold_input_factor, uses),
        layers.fold_padding,
        Merging(fingerprints),
    ]

    def first_that_applies(node: Op) -> Value | Sequence[Value | None] | None:
        # An output needs a node to give it its name, so this one would only come back.
        if isinstance(node, op.Identity) and is_output(node):
            return None
        for rule in rules:
            if (result := rule(node)) is not None:
                return result
        return None

    return first_that_applies
