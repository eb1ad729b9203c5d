"""Nodes that are copied, or written again in another opset or model."""

import contextlib

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

from graph_tools import numbers, op_types, parse
from onnx_typed import CustomOp, Graph, Input, ModelProto, TensorProto, check, op

X = Input("x", np.float32, [2])
LOCAL = ', "local": 1'


@pytest.mark.parametrize("opset", [11, 13, 18, 21, 25])
def test_a_merge_writes_no_trailing_empty_input(opset):
    graph = parse(
        "g (float[1,2] x) => (float y) { a = Squeeze(x) b = Clip(a) y = ReduceSum<keepdims=0>(b) }",
        opset=18,
    )
    merged = Graph.build(graph(x=Input("z", np.float32, [1, 2])), opset=opset)
    assert [len(node.input) for node in merged.model.graph.node] == [1, 1, 1]
    assert numbers(merged, z=[[1, 2]]) == {"y": 3}


def test_a_nan_key_takes_the_opset_that_matches_it():
    encoder = op.LabelEncoder(X, keys_floats=[np.nan, 1], values_int64s=[10, 11])
    assert numbers(Graph.build({"y": encoder}), x=[np.nan, 1]) == {"y": [10, 11]}
    with pytest.raises(ValueError, match="NaN key"):
        Graph.build({"y": encoder}, opset={"ai.onnx.ml": 3})


def test_the_variance_of_narrow_floats_is_right_or_refused():
    y = op.MeanVarianceNormalization(Input("x", np.float16, [4]), axes=[0])
    data = np.float64([300, 301, 302, 303])
    evaluator = ReferenceEvaluator(Graph.build({"y": y}).model.to_bytes())
    (found,) = evaluator.run(None, {"x": data.astype(np.float16)})
    np.testing.assert_allclose(found, (data - data.mean()) / data.std(), 1e-3)
    with pytest.raises(ValueError, match="cast X to float32"):
        Graph.build({"y": y}, opset=21)


def test_a_reference_to_an_attribute_stays_in_its_function():
    graph = parse(
        """
        g (float[2] x) => (float[2] y) { a = local.Leaky<v = 0.5>(x) y = local.Other(a) }
        <domain: "local", opset_import: ["": 21]>
        Leaky <v> (x) => (y) { y = LeakyRelu<alpha: float = @v>(x) }
        <domain: "local", opset_import: ["": 21]> Other (x) => (y) { y = Neg(x) }
        """,
        imports=LOCAL,
    )
    (leaky,) = (each for each in graph.find(CustomOp) if each.op_type == "LeakyRelu")
    (neg,) = graph.find(op.Neg)
    branch = lambda: [leaky.copy(inputs=[X])]  # noqa: E731
    for stray in (
        lambda: Graph.build({"y": leaky.copy(inputs=[X])}),
        lambda: Graph.build({"y": op.LeakyRelu(X, alpha=leaky.attributes["alpha"])}),
        lambda: Graph.build({"y": op.If(True, then_branch=branch, else_branch=branch)}),
        lambda: graph.replace({neg: leaky.copy(inputs=neg.inputs)}),
    ):
        with pytest.raises(ValueError, match="attribute 'v'"):
            stray()
    assert numbers(graph.replace({leaky: leaky.copy()}), x=[-2, 2]) == {"y": [1, -2]}
    fixed = leaky.copy(inputs=[X], attributes={"alpha": 0.25})
    assert numbers(Graph.build({"y": op.Cast(fixed, to=np.float32)}), x=[-4, 1]) == {"y": [-1, 1]}


@pytest.mark.parametrize(
    ("opset", "inputs", "node"),
    [
        (19, "float[1,1,2,2,2] a, float[1,2,2,2,3] b", "GridSample(a, b)"),
        (13, "float[2] a, float[2] b", "Mod(a, b)"),
        (7, "float[2] a, float[1] b", "Max(a, b)"),
        (10, "float[] a, float[] b", "Concat<axis = -1>(a, b)"),
        (10, "float[1,2] a, float[2] b", "Upsample(a, b)"),
        (13, "int8[2] a, int8[2] b", "Add(a, b)"),
        (13, "float16[1,1,2,2] a", "MeanVarianceNormalization<axes = [2]>(a)"),
    ],
)
def test_what_a_model_has_can_be_written_again(opset, inputs, node):
    graph = parse(f"g ({inputs}) => ({inputs.split('[')[0]}[] y) {{ y = {node} }}", opset=opset)
    copied = graph.rewrite(lambda each: each.copy().copy())
    assert copied.model.graph.node[0].input == graph.model.graph.node[0].input
    assert op_types(copied) == op_types(graph) and copied.opset == opset


def test_a_copy_is_excused_only_what_its_node_had():
    text = "g (float[1,1,2,2,2] a, float[1,2,2,2,3] b) => (float[] y) { y = GridSample(a, b) }"
    graph = parse(text, opset=19)
    assert graph.replace({"y": graph["y"].copy(align_corners=True)})["y"].align_corners
    for new in (op.GridSample(graph["a"], graph["b"]), parse(text, opset=20)["y"].copy()):
        with pytest.raises(ValueError, match="four dimensions"):
            Graph.build({"y": new}, opset=19)


def test_a_custom_copy_merges_attributes():
    custom = CustomOp("Mine", X, domain="mine", attributes={"a": 1, "b": 2, "g": lambda: [X]})
    merged = custom.copy(attributes={"b": 3, "c": "new"}).attributes
    assert list(merged) == ["a", "b", "g", "c"] and (merged["a"], merged["b"]) == (1, 3)
    assert merged["g"].outputs == custom.attributes["g"].outputs
    assert custom.copy(attributes={"a": None, "g": 5, "z": None}).attributes == {"b": 2, "g": 5}


def test_a_node_with_the_wrong_number_of_inputs():
    text = "g (float[2] x) => (float[2] y) {{ a = {} y = Neg(a) }}"
    assert parse(text.format("RandomUniform<shape = [2]>(x)"))["a"].elem_type is None
    with pytest.raises(ValueError, match=r"Concat.*lacks its input"):
        Graph.build(parse(text.format("Concat<axis = 0>()")).outputs, opset=9)


@pytest.mark.parametrize("count", [0, 12])
def test_no_operator_trips_over_the_number_of_its_inputs(count):
    for schema in onnx.defs.get_all_schemas():
        node = f"{schema.name}({', '.join(['x'] * count)})"
        for read, written in ((9, 29), (29, 9)) if not schema.domain else ():
            graph = parse(f"g (float[2] x) => (float[2] y) {{ a = {node} y = Neg(a) }}", read)
            assert isinstance(graph["a"].elem_type, TensorProto.DataType | None)
            with contextlib.suppress(ValueError):
                assert schema.name in op_types(Graph.build(graph.outputs, opset=written))


def test_a_constant_of_no_type_that_was_read_can_be_written():
    graph = parse("g () => (float[1] y) <float[1] w = {1}> { y = Identity(w) }", opset=13)
    graph = Graph(graph.model.update(lambda m: m.graph.initializer[0].data_type.set(0)))
    assert graph["w"].elem_type is None
    assert op_types(Graph.build({"z": op.Identity(graph["w"])})) == ["Identity"]


def test_a_new_node_takes_the_opset_that_only_a_function_imports():
    text = """
        <ir_version: 10, opset_import: ["local": 1]>
        g (float[2] x) => (float[2] y) { y = local.Twice(x) }
        <domain: "local", opset_import: ["": 11]> Twice (x) => (y) { y = Add(x, x) }
    """
    graph = Graph(ModelProto.from_pb(onnx.parser.parse_model(text)))
    edited = graph.replace({"y": op.Neg(graph["y"])})
    check(edited.model)
    assert graph.opset == edited.opset == 11 and numbers(edited, x=[1, 2]) == {"y": [-2, -4]}


def test_a_trained_weight_stays_a_weight():
    text = "g (float[2] x) => (float[2] y) <float[2] w = {1, 2}> { y = Mul(x, w) }"
    model = parse(text).model.to_pb()
    training = model.training_info.add()
    algorithm = onnx.parser.parse_graph("t () => (float[2] n) { n = Neg(w) }")
    training.algorithm.ParseFromString(algorithm.SerializeToString())
    training.update_binding.add(key="w", value="n")
    graph = Graph(ModelProto.from_pb(model))
    for edit in (
        lambda: graph.extract(["x", "w"], ["y"]),
        lambda: graph.replace({"w": Input("w", np.float32, [2])}),
        lambda: graph.replace({"w": -graph["x"]}),
    ):
        with pytest.raises(ValueError, match=r"'w'.*training"):
            edit()
    assert numbers(graph.replace({"w": [3, 4]}).extract(["x"], ["y"]), x=[1, 1]) == {"y": [3, 4]}
