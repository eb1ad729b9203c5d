"""Each way in which an older opset differs, written and read."""

import numpy as np
import pytest

from graph_tools import numbers, parse, run
from onnx_models import session
from onnx_typed import Const, Graph, Input, op
from onnx_typed._ops.quirks import QUIRKS as RULES

X = Input("x", np.float32, [1, 2, 2, 2])
UNKNOWN = Input("x", np.float32, None)
DATA = np.arange(8, dtype=np.float32).reshape(1, 2, 2, 2) - 3
TWO = np.float32([1, 2])

CALLS = {
    "ReduceMean": (7, lambda: op.ReduceMean(X, [1], keepdims=False)),
    "ReduceSum, all": (7, lambda: op.ReduceSum(X, [])),
    "ReduceSum, none": (13, lambda: op.ReduceSum(X, [], noop_with_empty_axes=True)),
    "Squeeze": (7, lambda: op.Squeeze(X, [-4])),
    "Unsqueeze": (7, lambda: op.Unsqueeze(X, [-1, 0])),
    "Split": (7, lambda: op.Split(X, [1, 1], axis=1).outputs[1]),
    "Split, uneven": (7, lambda: op.Split(Const(np.float32([1, 2, 3])), num_outputs=2) + X),
    "Slice": (7, lambda: op.Slice(X, [1], [2], [-1], [1])),
    "Slice, steps": (10, lambda: op.Slice(X, [1], [-3], [1], [-1])),
    "Clip": (7, lambda: op.Clip(X, None, 2)),
    "Clip, computed": (11, lambda: op.Clip(X, op.ReduceMean(X, keepdims=False))),
    "TopK": (7, lambda: op.TopK(X, 1).outputs[1]),
    "TopK, smallest": (11, lambda: op.TopK(X, 1, largest=False)),
    "Dropout": (7, lambda: op.Dropout(X, 0.25, False)),
    "DFT": (17, lambda: op.DFT(X)),
    "Pad": (7, lambda: op.Pad(X, [0, 0, 0, 1] * 2, 9)),
    "Pad, wrap": (19, lambda: op.Pad(X, [0, 0, 0, 1] * 2, mode="wrap")),
    "Softmax": (7, lambda: op.Softmax(X)),
    "Softmax, last": (7, lambda: op.LogSoftmax(X, axis=3)),
    "Softmax, inner": (13, lambda: op.Softmax(X, axis=1)),
    "Resize": (11, lambda: op.Resize(X, sizes=[1, 2, 3, 3], mode="linear")),
    "Resize, asymmetric": (
        10,
        lambda: op.Resize(
            X, scales=[1, 1, 2, 2], mode="linear", coordinate_transformation_mode="asymmetric"
        ),
    ),
    "RoiAlign": (16, lambda: op.RoiAlign(X, [[0, 0, 1, 1]], [0])),
    "GroupNormalization": (21, lambda: op.GroupNormalization(X, TWO, TWO, num_groups=1)),
    "GridSample": (16, lambda: op.GridSample(X, X / 4, mode="cubic")),
    "BatchNormalization": (7, lambda: op.BatchNormalization(X, TWO, TWO, TWO, TWO)),
    "Gemm": (7, lambda: op.Gemm(op.Flatten(X), np.ones((8, 1), np.float32))),
    "Flatten": (7, lambda: op.Flatten(X, axis=-1)),
    "AveragePool": (7, lambda: op.AveragePool(X, kernel_shape=[2, 2], dilations=[1, 1])),
    "Relu of integers": (14, lambda: op.Relu(op.Cast(X, to=np.int32))),
    "Gelu": (20, lambda: op.Gelu(X)),
}


@pytest.mark.parametrize("name", CALLS)
def test_each_opset_gives_the_same_numbers_or_a_refusal(name):
    oldest, make = CALLS[name]
    outputs = {"y": make()}
    expected = run(Graph.build(outputs), x=DATA)["y"]
    for opset in range(7, 22):
        if opset < oldest:
            with pytest.raises(ValueError, match=f"in opset {opset}: .* opsets {oldest} to 29"):
                Graph.build(outputs, opset=opset)
        else:
            graph = Graph.build(outputs, opset=opset)
            np.testing.assert_allclose(run(graph, x=DATA)["y"], expected, 1e-5, 1e-5)
            # What is read there means the same in the newest opset.
            again = Graph.build(graph.outputs, opset=21)
            np.testing.assert_allclose(run(again, x=DATA)["y"], expected, 1e-5, 1e-5)


@pytest.mark.parametrize(
    ("opset", "make", "cause"),
    [
        (12, lambda: op.Softmax(UNKNOWN, axis=3), "flattens"),
        (17, lambda: op.ReduceMean(X, op.Shape(X)), "must be a Const"),
        (10, lambda: op.Unsqueeze(UNKNOWN, [-1]), "rank is unknown"),
        (10, lambda: op.Clip(Input("d", np.float64, [1]), 0.1), "cannot hold 0.1"),
        (12, lambda: op.DequantizeLinear(np.int8([1, 2]), TWO, axis=0), "one scale"),
        (21, lambda: op.Gemm(X, np.ones((2, 2), np.float32)), "must be a matrix"),
        (21, lambda: op.Mod(X, 2), "fmod"),
        (21, lambda: op.HammingWindow(8), "alpha"),
        (21, lambda: op.Upsample(X, [1, 1, 2, 2]), "deprecated.*opsets 7 to 9"),
        (10, lambda: op.OneHot(Input("i", np.int64, [1]), 3, [0, 1]), "negative index"),
        (21, lambda: op.MaxPool(X, kernel_shape=[1, 1], strides=[2, 2], ceil_mode=True), "window"),
        (8, lambda: op.Scan(X, num_scan_inputs=1, body=lambda item: [item]), "batch axis"),
        (7, lambda: op.MaxPool(X, kernel_shape=[1, 1], outputs=2), "2 outputs"),
        (7, lambda: op.Max(X, 0), "broadcast"),
    ],
)
def test_a_refusal_names_the_cause(opset, make, cause):
    value = make()
    with pytest.raises(
        ValueError, match=f"{value.op_type} cannot be written in opset {opset}.*{cause}"
    ):
        Graph.build({"y": value}, opset=opset)


@pytest.mark.parametrize(
    ("make", "opsets", "ir_version"),
    [
        (lambda: op.Relu(X), {"": 21}, 10),
        (lambda: op.Swish(op.RMSNormalization(X, TWO)), {"": 24}, 12),
        (lambda: op.Upsample(X, [1, 1, 2, 2]), {"": 9}, 4),
        (lambda: op.Binarizer(X), {"": 21, "ai.onnx.ml": 3}, 10),
        (
            lambda: op.LabelEncoder(X, keys_tensor=TWO, values_tensor=TWO),
            {"": 21, "ai.onnx.ml": 4},
            10,
        ),
    ],
)
def test_the_default_is_the_oldest_from_21_that_has_all(make, opsets, ir_version):
    model = Graph.build({"y": make()}).model
    assert {each.domain: each.version for each in model.opset_import} == opsets
    assert model.ir_version == ir_version


def test_the_ir_version_is_the_oldest_that_suits():
    assert Graph.build({"y": -X}, opset=7).model.ir_version == 3
    assert Graph.build({"y": X + 1}, opset=7).model.ir_version == 4


def read(opset, text, inputs=""):
    return parse(f"g (float[1,2,2,2] x {inputs}) => (float[a,b,c,d] y) {{ {text} }}", opset, 7)


def test_an_attribute_that_is_now_an_input_reads_as_a_constant():
    graph = read(
        10, "t = ReduceMean<axes=[1]>(x) u = Clip<max=2.0>(t) y = Pad<pads=[0,0,0,0,0,0,0,1]>(u)"
    )
    mean, clip, pad = graph.ops
    assert (
        mean.axes.array.tolist() == [1] and mean.attributes == {} and mean.axes == graph["t"].axes
    )
    assert clip.min is None and clip.max.array.dtype == np.float32 and pad.constant_value is None
    assert graph.users(mean.axes) == (mean,)
    assert run(graph.replace({mean.axes: [2]}), x=DATA)["y"].shape == (1, 2, 1, 3)
    assert read(17, "y = DFT(x)")["y"].axis.array == 1


def test_a_node_reads_with_its_own_opsets_defaults():
    assert read(11, "y = Softmax(x)")["y"].axis == 1 and read(13, "y = Softmax(x)")["y"].axis == -1
    resize = read(10, "y = Resize(x, s)", ", float[4] s")["y"]
    assert (resize.roi, resize.scales.name) == (None, "s")
    assert (resize.coordinate_transformation_mode, resize.nearest_mode) == ("asymmetric", "floor")
    assert (
        read(10, "y = RoiAlign(x, x, x)")["y"].coordinate_transformation_mode == "output_half_pixel"
    )
    assert read(16, "y = GridSample(x, x)")["y"].mode == "linear"
    assert read(16, 'y = GridSample<mode="bicubic">(x, x)')["y"].mode == "cubic"
    assert read(9, "y, a, b, c, d = BatchNormalization(x, x, x, x, x)")["y"].training_mode
    assert read(11, "y, z = Split(x)")["y"].num_outputs == 2


def test_a_copy_keeps_an_old_meaning_and_a_change_does_not_gain_one():
    graph = read(11, "y = Softmax<axis=1>(x)")
    copied = graph.rewrite(lambda node: node.copy(input=node.input + 0))
    assert numbers(copied, x=DATA) == numbers(graph, x=DATA)
    with pytest.raises(ValueError, match="flattens"):
        read(11, "y = Softmax<axis=3>(x)").rewrite(lambda node: node.copy(axis=1))
    with pytest.raises(ValueError, match="flattens"):
        Graph.build({"y": graph["y"].copy()}, opset=13)


def test_an_old_clip_of_float64_has_no_bound_that_it_was_not_given():
    graph = Graph.build({"y": op.Clip(Input("x", np.float64, [1]), 0)}, opset=10)
    assert graph["y"].max.array == np.inf
    old = parse("g (double[1] x) => (double[1] y) { y = Clip<min=0.0>(x) }", 10, 5)
    assert numbers(Graph.build(old.outputs), x=np.array([1e300])) == {"y": [np.finfo("f").max]}


def test_training_batch_normalization_in_an_old_opset():
    y = op.BatchNormalization(X, TWO, TWO, TWO, TWO, training_mode=True)
    old, new = (Graph.build({"y": y}, opset=opset) for opset in (9, 15))
    assert len(old["y"].outputs) == len(old.rewrite(lambda node: node.copy())["y"].outputs) == 5
    np.testing.assert_allclose(
        session(old.model.to_bytes()).run(None, {"x": DATA})[0], run(new, x=DATA)["y"]
    )


def test_the_table_and_the_code_name_the_same_rules():
    classes = [getattr(op, name) for name in dir(op) if name[0] != "_"]
    assert {rule for cls in classes for form in cls._schema.forms for rule in form.rules} == set(
        RULES
    )
