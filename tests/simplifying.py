"""What the tests of `simplify` share: running a model as written, and the promises to check."""

import numpy as np
import onnxruntime

from onnx_typed import Graph, ModelProto, Op, check


def session(model):
    """With no optimizations, which have faults and roundings of their own."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    # It would sum in another order with a matrix that has become constant.
    options.add_session_config_entry("session.disable_prepacking", "1")
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(model, options, enable_fallback=False)


def assert_same(actual, expected, tolerance=0.0):
    """With no tolerance, even the signs of zeros must agree."""
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    if expected.dtype.kind != "f":
        np.testing.assert_array_equal(actual, expected)
    elif tolerance:
        scale = np.abs(expected[np.isfinite(expected)]).max(initial=1)
        np.testing.assert_allclose(actual, expected, rtol=0, atol=tolerance * scale)
    else:
        np.testing.assert_array_equal(actual, expected)
        zeros = expected == 0
        np.testing.assert_array_equal(np.signbit(actual[zeros]), np.signbit(expected[zeros]))


def interface(graph):
    return [[each.name for each in some] for some in (graph.inputs, graph.outputs)]


def simplified(graph, *feeds, tolerance=0.0):
    """The simplified graph, once it has given the original's results on each feed."""
    result = graph.simplify()
    check(result.model)
    assert interface(result) == interface(graph)
    assert result.simplify() is result
    reread = Graph(ModelProto.parse_from(result.model.to_bytes()))
    assert reread.simplify() is reread
    if feeds:
        before, after = (session(each.model.to_bytes()) for each in (graph, result))
        for feed in feeds:
            for actual, expected in zip(after.run(None, feed), before.run(None, feed), strict=True):
                assert_same(actual, expected, tolerance)
    return result


def kinds(graph):
    """Its operators' names, also those in bodies and functions."""
    return [each.op_type for each in graph.find(Op)]


def floats(*shape, seed=0, dtype=np.float32):
    return np.random.default_rng(seed).normal(size=shape).astype(dtype)
