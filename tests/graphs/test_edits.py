"""What each edit does, and what it keeps."""

import gc
import weakref

import numpy as np
import onnx
import pytest

from graph_tools import TEXT, names, numbers, op_types, parse, run
from onnx_models import external_tensor
from onnx_typed import (
    Const,
    CustomOp,
    Graph,
    Input,
    ModelProto,
    NodeProto,
    TensorProto,
    from_numpy,
    infer_shapes,
    load,
    make_value_info,
    op,
    save,
)


def test_what_an_edit_does_not_touch_is_the_same_object(graph):
    marked = NodeProto.parse_from(
        graph.model.graph.node[0].with_doc_string("d").to_bytes() + b"\xa0\x06\x07"
    )
    graph = Graph(
        graph.model.update(lambda m: m.graph.node[0].set(marked)).with_doc_string("model")
    )
    before = graph.model.graph
    after = graph.replace({"s": op.Sub(graph["p"], graph["b"])}).model
    assert [node.op_type for node in after.graph.node] == [
        "MatMul",
        "Sub",
        "Constant",
        "Neg",
        "Mul",
    ]
    assert all(after.graph.node[i] is before.node[i] for i in (0, 2, 3, 4))
    assert after.with_graph(after.graph.with_node(before.node)) == graph.model
    assert graph.rename({"p": "q"}).rename({"q": "p"}) == graph
    assert graph.rewrite(lambda node: None).model is graph.rename({}).model is graph.model
    copied = graph.rewrite(lambda node: node.copy() if isinstance(node, op.MatMul) else None)
    assert copied == graph


def test_outputs(graph):
    more = graph.add_outputs({"total": op.ReduceSum(graph["s"], keepdims=False)}).add_outputs(["p"])
    assert numbers(more, x=[[1, 0]]) == {"y": [[4, 6]], "total": 5, "p": [[1, 2]]}
    fewer = graph.with_outputs(["p"])
    assert op_types(fewer) == ["MatMul", "Neg"] and names(fewer.inputs) == ["x", "b"]
    assert fewer["p"].dims == ("n", 2) and "s" not in names(fewer.model.graph.value_info)
    assert numbers(graph.with_outputs({"y": -graph["y"]}), x=[[1, 0]]) == {"y": [[-4, -6]]}
    declared = make_value_info("z", np.float32, [None, 2])
    assert graph.with_outputs({declared: "s"}).model.graph.output == (declared,)


def test_extract(graph):
    part = graph.extract(["p"], ["y"])
    onnx.checker.check_model(part.model.to_bytes(), full_check=True)
    assert names(part.inputs) == ["p", "b"] and op_types(part) == ["Add", "Constant", "Mul"]
    assert numbers(part, p=[[1, 2]]) == {"y": [[4, 6]]}
    assert names(graph.extract(["x"], ["p"]).inputs) == ["x"]
    assert numbers(graph.extract(["w", "x"], ["p"]), x=[[1, 0]], w=[[5, 6], [0, 0]]) == {
        "p": [[5, 6]]
    }
    halves = parse(
        "g (float[2] x) => (float[1] y) { a, b = Split<num_outputs=2>(x) y = Sub(a, b) }"
    )
    assert numbers(halves.extract(["x", "a"], ["y"]), x=[1, 2], a=[10]) == {"y": [8]}


def test_extract_needs_no_unused_input_and_declares_a_rank_that_is_plain():
    graph = parse("g (float[2,3] x, float[1] idle) => (float[2,3] y) { t = Neg(x) y = Abs(t) }")
    assert names(graph.extract(["x"], ["y"]).inputs) == ["x"]
    onnx.checker.check_model(graph.extract(["t"], ["y"]).model.to_bytes(), full_check=True)


def test_rename_swaps(graph):
    swapped = graph.rename({"x": "y", graph["y"]: "x", "w": "weight"})
    assert numbers(swapped, y=[[1, 0]]) == {"x": [[4, 6]]} and swapped["weight"].dims == (2, 2)


def test_replace(graph):
    x = graph["x"]
    doubled = graph.replace({"w": graph["w"].array * 2, "two": 3})
    assert numbers(doubled, x=[[1, 0]]) == {"y": [[9, 15]]}
    assert names(doubled.model.graph.initializer) == ["w", "b", "two"]
    assert doubled.model.graph.output == graph.model.graph.output
    raw = graph.replace({x: op.Cast(Input("x", np.uint8, ["n", 2]), to=np.float32) / 2})
    assert names(raw.inputs) == ["x", "b"] and numbers(raw, x=np.uint8([[2, 0]])) == {"y": [[4, 6]]}
    assert names(graph.replace({"s": "p"}).inputs) == ["x"]
    wrapped = graph.replace({"p": -graph["p"]})
    assert numbers(wrapped, x=[[1, 0]]) == {"y": [[0, -2]]} and isinstance(wrapped["p"], op.MatMul)


def test_replacements_read_one_another():
    graph = parse(
        "g (float[1] x, float[1] z) => (float[1] y) { a = Neg(x) b = Neg(a) y = Sub(b, z) }"
    )
    chained = graph.replace({each: each.X * 2 for each in reversed(graph.find(op.Neg))})
    assert numbers(chained, x=[1], z=[0]) == {"y": [4]} and "Neg" not in op_types(chained)
    assert numbers(graph.replace({"x": "z", "z": "x"}), x=[1], z=[5]) == {"y": [4]}
    # A replacement may read what comes later.
    later = parse("g (float[1] x) => (float[1] y, float[1] z) { a = Neg(x) y = Abs(a) z = Exp(x) }")
    assert numbers(later.replace({"a": later["z"] + 1}), x=[0]) == {"y": [2], "z": [1]}


def test_values_of_an_earlier_graph_follow_their_edges(graph):
    p, s = graph["p"], graph["s"]
    edited = graph.rename({"p": "s", "s": "p"}).replace({graph["w"]: np.eye(2, dtype=np.float32)})
    edited = edited.replace({p: -p})
    assert numbers(edited.with_outputs({"z": s + 0}), x=[[1, 0]]) == {"z": [[0, 1]]}
    with pytest.raises(ValueError, match="has since been replaced"):
        edited.add_outputs({"z": p})
    restored = graph.with_outputs([p]).add_outputs([graph["y"]])
    assert (
        numbers(restored, x=[[1, 0]])["y"] == [[4, 6]] and op_types(restored).count("MatMul") == 1
    )


def test_a_value_of_a_twin_graph_is_refused(graph):
    x = Input("x", np.float32, [1])
    for one in (graph, Graph.build({"y": -op.Relu(x, name="p")})):
        twin = Graph(infer_shapes(one.model))
        for value in (one["p"], graph["x"]):
            with pytest.raises(ValueError, match=r"from another graph.*by name"):
                twin.replace({"y": -value})


def test_a_new_input_takes_the_place_of_the_old():
    graph = parse("g (float[1] a, float[1] b, float[1] c) => (float[1] y) { y = Sum(a, b, c) }")
    new = {old: Input(name, np.float32, [1]) for old, name in ("cc", "bz", "aa")}
    assert names(graph.replace(new).inputs) == ["a", "z", "c"]


def test_values_that_were_built_belong_to_their_graph():
    x = Input("x", np.float32, [1])
    net = Graph.build({"y": -(hidden := op.Relu(x))})
    assert net["x"] == x and hidden in net and names(net.users(hidden)) == ["y"]
    edited = net.replace({hidden: hidden + x}).add_outputs({"z": x * 3})
    assert numbers(edited, x=[2]) == {"y": [-4], "z": [6]}
    assert numbers(net.replace({x: x + 1}), x=[2]) == {"y": [-3]}


def test_rules_see_each_operator_once_with_earlier_replacements():
    graph = parse("g (float[1] x) => (float[1] y) { a = Neg(x) b = Neg(a) c = Neg(b) y = Abs(c) }")
    seen = []

    def watch(node):
        seen.append((node.name, type(node.inputs[0]).__name__, len(graph.users(node))))

    def double(node):
        return node.X * 2 if isinstance(node, op.Neg) else None

    assert numbers(graph.rewrite(watch, double), x=[1]) == {"y": [8]}
    assert seen == [("a", "Input", 1), ("b", "Mul", 1), ("c", "Mul", 1), ("y", "Mul", 0)]


def test_a_rule_gives_one_value_for_each_output():
    graph = parse(
        """g (float[3] x) => (float[1] v, int64[1] i) <int64[1] k = {1}> { v, i = TopK(x, k) }"""
    )
    for rule, expected in [
        (lambda node: node.copy(largest=False), {"v": [1], "i": [0]}),
        (lambda node: [None, np.int64([7])], {"v": [3], "i": [7]}),
    ]:
        assert numbers(graph.rewrite(rule), x=[1, 3, 2]) == expected
    with pytest.raises(ValueError, match=r"TopK node .* has 2 outputs, but the rule gave 1"):
        graph.rewrite(lambda node: node.X)


def test_a_rule_can_inline_a_branch():
    graph = parse("""g (float[1] x) => (float[1] y) <bool c = {1}> {
        y = If(c) <then_branch = t () => (float[1] r) <float[1] w = {3}> {
                       s = Neg(x) r = Mul(s, w) },
                   else_branch = e () => (float[1] r) { r = Abs(x) }> }""")

    def rule(node):
        match node:
            case op.If(Const(array)):
                return (node.then_branch if array else node.else_branch).outputs
            case op.Neg(x):
                return x + 1

    inlined = graph.rewrite(rule)
    assert op_types(inlined) == ["Add", "Mul"] and numbers(inlined, x=[1]) == {"y": [6]}
    # A body is a graph, and can be edited as one.
    node = graph["y"]
    edited = node.then_branch.replace({"w": [5]}).replace({"s": graph["x"] * 2})
    assert numbers(graph.replace({node: node.copy(then_branch=edited)}), x=[1]) == {"y": [10]}


def test_a_refusal_in_an_edit_points_to_convert_opset():
    with pytest.raises(ValueError, match="20 to 29: use convert_opset on the model first"):
        parse(TEXT, 13).rewrite(lambda node: op.Gelu(node))


def test_opset_imports_follow_what_is_used(graph):
    fused = graph.replace({"s": CustomOp("Gelu", graph["s"], domain="com.microsoft")})
    assert [each.domain for each in fused.model.opset_import] == ["", "com.microsoft"]
    assert run(fused, x=[[10, 0]])["y"].tolist() == [[22, 42]]
    (gelu,) = fused.find(CustomOp)
    assert gelu.elem_type is TensorProto.DataType.FLOAT
    assert fused.replace({gelu: gelu.inputs[0]}).model.opset_import == graph.model.opset_import


def test_other_fields_that_hold_names_follow(graph):
    proto = onnx.load_from_string(graph.model.to_bytes())
    note = proto.graph.quantization_annotation.add(tensor_name="p")
    note.quant_parameter_tensor_names.add(key="SCALE_TENSOR", value="scale")
    proto.graph.initializer.append(onnx.numpy_helper.from_array(np.float32(1), "scale"))
    proto.graph.node[0].device_configurations.add().sharding_spec.add(tensor_name="p")
    proto.training_info.add().update_binding.add(key="w", value="new_w")
    graph = Graph(ModelProto.from_pb(proto))
    edited = graph.rename({"p": "q", "scale": "step"}).prune().model.graph
    (note,) = edited.quantization_annotation
    assert (note.tensor_name, note.quant_parameter_tensor_names[0].value) == ("q", "step")
    assert edited.node[0].device_configurations[0].sharding_spec[0].tensor_name == "q"
    assert "step" in names(edited.initializer)
    with pytest.raises(ValueError, match="'w' must keep its name"):
        graph.rename({"w": "v"})


def test_no_edit_reads_a_weight(tmp_path):
    x = Input("x", np.float32, [1, 64])
    w = Const(np.ones((64, 64), np.float32), name="w")
    save(Graph.build({"y": op.Relu(x @ w)}).model, tmp_path / "m.onnx", external_data=True)
    (tmp_path / "m.onnx.data").unlink()
    graph = Graph(load(tmp_path / "m.onnx"))

    def rule(node):
        match node:
            case op.MatMul(a, Const() as w):
                return op.Gemm(a, w)

    edited = graph.rewrite(rule).rename({"w": "v"}).prune().sort().extract(["x"], ["y"])
    merged = Graph.build(edited(x=graph(x=x)["y"]))
    (weight,) = merged.find(Const)
    assert weight.dims == (64, 64)
    with pytest.raises(FileNotFoundError):
        _ = weight.array


def test_comparing_shapes_reads_no_side_file(graph):
    shape = external_tensor("missing", "shape", [2]).with_data_type(TensorProto.DataType.INT64)
    graph = Graph.build({"y": op.Reshape(graph["x"], shape)})
    assert op_types(graph.rewrite(lambda node: node.copy())) == ["Reshape"]


def test_an_edited_graph_does_not_keep_the_old_weights(graph):
    weights = [from_numpy(np.ones((2, 2), np.float32), "w")]
    graph = Graph(graph.model.update(lambda m: m.graph.initializer[0].set(weights[0])))
    old = weakref.ref(weights.pop())
    gc.collect()
    collections = gc.get_stats()[2]["collections"]
    graph = graph.rewrite(lambda n: n.copy(B=n.B.array * 2) if isinstance(n, op.MatMul) else None)
    assert old() is None and gc.get_stats()[2]["collections"] == collections


def test_a_replacement_in_a_built_graph_follows_what_it_reads():
    x = Input("x", np.float32, [2])
    early, late = op.Relu(x), op.Abs(x)
    edited = Graph.build({"y": -early, "z": late}).replace({early: late * 2})
    assert numbers(edited, x=[1, -2]) == {"y": [-2, -4], "z": [1, 2]}
