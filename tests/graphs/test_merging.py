"""Values and functions of one model, brought into another."""

import numpy as np
import pytest

from graph_tools import numbers, op_types, parse, run
from onnx_typed import Graph, Input, SparseTensorProto, from_numpy, op

LOCAL = ', "local": 1'
X = Input("x", np.float32, [1])


def test_two_models_share_a_function_and_differ_in_one_that_it_calls():
    graph = parse(
        """g (float[1] x) => (float[1] y) { y = local.Outer(x) }
        <domain: "local", opset_import: ["local": 1]> Outer (x) => (y) { y = local.Inner(x) }
        <domain: "local", opset_import: ["": 21]> Inner (x) => (y) { y = Neg(x) }""",
        imports=LOCAL,
    )
    other = graph.rewrite(lambda node: node.X * 2 if isinstance(node, op.Neg) else None)
    both = Graph.build({"a": graph(x=X)["y"], "b": other(x=X)["y"]})
    assert numbers(both, x=[3]) == {"a": [-3], "b": [6]}
    assert numbers(graph.add_outputs({"b": other(x=graph["x"])["y"]}), x=[3]) == {
        "y": [-3],
        "b": [6],
    }


def test_a_graph_is_a_body_beside_its_own_values():
    graph = parse("g (float[1] x) => (float[1] y) { t = Neg(x) y = Add(t, t) }")
    rows = Input("rows", np.float32, [2, 1])
    scanned = op.Scan(rows, body=graph, num_scan_inputs=1)
    for whole in (
        Graph.build({"y": graph["y"], "z": scanned}),
        graph.add_outputs({"z": scanned}),
        graph.prune().add_outputs({"z": scanned}),
    ):
        assert numbers(whole, x=[1], rows=[[2], [3]]) == {"y": [-2], "z": [[-4], [-6]]}


def test_a_function_of_another_opset_is_rewritten_for_the_models():
    graph = parse(
        """g (float[1,2,2] x) => (float[1,2,2] y) { y = local.F(x) }
        <domain: "local", opset_import: ["": 11]> F (x) => (y) { y = Sin(x) }""",
        imports=LOCAL,
    )
    rewritten = graph.rewrite(lambda n: op.Softmax(n, axis=1) if isinstance(n, op.Sin) else None)
    assert run(rewritten, x=np.zeros((1, 2, 2), np.float32))["y"].max() == 0.5
    assert graph.prune().model is graph.model


def test_a_function_that_refers_to_its_attribute_moves_to_a_newer_opset():
    graph = parse(
        """g (float[1] x) => (float[1] y) { y = local.F<k = 2.0>(x) }
        <domain: "local", opset_import: ["": 13]>
        F <k> (x) => (y) { c = Constant<value_float: float = @k>() y = Mul(x, c) }""",
        13,
        imports=LOCAL,
    )
    assert numbers(Graph.build(graph(x=X), opset=21), x=[3]) == {"y": [6]}


def test_what_was_copied_in_once_is_not_copied_again():
    graph = parse(
        "g (float[1] x) => (float[1] y) { r = RandomUniformLike(x) a = Neg(r) y = Abs(r) }"
    )
    both = Graph.build([graph["a"]]).add_outputs([graph["y"]])
    assert op_types(both) == ["RandomUniformLike", "Neg", "Abs"]
    assert run(both, x=[0])["y"] > 0


def test_an_old_clip_in_a_function_takes_the_type_of_its_input():
    graph = parse(
        """g (double[1] x) => (double[1] y) { y = local.F(x) }
        <domain: "local", opset_import: ["": 10]> F (x) => (y) { y = Clip<min = 1.0>(x) }""",
        10,
        imports=LOCAL,
    )
    assert numbers(Graph.build(graph.outputs, opset=21), x=np.zeros(1)) == {"y": [1]}


def test_the_mask_of_an_old_dropout_matters_only_if_it_is_used():
    graph = parse("g (float[1] x) => (float[1] y) <float[1] mask> { y, mask = Dropout(x) }", 9, 4)
    for edited in (graph.rewrite(lambda node: node.copy()), Graph.build(graph.outputs)):
        assert numbers(edited, x=[3]) == {"y": [3]}
    with pytest.raises(ValueError, match="mask cannot be float32"):
        Graph.build(graph.add_outputs(["mask"]).outputs, opset=21)


def test_a_sparse_constant_stays_sparse():
    sparse = SparseTensorProto(
        values=from_numpy(np.float32([5]), "w"), indices=from_numpy(np.int64([7])), dims=[100_000]
    )
    model = parse("g (float[1] x) => (float[n] y) { y = Mul(x, w) }").model
    graph = Graph(model.update(lambda m: m.graph.sparse_initializer.append(sparse)))
    merged = Graph.build(graph(x=X))
    assert merged.model.serialized_size < 300 and run(merged, x=[2])["y"].sum() == 10


def test_a_mode_that_was_dropped_keeps_its_opset():
    graph = parse(
        """g (float[1] x, float[0] r, float[1] s) => (float[n] y) {
        y = Resize<coordinate_transformation_mode = "tf_half_pixel_for_nn">(x, r, s) }""",
        11,
    )
    assert Graph.build(graph.outputs).opset == 12


def test_raising_ir_3_unlists_the_weights_of_bodies_too():
    graph = parse(
        """g (float[1] x, bool c) => (float[1] y) {
            y = If(c) <then_branch = t (float[1] w = {2}) => (float[1] r) { r = Mul(x, w) },
                       else_branch = e () => (float[1] r) { r = Neg(x) }> }""",
        8,
        3,
    )
    edited = graph.replace({"x": graph["x"] + 1})
    assert edited.model.ir_version == 4 and numbers(edited, x=[2], c=True) == {"y": [6]}
