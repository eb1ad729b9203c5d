"""ONNX's own test of each operator keeps its results, also with constants for its inputs."""

import numpy as np
import pytest

from onnx_typed import Graph, ModelProto, Op
from simplifying import assert_same, session
from support import onnx_node_cases

RANDOM = ("random", "bernoulli", "training_dropout")


def variants(case):
    """The case as it is, and with its inputs fixed, if onnxruntime runs it."""
    graph, (arrays, _) = Graph(ModelProto.from_pb(case.model)), case.data_sets[0]
    if not all(isinstance(each, np.ndarray | np.generic) for each in arrays):
        return
    feed = {each.name: np.asarray(array) for each, array in zip(graph.inputs, arrays, strict=True)}
    for is_fixed in (False, True):
        try:
            variant, given = (graph.replace(feed), {}) if is_fixed else (graph, feed)
            expected = session(variant.model.to_bytes()).run(None, given)
        except Exception:
            return
        if all(isinstance(each, np.ndarray) for each in expected):
            yield variant, given, expected


@pytest.mark.slow
def test_every_node_case_keeps_its_results():
    folded = 0
    for case in onnx_node_cases():
        if any(word in case.name for word in RANDOM):
            continue
        try:
            for graph, feed, expected in variants(case):
                result = graph.simplify()
                assert result.simplify() is result
                actual = session(result.model.to_bytes()).run(None, feed)
                for pair in zip(actual, expected, strict=True):
                    # Between two nodes, onnxruntime may keep float16 in float32.
                    assert_same(*pair, 1e-2 if pair[1].dtype == np.float16 else 0.0)
                folded += not result.find(Op)
        except Exception as error:
            error.add_note(case.name)
            raise
    assert folded > 1200
