"""`convert_opset`, against onnxruntime, onnx's checker and onnx's own converter."""

from collections import Counter

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

from node_conversions import by_onnx, by_us, cases, verdict
from onnx_models import session
from onnx_typed import (
    AttributeProto,
    FunctionProto,
    Graph,
    GraphProto,
    ModelProto,
    NodeProto,
    TensorProto,
    TensorShapeProto,
    TrainingInfoProto,
    ValueInfoProto,
    convert_opset,
    from_numpy,
    iter_nodes,
    iter_tensors,
    load,
    transform,
    with_metadata,
)
from support import download
from whole_models import heavy, parsed

X = np.random.default_rng(0).normal(size=(3, 32)).astype(np.float32)


def assert_same_numbers(old, new, **inputs):
    onnx.checker.check_model(new.to_bytes(), full_check=True)
    expected, found = (session(model.to_bytes()).run(None, inputs) for model in (old, new))
    for one, other in zip(found, expected, strict=True):
        np.testing.assert_allclose(one, other, rtol=1e-5, atol=1e-6, strict=True)


def at(opset, text):
    return parsed(f'<ir_version: 8, opset_import: ["": {opset}, "com.microsoft": 1]> {text}')


def op_types(model):
    return [node.op_type for node in iter_nodes(model)]


@pytest.mark.parametrize(
    ("version", "step"),
    [
        (13, 13),
        (21, 17),
        *(pytest.param(v, 1, marks=pytest.mark.slow) for v in (7, 9, 11, 13, 17, 21, 26, 29)),
    ],
)
def test_more_node_tests_convert_than_with_onnx_and_none_differs(version, step):
    chosen = [case for case in cases()[::step] if case.model.opset_import[0].version != version]
    ours = {case.name: verdict(case, by_us(case.model, version)) for case in chosen}
    theirs = Counter(verdict(case, by_onnx(case.model, version)) for case in chosen)
    counts = Counter(ours.values())
    print(f"opset {version}: ours {dict(counts)}, onnx's {dict(theirs)}")
    assert [name for name, each in ours.items() if each in ("different", "invalid")] == []
    # Nearly all can go up to the newest, so there is little to gain there.
    assert counts["right"] >= theirs["right"] + (version < 26)


@pytest.mark.download
@pytest.mark.parametrize("version", [10, 21])
def test_a_real_model_gives_the_same_numbers(version):
    model = load(download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    ids = np.array([[101, 7592, 2088, 102]])
    feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    assert_same_numbers(model, convert_opset(model, version), **feed)


def test_nodes_that_need_no_other_form_keep_their_bytes():
    model = at(
        11,
        """g (float[3, 32] x) => (float[3, 1] y) {
          two = Constant<value = float {2}>()
          wide = Cast<to = 11>(x)
          back = Cast<to = 1>(wide)
          power = Pow(back, two)
          unused = Transpose(x)
          soft = Softmax<axis = -1>(power)
          [total] y = ReduceMax<axes = [1]>(soft)
        }""",
    )
    result = convert_opset(model, 21)
    assert result.graph.node[:-1] == model.graph.node[:-1]
    last = result.graph.node[-1]
    assert (last.name, last.input, last.output) == ("total", ("soft", "total.axes"), ("y",))
    assert not result.graph.value_info and result.graph.output == model.graph.output
    assert convert_opset(result, 11).graph == model.graph


def test_branches_and_functions_are_converted_and_weights_are_shared():
    model = heavy()
    result = convert_opset(model, 21)
    assert (result.ir_version, result.functions[0].opset_import[0].version) == (10, 21)
    assert_same_numbers(model, result, x=X, c=np.array(True))
    assert set(map(id, iter_tensors(result))) == set(map(id, iter_tensors(model)))


def test_metadata_and_unknown_fields_are_kept():
    unknown = NodeProto.parse_from(b"\xa0\x06\x07").unknown_fields
    model = heavy(13).update(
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


def test_a_reference_stays_if_no_call_needs_another_form():
    model = with_function("y = Softmax<axis: int = @a>(x)", "<a>", "<a = 1>")
    assert_same_numbers(model, convert_opset(model, 21), x=X)


@pytest.mark.parametrize(
    ("body", "call"),
    [("Softmax<axis: int = @a>", "<a = 0>"), ("ReduceSum<axes: ints = @a>", "<a = [0]>")],
)
def test_a_form_that_depends_on_a_reference_needs_inlining(body, call):
    model = with_function(f"y = {body}(x)", "<a>", call)
    with pytest.raises(ValueError, match=r"in function 'F'.*Graph.inline"):
        convert_opset(model, 21)
    assert_same_numbers(model, convert_opset(Graph(model).inline().model, 21), x=X)


def called_twice(opset, body, one, other):
    return parsed(f"""
        <ir_version: 8, opset_import: ["": {opset}, "local": 1]>
        g ({one}[3, 32] a, {other}[3, 32] b) => ({one}[3, 32] c, {other}[3, 32] d) {{
          c = local.Outer(a)
          d = local.F(b)
        }}
        <domain: "local", opset_import: ["": {opset}]> F (x) => (y) {{ y = {body}(x) }}
        <domain: "local", opset_import: ["local": 1]> Outer (x) => (y) {{ y = local.F(x) }}
    """)


def test_a_function_is_written_for_the_types_that_it_is_called_with():
    clip, half = "Clip<min = 0.0, max = 0.5>", X.astype(np.float16)
    model = called_twice(9, clip, "float16", "float16")
    assert_same_numbers(model, convert_opset(model, 13), a=half, b=-half)
    mixed = called_twice(9, clip, "float16", "float")
    assert_same_numbers(mixed, convert_opset(mixed, 15), a=half, b=X)
    with pytest.raises(ValueError, match=r"in function 'F'.*element type, which is not known"):
        convert_opset(mixed, 13)
    with pytest.raises(ValueError, match=r"in function 'F'.*cannot be int32"):
        convert_opset(called_twice(14, "Relu", "int32", "float"), 13)


def test_a_custom_operators_graphs_are_converted():
    model = heavy().update(lambda m: m.graph.node[3].domain.set("local"))
    assert "Flatten" in op_types(convert_opset(model, 13).graph.node[3].attribute[0].g)


def test_a_training_graph_must_need_no_change():
    model = heavy().add_training_info(TrainingInfoProto(algorithm=heavy().graph))
    with pytest.raises(ValueError, match="a training graph"):
        convert_opset(model, 13)
    assert convert_opset(model, 11).training_info == model.training_info


def test_an_operator_that_onnxruntime_adds_is_left_alone():
    model = at(
        17,
        """g (float[3, 32] x, float[32] s) => (float[3, 1] y) {
          n = SimplifiedLayerNormalization<epsilon = 1e-5>(x, s)
          y = ReduceMean<axes = [1]>(n)
        }""",
    )
    result, feed = convert_opset(model, 21), {"x": X, "s": X[0]}
    assert result.graph.node[0] == model.graph.node[0]
    assert np.array_equal(*(session(m.to_bytes()).run(None, feed) for m in (model, result)))


WEIGHTS = """<float[4] smaller = {1, 1, 0.6, 0.7}, float[4] larger = {1, 1, 2, 2.5},
  float[2] pair = {1, 2}, float[6] row = {1, 2, 3, 4, 5, 6}, int64[1, 1, 1, 2] places = {3, 0},
  float[1, 1, 1, 2] updates = {7, 8}, int64 three = {3}, int64[1] one = {1}, int64[1] last = {-1},
  float[4, 1, 3, 1] kernel = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}>"""


def one_node(opset, body, output="float[?, ?, ?, ?]"):
    return at(opset, f"g (float[n, 4, 4, 6] x) => ({output} y) {WEIGHTS} {{ {body} }}")


@pytest.mark.parametrize(
    ("source", "target", "body"),
    [
        *(
            (source, target, f"y = {name}<axis = {axis}>(x)")
            for name in ("Softmax", "LogSoftmax", "Hardmax")
            for source, target, axis in [(13, 12, 1), (13, 9, -2), (11, 13, 2), (9, 21, 0)]
        ),
        (7, 10, "y = Upsample<scales = [1.0, 1.0, 2.0, 2.5]>(x)"),
        (7, 13, 'y = Upsample<scales = [1.0, 1.0, 2.0, 2.5], mode = "linear">(x)'),
        (9, 10, "s = Abs(larger) y = Upsample(x, s)"),
        (9, 21, "s = Abs(larger) y = Upsample(x, s)"),
        (9, 18, "y = Scatter<axis = 3>(x, places, updates)"),
        (18, 9, "y = ScatterElements<axis = 3>(x, places, updates)"),
        (10, 21, "y = Resize(x, larger)"),
        (10, 21, 'y = Resize<mode = "linear">(x, smaller)'),
        (10, 13, 'y = ConvTranspose<auto_pad = "SAME_UPPER", strides = [2, 1]>(x, kernel)'),
        (17, 11, "y = LayerNormalization(x, row, row)"),
        (
            17,
            7,
            "far = Exp(row) shifted = Add(x, far) y = LayerNormalization<axis = 1>(shifted, row)",
        ),
        (20, 13, "y = Gelu(x)"),
        (20, 11, 'y = Gelu<approximate = "tanh">(x)'),
        (23, 13, "y = RMSNormalization(x, row)"),
        (14, 13, "y = HardSwish(x)"),
        (11, 17, "y = LayerNormalization(x, row, row)"),
        (13, 11, "i = Cast<to = 7>(x) a = Max(i, last) b = Min(a, one, i) y = Cast<to = 1>(b)"),
        (21, 13, "s = Shape(x) y = ConstantOfShape(s)"),
        (21, 9, "s = Shape<start = -1>(x) f = CastLike(s, x) y = Add(x, f)"),
        (18, 17, "a, y = Split<num_outputs = 2, axis = 3>(x)"),
        (18, 17, "a, y = Split<num_outputs = 2>(x)"),
        (18, 11, "a = Constant<value_ints = [1]>() b = Add(a, one) y = ReduceMax(x, b)"),
        (14, 13, "s = Shape(x) y = Reshape<allowzero = 1>(x, s)"),
    ],
)
def test_it_is_written_out_with_the_same_numbers(source, target, body):
    model = one_node(source, body)
    result = convert_opset(model, target)
    assert result.opset_import[0].version == target and result.graph.output == model.graph.output
    x = np.random.default_rng(0).normal(size=(3, 4, 4, 6)).astype(np.float32)
    assert_same_numbers(model, result, x=x)


def test_a_group_normalization_gets_a_scale_for_each_channel():
    model = one_node(18, "y = GroupNormalization<num_groups = 2>(x, pair, pair)")
    x = X.reshape(1, 4, 4, 6)
    groups = x.reshape(2, -1)
    normal = (groups - groups.mean(1, keepdims=True)) / groups.std(1, keepdims=True)
    (found,) = session(convert_opset(model, 21).to_bytes()).run(None, {"x": x})
    np.testing.assert_allclose(found.reshape(2, -1), (normal + 1) * [[1], [2]], atol=1e-4)


@pytest.mark.parametrize(("source", "target", "expected"), [(9, 13, [0, 0, 0]), (13, 9, [0, 0, 1])])
def test_a_negative_class_means_what_it_did(source, target, expected):
    model = at(
        source,
        """g (int64[2] i) => (float[2, 3] y) <int64 depth = {3}, float[2] values = {0, 1}> {
          y = OneHot(i, depth, values)
        }""",
    )
    (found,) = session(convert_opset(model, target).to_bytes()).run(None, {"i": np.array([1, -1])})
    assert found.tolist() == [[0, 1, 0], expected]


@pytest.mark.parametrize(("source", "target", "largest"), [(21, 24, np.nan), (24, 21, 240)])
def test_infinity_is_cast_as_it_was(source, target, largest):
    model = at(
        source,
        "g (float16[4] x) => (float[4] y) { narrow = Cast<to = 18>(x) y = Cast<to = 1>(narrow) }",
    )
    x = np.array([np.inf, -np.inf, 1000, 1.5], np.float16)
    (found,) = session(convert_opset(model, target).to_bytes()).run(None, {"x": x})
    np.testing.assert_array_equal(found, [largest, -largest, 240, 1.5])


@pytest.mark.parametrize(
    ("source", "target", "body", "cause"),
    [
        (10, 21, "y = Resize(x, smaller)", "when it shrinks"),
        (19, 18, "y = AveragePool<kernel_shape = [2, 2], dilations = [2, 2]>(x)", "dilations"),
        (9, 13, "u = com.microsoft.Mystery(x) y = Clip<min = 0.0>(u)", "element type"),
        (9, 13, "y = Affine<alpha = 2.0>(x)", "that opset does not have it"),
        (14, 13, "y = Trilu(x)", "that opset does not have it"),
        (14, 13, "t = Transpose(x) s = Shape(t) y = Reshape<allowzero = 1>(x, s)", "allowzero"),
        (18, 11, "a, y = Split<num_outputs = 2>(x)", "its parts must be equal"),
        (20, 8, "y = Gelu(x)", "in its definition, Erf"),
    ],
)
def test_what_would_differ_is_refused(source, target, body, cause):
    with pytest.raises(
        ValueError, match=f"cannot convert to opset {target}: the .* gives.*{cause}"
    ):
        convert_opset(one_node(source, body), target)


@pytest.mark.parametrize("lengths", ['""', "n"])
def test_a_scan_with_a_batch_axis_is_refused(lengths):
    model = at(
        8,
        f"""g (float[1, 2] s, float[1, 3, 2] x, int64[1] n) => (float[1, 2] y) {{
          y = Scan<num_scan_inputs = 1, body = b (float[2] t, float[2] e) => (float[2] u) {{
            u = Add(t, e)
          }}>({lengths}, s, x)
        }}""",
    )
    with pytest.raises(ValueError, match="the Scan node that gives 'y'"):
        convert_opset(model, 9)


@pytest.mark.parametrize(("source", "target"), [(6, 13), (5, 6), (6, 7), (13, 6), (7, 6)])
def test_opsets_before_7_go_through_onnx(source, target):
    attribute = "<broadcast = 1>" if source < 7 else ""
    model = at(
        source,
        f"g (float[3, 32] x) => (float[3, 32] y) {{ r = Relu(x) y = Add{attribute}(r, w) }}",
    ).update(
        lambda m: m.graph.initializer.append(from_numpy(np.tile(X[:1], (3, 1)), "w")),
        lambda m: m.graph.node[0].modify(lambda node: with_metadata(node, {"kept": "yes"})),
    )
    result = convert_opset(model, target)
    onnx.checker.check_model(result.to_bytes(), full_check=True)
    assert result.opset_import[0].version == target
    assert result.graph.node[0] == model.graph.node[0]
    assert result.graph.initializer == model.graph.initializer
    (found,) = ReferenceEvaluator(result.to_bytes()).run(None, {"x": X})
    assert np.array_equal(found, np.maximum(X, 0) + X[0])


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
        (with_function("y = Trilu(x)", opset=18), 13, ValueError, "Trilu.*function 'F'"),
        (one_node(9, "y = Upsample(x)"), 13, ValueError, "opset 13.*Resize"),
        (heavy(999), 21, ValueError, "no 999"),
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
