"""`convert_opset`, against onnx's converter and onnxruntime."""

import re

import numpy as np
import onnx
import pytest

from onnx_models import session
from onnx_typed import (
    AttributeProto,
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    TensorProto,
    TensorShapeProto,
    TrainingInfoProto,
    ValueInfoProto,
    check,
    convert_opset,
    iter_nodes,
    iter_tensors,
    load,
    transform,
    with_metadata,
)
from support import download, onnx_node_cases
from whole_models import each_real_model, heavy, parsed

X = np.random.default_rng(0).normal(size=(3, 32)).astype(np.float32)


def assert_same_numbers(old, new, **inputs):
    check(new)
    expected, found = (session(model.to_bytes()).run(None, inputs) for model in (old, new))
    np.testing.assert_allclose(found, expected, rtol=1e-6)


def assert_agreement(model, theirs, version):
    try:
        expected = onnx.version_converter.convert_version(theirs, version)
    except (RuntimeError, onnx.version_converter.ConvertError):
        with pytest.raises(ValueError, match=f"cannot convert to opset {version}"):
            convert_opset(model, version)
        return False
    try:
        found = convert_opset(model, version)
    except ValueError as error:
        # onnx only relabels these: see the tests of what is refused.
        assert re.search("'FlexAttention' would have to|Softmax that makes", str(error))
        return False
    assert found.graph == GraphProto.from_pb(expected.graph), theirs.graph.name
    assert [o.version for o in found.opset_import] == [o.version for o in expected.opset_import]
    return True


@pytest.mark.parametrize(
    ("version", "step"),
    [
        (13, 9),
        (26, 7),
        *(pytest.param(v, 1, marks=pytest.mark.slow) for v in (9, 12, 13, 17, 21, 26)),
    ],
)
def test_the_node_tests_agree(version, step):
    cases = [c for c in onnx_node_cases()[::step] if c.model.opset_import[0].domain == ""]
    cases = [c for c in cases if c.model.opset_import[0].version != version]
    converted = [assert_agreement(ModelProto.from_pb(c.model), c.model, version) for c in cases]
    assert sum(converted) > len(cases) / 10


@pytest.mark.download
@each_real_model
def test_real_models_agree(repository):
    path = download(repository, "onnx/model.onnx")
    assert assert_agreement(load(path), onnx.load(path), 21)


def test_branches_and_functions_are_converted_and_weights_are_shared():
    model = heavy()
    result = convert_opset(model, 21)
    assert (result.ir_version, result.functions[0].opset_import[0].version) == (10, 21)
    assert_same_numbers(model, result, x=X, c=np.array(True))
    assert set(map(id, iter_tensors(result))) == set(map(id, iter_tensors(model)))


def test_what_onnx_drops_is_kept():
    unknown = NodeProto.parse_from(b"\xa0\x06\x07").unknown_fields
    model = heavy().update(
        lambda m: m.graph.input[0].type.tensor_type.shape.dim[0].denotation.set("DATA_BATCH"),
        lambda m: m.graph.node[0].name.set("first"),
    )
    classes = ModelProto, GraphProto, FunctionProto, NodeProto, TensorProto, ValueInfoProto
    for cls in classes:
        model = transform(model, cls, lambda m: with_metadata(m, {"kept": "yes"}))
    for cls in *classes, AttributeProto:
        model = transform(model, cls, lambda m: m.copy(doc_string="kept", unknown_fields=unknown))

    def marked(model):
        found = []
        for cls in *classes, AttributeProto, TensorShapeProto.Dimension:
            transform(model, cls, lambda m: found.append(m) or m)
        return [
            (type(m), getattr(m, "metadata_props", ()), getattr(m, "doc_string", ""))
            for m in found
            if m.unknown_fields or getattr(m, "denotation", "")
        ]

    assert marked(convert_opset(model, 21)) == marked(model)


def with_function(body, attributes="", call="", opset=10):
    return parsed(f"""
        <ir_version: 8, opset_import: ["": {opset}, "local": 1]>
        g (float[3, 32] x) => (float[?, ?] y) {{ y = local.F{call}(x) }}
        <domain: "local", opset_import: ["": {opset}]>
        F {attributes} (x) => (y) {{ {body} }}
    """)


def test_a_functions_new_constants_become_nodes():
    model = with_function("y = Pad<pads = [1, 0, 0, 2], value = 3.0>(x)")
    assert_same_numbers(model, convert_opset(model, 18), x=X)


def test_a_functions_references_to_its_attributes_stay():
    model = with_function(
        """
        k = Constant<value: tensor = @k>()
        a = LeakyRelu<alpha: float = @slope>(x)
        b = Mul(a, k)
        y = ReduceSum<axes = [0]>(b)
        """,
        "<slope, k>",
        "<slope = 0.3, k = float {2}>",
    )
    result = convert_opset(model, 21)
    assert_same_numbers(model, result, x=X)
    assert [n for n in iter_nodes(result) if n.op_type == "LeakyRelu"] == [
        model.functions[0].node[1]
    ]


@pytest.mark.parametrize("body", ["Softmax<axis: int = @a>", "ReduceSum<axes: ints = @a>"])
def test_a_conversion_that_depends_on_a_reference_is_refused(body):
    with pytest.raises(ValueError, match=r"in function 'F'.*depends on an attribute"):
        convert_opset(with_function(f"y = {body}(x)", "<a>"), 21)


def test_graphs_that_onnx_would_only_relabel_are_refused():
    model = heavy()
    custom = model.update(lambda m: m.graph.node[3].domain.set("local"))
    with pytest.raises(ValueError, match="graph 'then_branch' of the custom operator 'If'"):
        convert_opset(custom, 13)
    assert convert_opset(heavy(13).with_graph(custom.graph), 14).graph.node[3].domain == "local"
    with pytest.raises(ValueError, match="a training graph"):
        convert_opset(model.add_training_info(TrainingInfoProto(algorithm=model.graph)), 13)


@pytest.mark.parametrize("operator", ["Softmax", "LogSoftmax"])
@pytest.mark.parametrize("version", [10, 12])
def test_softmax_goes_below_opset_13_only_with_the_same_numbers(operator, version):
    def model(axis):
        return parsed(f"""
            <ir_version: 8, opset_import: ["": 14]>
            g (float[3, 4, 8] x) => (float[96] y) <int64[1] shape = {{96}}> {{
              flat = Flatten(x)
              soft = {operator}<axis = {axis}>(flat)
              y = Reshape(soft, shape)
            }}
        """)

    for axis in -1, 1:
        assert_same_numbers(model(axis), convert_opset(model(axis), version), x=X.reshape(3, 4, 8))
    with pytest.raises(ValueError, match=f"the {operator} that makes 'soft' would compute other"):
        convert_opset(model(0), version)


@pytest.mark.parametrize(
    ("opset", "node", "is_refused"),
    [
        (10, "Resize(x, larger)", False),
        (10, 'Resize<mode = "linear">(x, smaller)', False),
        (10, "Resize(x, smaller)", True),
        (18, "GroupNormalization<num_groups = 2>(x, pair, pair)", True),
    ],
)
def test_what_onnx_would_turn_into_something_else_is_refused(opset, node, is_refused):
    model = parsed(f"""
        <ir_version: 8, opset_import: ["": {opset}]>
        g (float[1, 4, 4, 6] x) => (float[?, ?, ?, ?] y)
            <float[4] smaller = {{1, 1, 0.6, 0.7}}, float[2] pair = {{1, 2}}> {{
          larger = Constant<value = float[4] {{1, 1, 1.7, 2.3}}>()
          y = {node}
        }}
    """)
    if is_refused:
        with pytest.raises(ValueError, match="that makes 'y'"):
            convert_opset(model, 21)
    else:
        assert_same_numbers(model, convert_opset(model, 21), x=X.reshape(1, 4, 4, 6))


def test_a_result_is_checked_also_where_outputs_have_no_types():
    model = parsed('<ir_version: 8, opset_import: ["": 14]> g (int32[2] x) => (y) { y = Relu(x) }')
    with pytest.raises(ValueError, match="cannot convert to opset 13"):
        convert_opset(model, 13)


def test_the_same_opset_changes_nothing_and_the_ir_version_never_falls():
    model = parsed(
        '<ir_version: 10, opset_import: ["": 18]> g (float x) => (float y) { y = Neg(x) }'
    )
    assert convert_opset(model, np.int64(18)) == model
    assert convert_opset(model, 13).ir_version == 10


@pytest.mark.parametrize(
    ("model", "version", "error", "cause"),
    [
        (heavy(), 999, ValueError, "no 999"),
        (heavy(), "21", TypeError, "an int as the version"),
        (ModelProto(), 21, ValueError, "no opset_import"),
        (with_function("y = Mish(x)", opset=18), 17, ValueError, "function 'F'.*Mish"),
    ],
)
def test_mistakes_are_named(model, version, error, cause):
    with pytest.raises(error, match=cause) as raised:
        convert_opset(model, version)
    assert "Assertion" not in str(raised.value)


def test_weights_that_ir_3_listed_as_inputs_stay_constants():
    text = '<ir_version: 3, opset_import: ["": 8]>'
    text += " m (float[2] x, float[2] w = {1, 2}) => (float[2] y) { y = Add(x, w) }"
    converted = convert_opset(ModelProto.from_pb(onnx.parser.parse_model(text)), 13)
    assert [each.name for each in converted.graph.input] == ["x"]
    assert [each.name for each in converted.graph.initializer] == ["w"]
