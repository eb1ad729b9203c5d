"""`contrib`, against onnxruntime."""

import inspect

import numpy as np
import pytest

from graph_tools import parse, run
from onnx_models import run_python
from onnx_typed import (
    AttributeProto,
    Const,
    CustomOp,
    Graph,
    Input,
    Value,
    contrib,
    op,
    op_to_node,
    save,
)

MICROSOFT = ', "com.microsoft": 1'
X = Input("x", np.float32, ["batch", 1, 16])
CLASSES = [each for name, each in vars(contrib).items() if name[0].isupper()]


def normal(*shape):
    return np.random.default_rng(sum(shape)).standard_normal(shape).astype(np.float32)


def read(body, **options):
    return parse(f"g (float[n,4] x, float[4] b) => (float[n,4] y) {{ {body} }}", **options)


def test_each_operator_of_onnxruntime_has_a_class_with_its_arguments():
    state = pytest.importorskip("onnxruntime.capi.onnxruntime_pybind11_state")
    if pytest.importorskip("onnxruntime").__version__ != "1.32.0":
        pytest.skip("not the onnxruntime that contrib is generated from")
    schemas = [each for each in state.get_all_operator_schema() if each.domain == "com.microsoft"]
    assert len(schemas) == 150
    for schema in schemas:
        cls = getattr(contrib, schema.name)
        names = [name.removesuffix("_") for name in inspect.signature(cls).parameters]
        assert names[: len(schema.inputs)] == [each.name for each in schema.inputs]
        assert set(names[len(schema.inputs) :]) == {*schema.attributes, "outputs", "name"}
        assert issubclass(cls, CustomOp)


def test_each_class_builds_a_node_that_reads_back_as_itself():
    """With inputs of unknown type, and 1 for each number."""
    unknown = CustomOp("Source", domain="unknown")
    samples = {"int": 1, "element type": 1, "float": 1, "string": "", "ints": [1], "strings": ["a"]}
    samples["graph"] = lambda: [op.Neg(X)]
    built = 0
    for cls in CLASSES:
        parameters = inspect.signature(cls).parameters.values()
        variadic = [unknown] * 3 * any(each.kind is each.VAR_POSITIONAL for each in parameters)
        required = [e for e in parameters if e.default is e.empty and e.kind != e.VAR_POSITIONAL]
        inputs = {each.name: unknown for each in required if each.name in cls.__match_args__}
        kinds = dict(
            line.strip().split(": ", 1)
            for line in cls.__doc__.partition("Outputs:")[0].split("\n")
            if ": " in line
        )
        attributes = {e.name: samples[kinds[e.name]] for e in required if e.name not in inputs}
        try:
            if variadic:
                made = cls(*inputs.values(), *variadic, **attributes)
            else:
                made = cls(**inputs, **attributes)
        except ValueError:
            continue  # Its shape rule wants other numbers.
        graph = Graph(Graph.build({"y": made}).model)
        assert graph.find(cls) == (graph["y"],)
        built += 1
    assert built > 0.9 * len(CLASSES)


def test_attributes_and_numbers_take_the_kinds_of_the_schema():
    weights = normal(16, 3)
    for y in (
        contrib.FusedMatMul(X, weights, alpha=2),
        CustomOp("FusedMatMul", X, weights, domain="com.microsoft", attributes={"alpha": 2}),
    ):
        assert y.dims == ("batch", 1, 3) and y.elem_type == X.elem_type
        graph, x = Graph.build({"y": y}), normal(2, 1, 16)
        assert graph.model.graph.node[0].attribute[0].type is AttributeProto.AttributeType.FLOAT
        assert graph.model.graph.initializer[0].name == "FusedMatMul.B"
        np.testing.assert_allclose(run(graph, x=x)["y"], 2 * x @ weights, rtol=1e-4)
    node = op_to_node("", "QuickGelu", [weights], "y", {"alpha": 2}, domain="com.microsoft")
    assert node.attribute[0].f == 2
    assert contrib.BiasGelu(X, [0] * 16).B.elem_type == X.elem_type


def attention(**changes):
    past = normal(1, 1, 3, 16)
    counts = {"num_heads": 1, "kv_num_heads": 1}
    return contrib.GroupQueryAttention(
        X, X, X, past, past, seqlens_k=[3], total_sequence_length=4, **counts, **changes
    )


def test_attention_keeps_the_outputs_that_it_computes_from():
    graph, x = Graph.build({"y": attention()}), normal(1, 1, 16)
    assert [bool(name) for name in graph.model.graph.node[0].output] == [True] * 3
    keys = np.concatenate([normal(1, 1, 3, 16)[0, 0], x[0]])
    scores = np.exp(keys @ x[0, 0] / 4)
    np.testing.assert_allclose(run(graph, x=x)["y"][0, 0], scores / scores.sum() @ keys, rtol=1e-4)
    with pytest.raises(ValueError, match="needs its present too: outputs=3"):
        attention(outputs=1)


def test_optional_outputs_that_nothing_reads_are_empty():
    y, _, _, total = contrib.SkipLayerNormalization(X, X, normal(16), outputs=4).outputs
    graph, x = Graph.build({"y": y, "total": total}), normal(2, 1, 16)
    assert graph.model.graph.node[0].output == ("y", "", "", "total")
    np.testing.assert_array_equal(run(graph, x=x)["total"], x + x)


def test_an_embedding_runs_with_its_default_outputs():
    table, row = normal(5, 4), normal(4)
    y = contrib.EmbedLayerNormalization(
        [[1, 2]], word_embedding=table, position_embedding=table, gamma=row, beta=row
    )
    assert run(Graph.build({"y": y}))["y"].shape == y.dims == (1, 2, 4)


@pytest.mark.parametrize(
    ("cls", "opset"), [(contrib.SimplifiedLayerNormalization, 21), (contrib.LayerNormalization, 16)]
)
def test_operators_of_the_main_domain_take_an_opset_that_has_them(cls, opset):
    graph = Graph.build({"y": cls(X, normal(16))})
    assert [(each.domain, each.version) for each in graph.model.opset_import] == [("", opset)]
    assert run(graph, x=normal(2, 1, 16))["y"].shape == (2, 1, 16)
    assert type(Graph(graph.model)["y"]) is cls and Graph(graph.model)["y"].dims == X.dims


def test_a_name_that_onnx_took_over_is_onnxs_from_then_on():
    assert type(read("y = LayerNormalization(x, b)", opset=17)["y"]) is op.LayerNormalization
    with pytest.raises(ValueError, match="opsets before 17"):
        Graph.build({"y": contrib.LayerNormalization(X, normal(16))}, opset=17)


def test_a_node_that_was_read_matches_its_class_and_custom_op():
    graph = read("y = com.microsoft.FastGelu(x)", imports=MICROSOFT)
    y = graph["y"]
    assert graph.find(contrib.FastGelu) == graph.find(CustomOp) == (y,)
    assert not graph.find(contrib.Gelu)
    match y, y:
        case contrib.FastGelu(x, None), CustomOp("FastGelu", (same,)):
            assert x == same == graph["x"]
        case _:
            pytest.fail("no match")


def test_str_is_a_pattern_that_matches():
    y = contrib.Gelu(attention(scale=0.5))
    assert str(y).startswith("contrib.Gelu(contrib.GroupQueryAttention(Input(name='x'), ")
    names = {"y": y, "contrib": contrib, "Input": Input, "Const": Const, "Value": Value}
    exec(f"match y:\n case {y}: found = True", names)
    assert names["found"]


def test_copy_changes_single_arguments_or_all():
    graph = read("y = com.microsoft.QuickGelu<alpha = 2.0>(x)", imports=MICROSOFT)
    y = graph["y"]
    assert (y.alpha, y.copy(alpha=3).alpha, y.copy(alpha=None).alpha) == (2, 3, 1.702)
    other = y.copy(inputs=[graph["b"]], attributes={"alpha": 1})
    assert type(other) is contrib.QuickGelu and other.dims == (4,) and graph["b"] == other.X
    changed = graph.replace({y: y.copy(alpha=0)})
    assert run(changed, x=[[2] * 4], b=[0] * 4)["y"].tolist() == [[1] * 4]


@pytest.mark.parametrize(
    "node",
    [
        "com.microsoft.Gelu<newer = 1>(x)",
        "com.microsoft.Gelu(x, b)",
        'com.microsoft.QuickGelu<alpha = "1">(x)',
        "com.microsoft.BiasGelu(x)",
        "com.microsoft.Newer(x)",
    ],
)
def test_a_node_that_fits_no_class_is_plain_and_loses_nothing(node):
    graph = read(f"t = {node} y = Neg(t)", imports=MICROSOFT)
    old = graph["t"]
    assert type(old) is CustomOp and old.dims is None
    again = CustomOp(old.op_type, *old.inputs, domain=old.domain, attributes=old.attributes)
    for new in (old.copy(inputs=old.inputs), again):
        written = graph.replace({old: new}).model.graph.node[0]
        assert written.clear_name() == old.node.clear_name()


def test_blocked_operators_have_shapes_but_no_class():
    graph = parse(
        "g (float[n,8,4,4] x) => () { y = com.microsoft.nchwc.GlobalAveragePool(x) }",
        imports=', "com.microsoft.nchwc": 1',
    )
    assert type(graph["y"]) is CustomOp and graph["y"].dims == ("n", 8, 1, 1)


def test_an_operator_with_no_shape_rule_has_its_element_type_and_takes_a_shape():
    y = contrib.SampleOp(X)
    assert (y.elem_type, y.dims) == (X.elem_type, None)
    assert Graph.build({"y": contrib.SampleOp(X, outputs=[X])})["y"].dims == X.dims
    assert (
        contrib.DequantizeWithOrder(
            np.int8([1]), 0.5, to=np.float16, order_input=1, order_output=1
        ).elem_type
        == Const(np.float16(0)).elem_type
    )


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: contrib.Gleu, AttributeError, "did you mean 'Gelu'"),
        (lambda: contrib.BiasGelu(X), TypeError, "BiasGelu needs the input B"),
        (lambda: contrib.Gelu(X, X), TypeError, "got 2 inputs"),
        (lambda: contrib.QuickGelu(X, alhpa=1), TypeError, "did you mean 'alpha'"),
        (lambda: contrib.QuickGelu(X, alpha="1"), TypeError, "attribute alpha"),
        (lambda: contrib.MultiHeadAttention(X), TypeError, "needs the attribute num_heads"),
        (lambda: contrib.Gelu(np.int32([1])), TypeError, "input X cannot be int32"),
        (lambda: contrib.FusedMatMul(X, normal(5, 2)), ValueError, "16 is not 5"),
        (lambda: contrib.Gelu(X, outputs=2), ValueError, "has 1 outputs, not 2"),
        (lambda: contrib.Gelu(X).copy(Y=X), TypeError, "no input or attribute 'Y'"),
        (lambda: CustomOp("Newer", X).copy(X=X), TypeError, "fits no class"),
    ],
)
def test_a_wrong_call_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_contrib_is_loaded_when_a_model_needs_it_and_not_before(tmp_path):
    save(read("y = com.microsoft.Gelu(x)", imports=MICROSOFT).model, tmp_path / "m.onnx")
    program = """
import sys
from onnx_typed import Graph, Input, check, load, op

Graph.build({"y": op.Relu(Input("x", "float32", [1]))}).model
print([name for name in sys.modules if "contrib" in name and "_ops" in name])
print(type(Graph(load(sys.argv[1]))["y"]).__name__, "onnxruntime" in sys.modules)
"""
    assert run_python(program, tmp_path / "m.onnx").split("\n")[:2] == ["[]", "Gelu False"]


def test_find_takes_several_classes_and_keeps_the_order():
    x = Input("x", np.float32, [2])
    graph = Graph.build({"y": op.Relu(op.Neg(contrib.Gelu(op.Relu(x))))})
    found = graph.find((contrib.Gelu, op.Relu))
    assert [each.op_type for each in found] == ["Relu", "Gelu", "Relu"]
    with pytest.raises(TypeError, match="a tuple of operators' classes"):
        graph.find((op.Relu, "Neg"))
