"""A value is one edge: it never changes, and later graphs know it."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from graph_tools import names, numbers, op_types, parse
from onnx_typed import Const, CustomOp, Graph, Input, ModelProto, Op, Value, load, op, save


@pytest.fixture
def g():
    return parse("g (float[2] x) => (float[2] y) { a = Relu(x) y = Neg(a) }")


X = [1, -1]


def test_a_rule_reads_a_name_with_earlier_replacements_in_place(g):
    def rule(node):
        return g["x"] * 10 if node.name == "a" else op.Abs(g["a"])

    replaced = g.replace({"a": g["x"] * 10, "y": op.Abs(g["a"])})
    assert numbers(g.rewrite(rule), x=X) == numbers(replaced, x=X) == {"y": [10, 10]}


def test_a_rule_may_use_a_value_from_before_the_rewrite(g):
    a = g["a"]
    edited = g.rewrite(lambda node: g["x"] * 10 if node == a else op.Abs(a))
    assert numbers(edited, x=X) == {"y": [10, 10]}


def test_a_rule_finds_the_users_of_a_replacement(g):
    seen = []

    def rule(node):
        if isinstance(node, op.Relu):
            return op.Tanh(node.X)
        seen.extend([g.users(node.X), g.users("a"), g.users("x")])

    g.rewrite(rule)
    assert [[each.op_type for each in users] for users in seen] == [["Neg"], ["Neg"], ["Tanh"]]


def test_what_a_rule_was_given_reads_the_same_later():
    graph = parse("g (float[2] x) => (float[2] y) { a = Relu(x) b = Neg(a) y = Abs(b) }")
    kept = []

    def rule(node):
        kept.append(node)
        return {"Relu": op.Tanh, "Neg": op.Exp}.get(node.op_type, lambda _: None)(node.inputs[0])

    graph.rewrite(rule)
    assert list(map(str, kept)) == [
        "op.Relu(Input(name='x'))",
        "op.Neg(op.Tanh(Input(name='x')))",
        "op.Abs(op.Exp(op.Tanh(Input(name='x'))))",
    ]
    assert isinstance(graph["y"].X.X, op.Relu)


@pytest.mark.parametrize("way", ["name", "operator", "result"])
def test_a_rule_returns_a_replacement_that_had_lost_its_users(way):
    graph = parse("""g (float[2] x) => (float[2] y, float[2] z) {
        a = Relu(x) y = Neg(a) z = Abs(x) }""")
    kept = {}

    def rule(node):
        if node.name == "a":
            kept.update(operator=node, result=node * 10)
            return kept["result"]
        if node.name == "y":
            return graph["x"]
        assert graph.users("a") == () and isinstance(graph["a"], op.Mul)
        return (kept | {"name": graph["a"]})[way] + 1

    assert numbers(graph.rewrite(rule), x=X) == {"y": X, "z": [11, 1]}


def test_a_rule_reads_ahead():
    graph = parse("""g (float[2] x) => (float[2] y, float[2] z) {
        a = Relu(x) y = Neg(a) b = Abs(x) z = Neg(b) }""")

    def rule(node):
        return {"a": lambda: graph["z"], "b": lambda: node.X * 10}.get(node.name, lambda: None)()

    assert numbers(graph.rewrite(rule), x=X) == {"y": [10, -10], "z": [-10, 10]}


def test_two_outputs_swap():
    graph = parse("g (float[2] x) => (float[1] y, float[1] z) { y, z = Split<num_outputs=2>(x) }")
    for swapped in (
        graph.replace({"y": "z", "z": "y"}),
        graph.rewrite(lambda node: node.outputs[::-1]),
    ):
        assert numbers(swapped, x=X) == {"y": [-1], "z": [1]}


def test_a_cut_is_the_same_edge(g):
    cut = g["a"]
    part = g.extract([cut], ["y"])
    assert part.inputs == (cut,) and part.users(cut) == (g["y"],)
    assert names(part.rename({cut: "hidden"}).inputs) == ["hidden"]
    assert numbers(part.add_outputs({"z": cut * 2}), a=X) == {"y": [-1, 1], "z": [2, -2]}


def test_an_operator_is_written_for_the_graph_that_it_goes_into():
    graph = parse("g (float[2,3] x) => (float[2,3] y) { y = Relu(x) }", opset=11)
    softmax = op.Softmax(graph["y"], axis=1)
    assert op_types(graph.add_outputs({"z": softmax})) == ["Relu", "Softmax"]

    deeper = graph.with_shapes({"x": [2, 3, 4]})
    try:
        result = numbers(deeper.add_outputs({"z": softmax}), x=np.ones((2, 3, 4), np.float32))
    except ValueError as error:
        assert "flattens" in str(error)
    else:
        np.testing.assert_allclose(result["z"], 1 / 3)


def test_an_output_that_comes_back_has_its_new_size():
    graph = parse("g (float[2] x) => (float[2] y, float[2] z) { y = Relu(x) z = Neg(x) }")
    longer = graph.with_outputs(["y"]).with_shapes({"x": [3]}).add_outputs([graph["z"]])
    assert longer["z"].dims == (3,) and numbers(longer, x=[1, 2, 3])["z"] == [-1, -2, -3]


RELATIVES = {
    "itself": (lambda g: g, [-1, 0]),
    "replaced": (lambda g: g.replace({"a": g["x"] * 10}), [-10, 10]),
    "wrapped": (lambda g: g.replace({"a": g["a"] + 1}), [-2, -1]),
    "rewritten": (lambda g: g.rewrite(lambda n: n.X * 3 if n.name == "a" else None), [-3, 3]),
    "renamed": (lambda g: g.rename({"a": "b"}), [-1, 0]),
    "fed": (lambda g: g.replace({"x": g["x"] * 2}), [-2, 0]),
}


@pytest.mark.parametrize("second", RELATIVES)
@pytest.mark.parametrize("first", RELATIVES)
def test_related_graphs_each_give_their_own_result(g, first, second):
    (one, p), (other, q) = RELATIVES[first], RELATIVES[second]
    one, other = one(g)["y"], other(g)["y"]
    assert numbers(Graph.build({"p": one, "q": other}), x=X) == {"p": p, "q": q}
    assert numbers(Graph.build({"p": one - other}), x=X)["p"] == np.subtract(p, q).tolist()
    chosen = op.If(np.False_, then_branch=lambda: [one], else_branch=lambda: [other])
    assert numbers(Graph.build({"q": chosen}), x=X) == {"q": q}


@pytest.mark.parametrize("relative", RELATIVES)
def test_a_value_of_a_later_or_a_sibling_graph_keeps_its_result(g, relative):
    edit, expected = RELATIVES[relative]
    assert numbers(g.add_outputs({"z": edit(g)["y"]}), x=X) == {"y": [-1, 0], "z": expected}
    if relative not in ("itself", "renamed"):
        sibling = g.replace({"a": g["x"] * 7}).add_outputs({"z": edit(g)["y"]})
        assert numbers(sibling, x=X) == {"y": [-7, 7], "z": expected}


def test_a_weight_of_a_sibling_graph_keeps_its_values(graph):
    one, other = (graph.replace({"w": np.eye(2, dtype=np.float32) * k}) for k in (1, 2))
    both = Graph.build({"p": one["p"], "q": other["p"], "r": graph["p"]})
    assert numbers(both, x=[[1, 0]]) == {"p": [[1, 0]], "q": [[2, 0]], "r": [[1, 2]]}


def test_an_input_of_two_sizes_has_one_in_a_graph():
    graph = parse("g (float[n] x) => (float[n] y) { y = Relu(x) }")
    two, three = (graph.with_dims({"n": n})["y"] for n in (2, 3))
    both = Graph.build({"p": two, "q": three})
    assert [each.dims for each in (*both.inputs, *both.outputs)] == [(2,)] * 3
    assert numbers(both, x=X) == {"p": [1, 0], "q": [1, 0]}


@pytest.mark.parametrize("order", [1, -1])
def test_a_part_stands_beside_its_whole(g, order):
    outputs = [("p", g["y"]), ("q", g.extract(["a"], ["y"])["y"])]
    assert numbers(Graph.build(dict(outputs[::order])), x=X, a=[5, 6]) == {
        "p": [-1, 0],
        "q": [-5, -6],
    }


CALLING = """g (float[2] x) => (float[2] y) { y = local.F(x) }
    <domain: "local", opset_import: ["": 21]> F (a) => (b) { b = Neg(a) }"""


def test_calls_of_a_function_before_and_after_its_edit_differ():
    graph = parse(CALLING, imports=', "local": 1')
    edited = graph.rewrite(lambda node: op.Abs(node.X) if node.op_type == "Neg" else None)
    both = Graph.build({"p": graph["y"], "q": edited["y"]})
    assert numbers(both, x=X) == {"p": [-1, 1], "q": [1, 1]}
    assert numbers(graph.add_outputs({"q": edited["y"]}), x=X) == {"y": [-1, 1], "q": [1, 1]}


def test_a_model_gives_the_same_however_it_was_read(tmp_path):
    graph = parse("""g (float[2] x, bool c) => (float[2] y)
        <float[2] u = {1,2}, float[2] v = {1,2}> {
        k = Constant<value = float[2] {1,2}>()
        a = Sum(x, u, v, k)
        y = If(c) <then_branch = t () => (float[2] r) <float[2] w = {1,2}> { r = Add(a, w) },
                   else_branch = e () => (float[2] r) <float[2] w = {1,2}> { r = Mul(a, w) }> }""")
    save(graph.model, tmp_path / "m.onnx")
    data = (tmp_path / "m.onnx").read_bytes()
    models = [graph.model, load(tmp_path / "m.onnx"), ModelProto.parse_from(data)]
    assert len({Graph.build(Graph(model).outputs).model.to_bytes() for model in models}) == 1


def test_a_built_graph_has_its_inputs_in_the_order_that_they_had():
    graph = parse("g (float[2] x, float[2] b) => (float[2] y) { a = Neg(x) y = Add(a, b) }")
    assert names(Graph.build(graph.extract(["a", "b"], ["y"]).outputs).inputs) == ["a", "b"]


def test_threads_give_equal_results(graph):
    def edit(_):
        edited = graph.rewrite(lambda node: op.Tanh(node) * 2 + graph["x"] if node.inputs else None)
        return Graph.build(edited(x=edited["x"] + 1)).model.to_bytes()

    graph = graph.with_outputs({"y": graph["p"]}).prune()
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(edit, range(24)))) == 1


def test_a_pass_copies_operators_without_knowing_their_classes():
    x, flag = Input("x", np.float32, [2]), Input("flag", bool, [])
    other = Input("other", np.float32, [2])
    for node in [
        op.Clip(x, None, 1),
        op.Concat(x, x, x, axis=0),
        op.Split(x, outputs=2),
        op.If(flag, then_branch=lambda: [x], else_branch=lambda: [-x]),
        op.Loop(2, None, x, body=lambda _, keep, state: [keep, -state]),
        CustomOp("Mine", x, None, x, domain="mine", attributes={"a": 1}),
    ]:
        inputs = [other if each == x else each for each in node.inputs]
        copy = node.copy(inputs=inputs, attributes=node.attributes)
        assert type(copy) is type(node) and list(copy.inputs) == inputs
        assert copy.attributes == node.attributes and len(copy.outputs) == len(node.outputs)


def test_a_copy_merges_attributes():
    gemm = op.Gemm(np.eye(2), np.eye(2), alpha=2, beta=3)
    copy = gemm.copy(attributes={"beta": None, "transA": 1})
    assert copy.attributes == {"alpha": 2, "transA": 1} and copy.inputs == gemm.inputs


def matches(value, pattern):
    names = {"value": value, "op": op} | {e.__name__: e for e in (Const, CustomOp, Input, Value)}
    exec(f"match value:\n case {pattern}: found = True\n case _: found = False", names)
    return names["found"]


def test_a_value_is_spelt_as_the_pattern_that_matches_it(graph):
    assert str(graph["y"]) == (
        "op.Mul(op.Add(op.MatMul(Input(name='x'), Const(values=[[1.0, 2.0], [3.0, 4.0]])),"
        " Input(name='b')), Const(values=2.0))"
    )
    x = Input("x", np.float32, [1, 1, 4, 4])
    made = [
        op.Conv(x, np.ones((3, 1, 2, 2), np.float32), strides=[2, 2], auto_pad="VALID"),
        op.Concat(*[x] * 20, axis=0),
        op.LeakyRelu(op.Clip(x, None, 0.1), alpha=1e-5),
        -op.TopK(x, 1).outputs[1],
        op.Cast(CustomOp("Mine", x, None, 1, domain="mine"), to=np.int8),
        op.ReduceMean(op.Relu(-op.Exp(-op.Tanh(x))), [1]),
        op.Constant(value_ints=[1, 2]),
        op.Where(True, x, np.float32("nan")),
        op.If(True, then_branch=lambda: [x], else_branch=lambda: [-x]),
    ]
    built = Graph.build({f"y{number}": each for number, each in enumerate(made)}, opset=13)
    for value in (*made, *built.find(Op), *built.find(Const)):
        assert matches(value, str(value)), str(value)
        assert not matches(op.Abs(x), str(value))


ANNOTATED = "g (float[2] x) => (float[2] y) <float s = {0.5}> { a = Relu(x) y = Neg(a) }"


def annotated():
    model = parse(ANNOTATED, ir_version=11).model.to_builder()
    model.add_configuration_builder().set_name("pair").set_num_devices(2)
    main = model.graph_builder()
    note = main.add_quantization_annotation_builder().set_tensor_name("a")
    note.add_quant_parameter_tensor_names_builder().set_key("SCALE_TENSOR").set_value("s")
    devices = main.node_builder(0).add_device_configurations_builder()
    devices.set_configuration_id("pair").add_sharding_spec_builder().set_tensor_name("x")
    return Graph(model.build())


def test_annotations_and_devices_follow_their_nodes_into_a_merge():
    graph = annotated()
    model = Graph.build(graph(x=graph(x=Input("in", np.float32, [2]))["y"])).model
    relus = [node for node in model.graph.node if node.op_type == "Relu"]
    (scale,) = model.graph.initializer
    assert [
        (each.tensor_name, each.quant_parameter_tensor_names[0].value)
        for each in model.graph.quantization_annotation
    ] == [(node.output[0], scale.name) for node in relus]
    for node in relus:
        assert node.device_configurations[0].sharding_spec[0].tensor_name == node.input[0]
    assert model.configuration == graph.model.configuration and model.ir_version == 11


def test_annotations_follow_their_values_into_a_cut():
    graph = annotated()
    notes = graph.model.graph.quantization_annotation
    for part in (graph.extract(["a"], ["y"]), graph.extract(["x"], ["a"]), graph.prune()):
        assert part.model.graph.quantization_annotation == notes and "s" in part
    for part in (graph.extract(["x"], ["x"]), graph.replace({"a": "x"})):
        assert not part.model.graph.quantization_annotation and "s" not in part
