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
from . import chains, folding, idle, layers, reshaping
from .evaluation import Evaluator
from .merging import Merging
from .places import is_output
from .weights import share_weights


def simplify(graph: Graph) -> Graph:
    graph = graph.prune()
    if graph.opset not in known_opsets(""):
        return graph
    with closing(Evaluator(graph.opset)) as evaluator:
        graph = _rewritten(graph, evaluator)
        # Weights are merged late, as nothing can be folded into one that layers share.
        while (tidied := idle.remove_output_identities(share_weights(graph))) is not graph:
            graph = _rewritten(tidied, evaluator)
    return graph


def _rewritten(graph: Graph, evaluator: Evaluator) -> Graph:
    while (after := graph.rewrite(_rule(graph, evaluator), keep_shapes=True)) is not graph:
        graph = after
    return graph


def _rule(graph: Graph, evaluator: Evaluator) -> Rule:
    rules: list[Callable[[Op], Value | Sequence[Value | None] | None]] = [
        folding.fold_sizes,
        idle.remove_copies,
        idle.remove_neutral_operands,
        partial(idle.remove_dropout, graph),
        idle.take_known_branch,
        reshaping.join_reshapes,
        reshaping.fix_reshape_target,
        reshaping.fix_expand_target,
        chains.join_transposes,
        chains.join_slices,
        chains.join_casts,
        folding.Folding(graph, evaluator),
        partial(layers.fold_into_layer, graph),
        partial(layers.fold_input_factor, graph),
        layers.fold_padding,
        Merging(),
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
