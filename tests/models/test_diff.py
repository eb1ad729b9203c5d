"""`diff`."""

import math
import random

import numpy as np
import onnx
import pytest

import typedpb
from onnx_models import external_tensor, model_of
from onnx_typed import (
    ModelProto,
    NodeProto,
    TensorProto,
    diff,
    from_numpy,
    load,
    make_attribute,
    numpy_dtype,
    save,
    transform,
    with_metadata,
)
from support import onnx_node_cases
from whole_models import heavy, parsed

MODEL = parsed("""
    <ir_version: 10, opset_import: ["": 21]>
    g (float[n, 2] x) => (float[n, 2] y) <float[2] w = {1, 2}> {
      [add] a = Add(x, w)
      [soft] b = Softmax<axis = 1>(a)
      c = Neg(x)
      y = Mul(b, c)
    }
""")
TANH = NodeProto(op_type="Tanh", input=["x"], output=["t"])


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        (
            lambda m: m.graph.node[0].op_type.set("Sub"),
            "~ graph.node['add'].op_type: 'Add' -> 'Sub'",
        ),
        (lambda m: m.graph.node[0].name.set("sum"), "~ graph.node['add'].name: 'add' -> 'sum'"),
        (lambda m: m.graph.node[2].clear(), "- graph.node['c']: Neg x -> c"),
        (lambda m: m.graph.node.modify(lambda n: [TANH, *n]), "+ graph.node['t']: Tanh x -> t"),
        (
            lambda m: m.graph.node[1].attribute[0].i.set(0),
            "~ graph.node['soft'].attribute['axis'].i: 1 -> 0",
        ),
        (
            lambda m: m.graph.node.modify(lambda n: [n[2], n[0], n[1], n[3]]),
            "~ graph.node: in another order; 'c' now comes before 'add'",
        ),
        (
            lambda m: m.graph.input[0].type.tensor_type.shape.dim[0].dim_value.set(8),
            "~ graph.input['x'].type: float32[n, 2] -> float32[8, 2]",
        ),
        (
            lambda m: m.graph.initializer[0].float_data[1].set(2.5),
            "~ graph.initializer['w']: 1 of 2 values differs, by at most 0.5",
        ),
        (
            lambda m: m.graph.initializer[0].set(from_numpy(np.float32([1, 2]), "w")),
            "~ graph.initializer['w']: the same values, stored in another way",
        ),
        (
            lambda m: m.graph.initializer[0].dims.set([1, 2]),
            "~ graph.initializer['w'].dims: [2] -> [1, 2]",
        ),
        (
            lambda m: m.opset_import[0].version.set(22),
            "~ opset_import['ai.onnx'].version: 21 -> 22",
        ),
        (lambda m: m.doc_string.set("\x1b[2J"), r"+ doc_string: '\x1b[2J'"),
    ],
)
def test_an_edit_is_one_line(edit, line):
    assert str(diff(MODEL, MODEL.update(edit))) == line


def test_the_result_is_a_tuple_of_records():
    assert diff(MODEL, ModelProto.parse_from(MODEL.to_bytes())) == ()
    found = diff(MODEL, with_metadata(MODEL, {"author": "me"}).with_ir_version(11))
    assert str(found).splitlines() == list(map(str, found))
    assert [(d.kind, d.path) for d in found] == [
        ("changed", "ir_version"),
        ("added", "metadata_props['author']"),
    ]
    assert (found[0].before, found[0].after, found[1].before) == (10, 11, None)
    assert found[1].detail == "'me'"


def test_long_values_show_where_they_part():
    a, b = (MODEL.with_doc_string("x" * 1000 + end) for end in "ab")
    assert str(diff(a, b)) == "~ doc_string: from index 1,000, 'a' -> 'b'"


def test_branches_and_functions_are_entered():
    def is_softmax(node):
        return node.op_type == "Softmax"

    edited = transform(heavy(), NodeProto, lambda n: n.clear_attribute() if is_softmax(n) else n)
    assert [d.path for d in diff(heavy(), edited)] == [
        "graph.node['d'].attribute['then_branch'].g.node['t'].attribute['axis']",
        "functions['local.Project'].node['y'].attribute['axis']",
    ]


def weights(a, b):
    *_, found = diff(
        model_of(from_numpy(a, "w"), output=[]), model_of(from_numpy(b, "w"), output=[])
    )
    return found.count, found.largest


@pytest.mark.parametrize("data_type", sorted({*TensorProto.DataType} - {0, 8, 9}))
def test_weights_of_every_type_across_pieces(data_type):
    a = np.ones(300_001).astype(numpy_dtype(data_type))
    b = a.copy()
    other = 2 if data_type == TensorProto.DataType.FLOAT8E8M0 else 0
    b[[0, 131_071, 131_072, -1]] = other
    assert weights(a, b) == (4, 1)


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ([math.nan, math.inf, 1], [math.nan, math.inf, 3], (1, 2)),
        ([0.0], [-0.0], (1, 0)),
        ([2**62], [2**62 + 1], (1, 1)),
        (np.int8([-128]), np.int8([127]), (1, 255)),
        ([True, False], [True, True], (1, 1)),
        (["a", "b"], ["a", "c"], (1, None)),
        (np.float32([1, math.nan, 2049]), np.float16([1, math.nan, 2048]), (1, 1)),
    ],
)
def test_gaps(a, b, expected):
    assert weights(a, b) == expected


def test_a_nan_against_a_number_is_not_hidden():
    count, largest = weights([math.nan, *[0] * 200_000], [0.0, *[0] * 199_999, 5])
    assert count == 2 and math.isnan(largest)


def test_data_that_cannot_be_read_still_differs():
    whole = from_numpy(np.ones(2048, np.float32), "w")
    for other in whole.with_raw_data(b"short"), external_tensor("weights.bin"):
        assert "the data differs" in str(diff(model_of(whole), model_of(other)))


def test_shared_weights_are_not_read(tmp_path):
    save(heavy(), tmp_path / "m.onnx", external_data=True)
    model = load(tmp_path / "m.onnx")
    assert diff(model, heavy()) == ()
    (tmp_path / "m.onnx.data").write_bytes(b"")
    edited = model.update(lambda m: m.graph.initializer[0].doc_string.set("weights"))
    assert len(diff(model, edited)) == 1


def damaged(model, rng):
    """With one field of one message cleared, reversed, repeated or made unknown."""
    messages = []

    def collect(message):
        messages.append(message)
        for field in message.descriptor().fields:
            value = message.get_field(field)
            for child in value if isinstance(value, tuple) else [value]:
                if isinstance(child, typedpb.Message) and child.serialized_size:
                    collect(child)

    collect(model)
    target = rng.choice(messages)
    name = rng.choice(list(target.to_dict()))
    value = getattr(target, name)
    options = [target.copy(**{name: None}), target.parse_from(target.to_bytes() + b"\xa0\x06\x07")]
    if isinstance(value, tuple):
        options += [target.copy(**{name: new}) for new in (value[::-1], value * 2, value[1:])]
    replacement = rng.choice(options)
    return transform(model, type(target), lambda m: replacement if m == target else m)


def test_it_is_empty_exactly_when_the_models_are_equal():
    rng = random.Random(0)
    models = [ModelProto.from_pb(case.model) for case in onnx_node_cases()[::3]]
    nan = NodeProto(attribute=[make_attribute("a", math.nan), make_attribute("b", [0.0, math.nan])])
    for model in [*models, *[heavy().update(lambda m: m.graph.node.append(nan))] * 300]:
        other = ModelProto.parse_from(damaged(model, rng).to_bytes())
        assert bool(diff(model, other)) == bool(diff(other, model)) == (model != other)


def test_other_classes_are_refused():
    with pytest.raises(TypeError, match="from_pb"):
        diff(MODEL, onnx.ModelProto())
