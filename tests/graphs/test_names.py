"""The names of new nodes and values, and what a replacement takes over."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from graph_tools import node_names, parse
from onnx_typed import Const, Graph, Input, Op, metadata, op, scope, with_metadata

X = Input("x", np.float32, [2])


def test_every_new_node_has_a_name_of_its_own(graph):
    def branch():
        return [-op.Loop(2, None, -X, body=lambda _, keep, state: [keep, -state])]

    built = Graph.build({"y": op.If(True, then_branch=branch, else_branch=branch), "z": -X})
    merged = Graph.build({"y": graph(x=graph(x=graph["x"])["y"])["y"]})
    grown = built.rewrite(lambda node: -node if isinstance(node, op.Neg) else None)
    for each in (built, merged, grown, Graph.build(built(x=built(x=X)["y"]))):
        names = node_names(each)
        assert all(names) and len(set(names)) == len(names)


def test_scopes_nest_and_prefix_what_has_no_name():
    with scope("layers.3"):
        with scope("mlp"):
            hidden = X * np.float32([1, 2])
        named = op.Relu(hidden, name="kept")
    graph = Graph.build({"y": -named})
    assert node_names(graph) == ["layers.3/mlp/Mul", "layers.3/Relu", "Neg"]
    assert [each.name for each in graph.ops] == ["layers.3/mlp/mul", "kept", "y"]
    assert [each.name for each in graph.find(Const)] == ["layers.3/mlp/Mul.B"]


def test_a_scope_reaches_bodies_calls_and_rules(graph):
    with scope("a"):
        chosen = op.If(True, then_branch=lambda: [-X], else_branch=lambda: [X])
        called = graph(x=graph["x"])["y"]
        rewritten = graph.rewrite(lambda n: op.Tanh(-n) if isinstance(n, op.Add) else None)
    for built in (Graph.build({"y": chosen}), Graph.build({"y": called})):
        assert all(name.startswith("a/") for name in node_names(built)), node_names(built)
    assert {"a/Neg", "a/Tanh"} < set(node_names(rewritten))


def test_a_scope_belongs_to_its_thread_and_ends_with_an_error():
    with ThreadPoolExecutor(1) as pool, scope("mine"):
        elsewhere = pool.submit(op.Relu, X).result()
    with pytest.raises(TypeError), scope("failed"):
        op.Relu(X, X)
    assert node_names(Graph.build({"y": -elsewhere})) == ["Relu", "Neg"]


@pytest.fixture
def exported():
    graph = parse("g (float[2] x) => (float[2] y) { [act] a = Relu(x) [last] y = Neg(a) }")

    def described(node):
        return with_metadata(node.with_doc_string("The gate"), {"source": "model.py:3"})

    return Graph(graph.model.update(lambda m: m.graph.node[0].modify(described)))


EDITS = [
    lambda graph, new: graph.replace({"a": new(graph["a"])}),
    lambda graph, new: graph.rewrite(lambda node: new(node) if node.name == "a" else None),
]


def described(graph):
    return [(node.name, node.doc_string, dict(metadata(node))) for node in graph.model.graph.node]


@pytest.mark.parametrize("edit", EDITS)
def test_a_replacement_takes_over_from_the_node_that_is_gone(exported, edit):
    edited = edit(exported, lambda old: op.Tanh(old.X * np.float32([1, 2])))
    source = {"source": "model.py:3"}
    assert described(edited) == [
        ("act/Mul", "", source),
        ("act", "The gate", source),
        ("last", "", {}),
    ]
    assert [each.name for each in edited.find(Const)] == ["act/Mul.B"]


@pytest.mark.parametrize("edit", EDITS)
def test_a_node_that_stays_keeps_its_name(exported, edit):
    source = {"source": "model.py:3"}
    assert described(edit(exported, op.Tanh))[:2] == [
        ("act", "The gate", source),
        ("act/Tanh", "", source),
    ]


def test_replacing_again_and_again_makes_no_endless_names(exported):
    graph = exported
    for _ in range(200):
        graph = graph.replace({graph.ops[-2]: op.Tanh(graph.ops[-2])})
    assert max(map(len, node_names(graph))) < 200


def test_a_body_keeps_its_names_when_its_operator_is_copied_too():
    graph = parse("""g (float[2] x, bool c) => (float[2] y) {
        [choice] y = If(c) <
            then_branch = t () => (float[2] r) { [one] a = Neg(x) [two] r = Neg(a) },
            else_branch = e () => (float[2] r) { [three] r = Abs(x) }> }""")
    edited = graph.rewrite(lambda node: op.Tanh(node.X) if node.op_type == "Neg" else node.copy())
    assert node_names(edited) == node_names(graph) and len(edited.find(op.Tanh)) == 2
    assert [each.name for each in edited.find(Op)] == ["y", "a", "r", "r"]


def test_a_copy_that_is_wrapped_keeps_its_names():
    graph = parse("""g (float[4] x) => (float[2] y) {
        [cut] a, b = Split<num_outputs = 2>(x)
        [sum] y = Add(a, b)
    }""")

    def in_float64(node):
        inputs = [
            x.input if isinstance(x, op.Cast) else op.Cast(x, to=11)
            for x in node.inputs
            if x is not None
        ]
        return [op.Cast(each, to=1) for each in node.copy(inputs=inputs).outputs]

    assert [(n.name, *n.output) for n in graph.rewrite(in_float64).model.graph.node] == [
        ("cut/Cast", "cast"),
        ("cut", "a", "b"),
        ("sum", "y_1"),
        ("sum/Cast", "y"),
    ]
