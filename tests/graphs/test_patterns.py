"""Patterns on floats and constants."""

import ml_dtypes
import numpy as np
import pytest

from graph_tools import numbers, op_types, parse
from onnx_typed import Const, CustomOp, Graph, Input, load, op, save

X = Input("x", np.float32, [2])


def test_a_float_attribute_matches_as_it_was_written():
    graph = parse(
        """g (float[2] x) => (float[2] y) {
            a = RMSNormalization<epsilon = 1e-5>(x, x)
            b = RMSNormalization(a, x)
            y = RMSNormalization<epsilon = 1e-6>(b, x)
        }""",
        opset=23,
    )

    def matches(node):
        match node:
            case op.RMSNormalization(epsilon=1e-5):
                return True
        return False

    assert list(map(matches, graph.ops)) == [True, True, False]
    assert op.Scaler(X, scale=[0.1, 1e-5]).scale == (0.1, 1e-5)
    assert CustomOp("Mine", attributes={"a": 0.1, "b": [0.3]}).attributes == {"a": 0.1, "b": (0.3,)}


def test_a_float_attribute_keeps_its_bits():
    bits = np.random.default_rng(0).integers(0, 2**32, 5000, np.uint32).view(np.float32)
    # The shortest decimal of the first gives its neighbour if it is read through a double.
    odd = [np.uint32(0x15AE43FD).view(np.float32), 0.0, -0.0, np.inf, 1e-45]
    floats = np.concatenate([np.float32(odd), bits[~np.isnan(bits)]])
    assert np.float32(op.Scaler(X, scale=floats).scale).tobytes() == floats.tobytes()
    read = [op.Elu(X, alpha=each).alpha for each in floats[:50]]
    assert np.float32(read).tobytes() == floats[:50].tobytes()


def test_an_attribute_that_becomes_a_float64_input_keeps_its_number():
    graph = parse("g (double[1] x) => (double[1] y) { y = Clip<max = 0.1>(x) }", opset=10)
    newer = Graph.build(graph.outputs, opset=13)
    assert numbers(newer, x=np.ones(1)) == {"y": [float(np.float32(0.1))]}


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64, ml_dtypes.bfloat16])
def test_values_are_the_shortest_decimals(dtype):
    assert Const(np.array(0.1, dtype)).values == 0.1
    assert Const(np.array([[0.001, -2], [np.inf, 0]], dtype)).values == [[0.001, -2], [np.inf, 0]]


def test_values_are_plain_python():
    given = [3, True, "a", [-1], [[1.5]], []]
    assert repr([Const(each).values for each in given]) == repr(given)
    assert Const(np.array([-2], ml_dtypes.int4)).values == [-2]


def test_constants_match_by_their_values():
    def rule(node):
        match node:
            case op.Pow(a, Const(values=2.0)):
                return a * a
            case op.Reshape(a, Const(values=[-1])):
                return op.Identity(a)

    outputs = {
        "square": op.Pow(X, 2),
        "vector": op.Pow(X, [2, 3]),
        "flat": op.Reshape(X, [-1]),
        "column": op.Reshape(X, [-1, 1]),
    }
    assert op_types(Graph.build(outputs).rewrite(rule)) == ["Mul", "Pow", "Identity", "Reshape"]


def test_a_large_constant_has_no_values_and_is_not_read(tmp_path):
    model = Graph.build({"y": op.Add(X, Const(np.ones((1000, 2), np.float32), "w"))}).model
    save(model, tmp_path / "m.onnx", external_data=True)
    weight = Graph(load(tmp_path / "m.onnx"))["w"]
    (tmp_path / "m.onnx.data").write_bytes(b"")
    assert weight.values is None
    assert Const([0] * 64).values == [0] * 64 and Const([0] * 65).values is None
    assert Const(np.zeros((10**9, 0))).values is None


def test_a_bare_number_in_a_pattern_says_what_to_write():
    with pytest.raises(TypeError, match=r"Const\(values="):
        match op.Pow(X, 2):
            case op.Pow(_, 2.0):
                pass
