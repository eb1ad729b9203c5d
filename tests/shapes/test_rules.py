"""What the rules for layers and data give and refuse, in cases that are worth spelling out."""

import numpy as np
import pytest
from onnx import defs

from onnx_typed import Graph, Input, op
from onnx_typed._shapes.rules import rule_for
from shapes.random_calls import Call, fixed, floats, inferred, model_of
from shapes.real_runs import evaluated, session_as_written


def tensor(*shape, name="x", dtype=np.float32):
    return Input(name, dtype, shape)


def read_and_real(call):
    """The `dims` of a call's first result, and its shape in onnxruntime."""
    model, feed = model_of(call, lambda name, shape: shape)
    real = session_as_written(model.SerializeToString()).run(None, feed)[0].shape
    return inferred(model)[0][1], real


def test_every_operator_has_a_rule_unless_it_runs_a_body():
    without = {each.name for each in defs.get_all_schemas() if not rule_for(each.domain, each.name)}
    assert without == {"If", "Loop", "Scan", "SequenceMap"}


@pytest.mark.parametrize(
    ("call", "real"),
    [
        (Call("Resize", [floats(10), None, fixed([0.7], np.float32)]), (7,)),
        (
            Call(
                "MaxPool", [floats(1, 1, 6)], {"kernel_shape": [1], "strides": [2], "ceil_mode": 1}
            ),
            (1, 1, 3),
        ),
        (Call("MaxPool", [floats(1, 1, 1)], {"kernel_shape": [2], "strides": [2]}), (1, 1, 1)),
        (
            Call(
                "ConvTranspose", [floats(1, 1, 2)] * 2, {"auto_pad": "SAME_UPPER", "strides": [3]}
            ),
            (1, 1, 5),
        ),
    ],
)
def test_a_size_is_unknown_where_onnxruntime_departs_from_the_specification(call, real):
    assert read_and_real(call) == ((*real[:-1], None), real)


def test_opset_22_drops_the_last_window_as_onnxruntime_does():
    attributes = {"kernel_shape": [1], "strides": [2], "ceil_mode": 1}
    assert read_and_real(Call("MaxPool", [floats(1, 1, 6)], attributes, 22)) == ((1, 1, 3),) * 2


def test_a_symbol_is_scaled_only_where_float32_is_exact():
    resized = op.Resize(tensor("a", "b", "c", "d"), scales=[1, 2, 0.5, 0.7])
    assert resized.dims == ("a", "2*b", "c//2", None)


def test_a_convolution_has_an_expression_for_its_size():
    conv = op.Conv(tensor("batch", 3, "h", 32), floats(8, 3, 3, 3), strides=[2, 2], pads=[1] * 4)
    assert conv.dims == ("batch", 8, "(h + 1)//2", 16)


@pytest.mark.parametrize("kernel", [2, 3])
def test_a_stack_of_pools_keeps_a_short_true_size(kernel):
    value = tensor(1, 1, "h")
    for _ in range(6):
        value = op.MaxPool(value, kernel_shape=[kernel], strides=[2], pads=[kernel - 2] * 2)
    assert value.dims[2] == {2: "max(1, h//64)", 3: "(h + 63)//64"}[kernel]
    session = session_as_written(Graph.build({"y": value}).model.to_bytes())
    for h in range(1, 200):
        assert session.run(None, {"x": floats(1, 1, h)})[0].shape == evaluated(value.dims, {"h": h})


def test_attention_keeps_its_symbols():
    query, key = tensor("b", "s", 32, name="q"), tensor("b", "t", 16, name="k")
    past = tensor("b", 2, "p", 8, name="past")
    node = op.Attention(query, key, key, None, past, past, q_num_heads=4, kv_num_heads=2, outputs=4)
    cache = ("b", 2, "p + t", 8)
    assert [each.dims for each in node.outputs] == [
        ("b", "s", 32),
        cache,
        cache,
        ("b", 4, "s", "p + t"),
    ]


def test_a_sequence_keeps_the_shape_of_each_tensor():
    parts = op.SplitToSequence(tensor("n", 5), [2, 3], axis=1)
    longer = op.SequenceInsert(parts, tensor("n", "m", name="y"), 0)
    assert [op.SequenceAt(longer, at).dims for at in range(3)] == [("n", "m"), ("n", 2), ("n", 3)]
    assert op.SequenceAt(longer, tensor(name="i", dtype=np.int64)).dims == ("n", None)
    assert op.ConcatFromSequence(longer, axis=1).dims == ("n", "m + 5")


IMAGE = tensor("batch", 3, 8, 8)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: op.Conv(IMAGE, floats(4, 2, 3, 3)), r"Conv: \[batch, 3, 8, 8\] and .* 3 is not 2"),
        (lambda: op.Conv(IMAGE, floats(4, 3, 9, 9)), "a window of 9 is larger than 8"),
        (lambda: op.Conv(IMAGE, floats(4, 3, 3, 3), pads=[1, 1]), "pads must have 4 values"),
        (lambda: op.MaxPool(IMAGE, kernel_shape=[2]), "kernel_shape must have 2 values"),
        (lambda: op.Resize(IMAGE, scales=[2, 2]), "there must be 4 scales"),
        (lambda: op.Softmax(IMAGE, axis=4), "axis 4 is out of range for rank 4"),
        (lambda: op.LayerNormalization(IMAGE, floats(7)), "8 is not 7"),
        (lambda: op.InstanceNormalization(IMAGE, floats(4), floats(4)), "3 is not 4"),
        (lambda: op.DepthToSpace(IMAGE, blocksize=2), "3, is not a multiple of 4"),
        (lambda: op.TopK(IMAGE, 9), "K is 9, but the axis has only 8"),
        (lambda: op.Einsum(IMAGE, floats(7), equation="abcd,d"), "d is both 8 and 7"),
        (lambda: op.SequenceAt(op.SequenceConstruct(IMAGE), 1), "position 1 is out of range"),
    ],
)
def test_a_mistake_fails_at_the_call(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()
