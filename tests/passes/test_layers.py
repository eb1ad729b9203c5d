"""Factors, biases and padding fold into Conv, ConvTranspose and Gemm."""

import numpy as np
import pytest

from onnx_typed import Const, Graph, Input, op
from simplifying import floats, kinds, simplified

IMAGE = Input("x", np.float32, ["n", 4, 6, 6])
ROWS = Input("x", np.float32, ["n", 4])
LAYERS = {
    "conv": op.Conv(IMAGE, floats(6, 4, 3, 3), pads=[1] * 4),
    "grouped conv": op.Conv(IMAGE, floats(6, 2, 1, 1), floats(6), group=2),
    "transposed": op.ConvTranspose(IMAGE, floats(4, 6, 2, 2), floats(6), strides=[2, 2]),
    "grouped transposed": op.ConvTranspose(IMAGE, floats(4, 3, 2, 2), group=2),
    "gemm": op.Gemm(ROWS, floats(4, 6), floats(6), alpha=0.5, beta=3.0),
    "transposed gemm": op.Gemm(ROWS, floats(6, 4), floats(1, 1), transB=1),
}


def left_of(value, opset=21, **others):
    graph = Graph.build({"y": value, **others}, opset=opset)
    [x] = graph.inputs
    feeds = [{"x": floats(n, *x.dims[1:], seed=n)} for n in (1, 6)]
    return kinds(simplified(graph, *feeds, tolerance=1e-5))


def normalized(value, **attributes):
    scale, bias, mean, spread = (floats(6, seed=seed) for seed in range(4))
    return op.BatchNormalization(value, scale, bias, mean, spread**2, epsilon=0.01, **attributes)


@pytest.mark.parametrize("opset", [7, 12, 21])
@pytest.mark.parametrize("name", LAYERS)
def test_what_follows_a_layer_folds(name, opset):
    layer = LAYERS[name]
    channels = floats(6, *[1] * (len(layer.dims) - 2), seed=9)
    value = (2 + channels * normalized(layer) - channels) / 3
    assert left_of(value, opset) == [layer.op_type]


@pytest.mark.parametrize("name", LAYERS)
def test_a_factor_before_a_layer_folds(name):
    layer = LAYERS[name]
    x, *rest = layer.inputs
    assert left_of(layer.copy(inputs=[x * 3, *rest])) == [layer.op_type]


@pytest.mark.parametrize(
    "change",
    [
        lambda y: y * floats(6),
        lambda y: y + floats(1, 1, 6, 1, 1),
        lambda y: 1 - y,
        lambda y: y / 0.0,
        lambda y: y * 3e38,
        lambda y: y * 1e-42,
        lambda y: y + np.float32("nan"),
        lambda y: y * 2 + y,
        lambda y: normalized(y, training_mode=1),
    ],
)
def test_what_would_change_numbers_stays(change):
    graph = Graph.build({"y": change(LAYERS["conv"])})
    assert kinds(simplified(graph)) == kinds(graph)


def test_a_layer_that_is_an_output_stays():
    assert left_of(LAYERS["conv"] * 2, raw=LAYERS["conv"]) == ["Conv", "Mul"]


def test_a_tied_weight_takes_a_bias_but_no_factor():
    tied = Const(floats(4, 4, 3, 3))
    value = op.Conv(op.Conv(IMAGE, tied) * 2, tied) + 1
    assert left_of(value) == ["Conv", "Mul", "Conv"]


def test_a_quantized_layer_stays():
    weights = op.DequantizeLinear(np.ones((6, 4, 1, 1), np.int8), 0.5)
    assert left_of(normalized(op.Conv(IMAGE, weights)))[-1] == "BatchNormalization"


@pytest.mark.parametrize("opset", [7, 11, 21])
def test_zero_padding_folds(opset):
    padded = op.Pad(IMAGE, [0, 0, 1, 2, 0, 0, 3, 0])
    assert left_of(LAYERS["conv"].copy(X=padded), opset) == ["Conv"]


@pytest.mark.parametrize(
    ("padded", "attributes"),
    [
        (op.Pad(IMAGE, [1, 1], 1.0, [2]), {}),
        (op.Pad(IMAGE, [1, 1], None, [2], mode="reflect"), {}),
        (op.Pad(IMAGE, [1, -1], None, [2]), {}),
        (op.Pad(IMAGE, [1, 1], None, [0]), {}),
        (op.Pad(IMAGE, [1, 1], None, [2]), {"auto_pad": "SAME_UPPER"}),
    ],
)
def test_other_padding_stays(padded, attributes):
    assert left_of(op.Conv(padded, floats(6, 4, 3, 3), **attributes)) == ["Pad", "Conv"]
