"""Bad graphs, edits and rules get errors that name their cause."""

import numpy as np
import pytest

from graph_tools import TEXT, parse
from onnx_typed import (
    CustomOp,
    Graph,
    GraphProto,
    Input,
    NodeProto,
    make_attribute,
    op,
)


@pytest.mark.parametrize(
    ("rule", "error", "cause"),
    [
        (lambda node: 1 / 0, ZeroDivisionError, "MatMul node 'product'"),
        (lambda node: True, TypeError, r"(?s)not bool.*MatMul node 'product'"),
        (lambda node: [node, node], ValueError, "'product' has 1 outputs, but the rule gave 2"),
        (lambda node: op.Cast(node, to=np.int8), TypeError, r"(?s)float32, not int8.*'product'"),
    ],
)
def test_a_bad_rule_is_reported_with_the_node(graph, rule, error, cause):
    with pytest.raises(error, match=cause):
        graph.rewrite(rule)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda g: g.rename({"p": "s"}), "'s' is taken"),
        (lambda g: g.rename({"p": "q", "s": "q"}), "'q' is taken"),
        (lambda g: g.rename({"idel": "q"}), "did you mean 'idle'"),
        (lambda g: g.add_outputs({"p": -g["s"]}), "'p' is taken"),
        (lambda g: g.add_outputs(["y"]), "two outputs named 'y'"),
        (lambda g: g.replace({"s": op.Neg(g["s"], name="p")}), "'p' is taken"),
        (lambda g: g.replace({"p": Input("x", np.float32, [1])}), "'x' is taken"),
        (lambda g: g.replace({"p": -g["y"]}), "cycle"),
        (lambda g: g.replace({-g["p"]: g["x"]}), "not a value of this graph"),
        (lambda g: g.extract([], ["y"]), "need the input 'x'"),
        (lambda g: g.with_dims({"m": 1}), "no dimension 'm'"),
        (lambda g: g(x=Input("x", np.float32, [1, 3])), r"\['n', 2\], not \[1, 3\]"),
        (
            lambda g: (
                g.replace({"p": CustomOp("A", g["x"], domain="d")})
                .with_outputs({"z": CustomOp("A", g["x"], domain="d")})
                .extract(["z"], ["z"])
            ),
            "not known; declare it",
        ),
    ],
)
def test_a_bad_edit_names_its_cause(graph, edit, cause):
    with pytest.raises(ValueError, match=cause):
        edit(graph)


def test_types_must_agree(graph):
    with pytest.raises(TypeError, match="'w': it must be float32, not float64"):
        graph.replace({"w": np.eye(2)})
    with pytest.raises(TypeError, match=r"'x'.*float32, not int64"):
        graph(x=np.ones((1, 2), np.int64))
    with pytest.raises(TypeError, match="no input 'X'; did you mean 'x'"):
        graph(X=graph["x"])


@pytest.mark.parametrize(
    ("nodes", "cause"),
    [
        ("a = Neg(y) [last] y = Neg(a)", "cycle: Neg node 'last' reads 'a'"),
        ("y = Neg(y)", "cycle"),
        ("value = Neg(x) [last] y = Neg(valeu)", "'last' in graph 'g' reads 'valeu'.*mean 'value'"),
        ("a = Neg(x)", "an output of graph 'g' reads 'y'"),
        ("y = Neg(x) [again] y = Abs(x)", "defines 'y' twice.*'again'"),
        ("x = Neg(x) y = Abs(x)", "defines 'x' twice"),
        ("[odd] y = other.Neg(x)", "no opset of 'other'.*'odd'"),
        ("y = If(x) <then_branch = t () => (r) { r = Neg(q) }>", "in graph 't' reads 'q'"),
        ("y = If(x) <then_branch = t () => (r) { r = Neg(y) }>", "cycle"),
    ],
)
def test_a_bad_graph_names_the_place(nodes, cause):
    graph = parse(f"g (float[1] x) => (float[1] y) {{ {nodes} }}")
    for use in (lambda: graph.ops, graph.sort, graph.prune, lambda: graph.rewrite(print)):
        with pytest.raises(ValueError, match=cause):
            use()


def test_a_long_cycle_is_found_without_recursion(graph):
    nodes = [
        NodeProto(op_type="Neg", input=[f"v{(i + 1) % 5000}"], output=[f"v{i}"])
        for i in range(5000)
    ]
    with pytest.raises(ValueError, match="cycle"):
        Graph(graph.model.update(lambda m: m.graph.node.extend(nodes))).sort()


def test_endless_nesting_is_refused(graph):
    recursive = parse(
        """g (float[1] x) => (float[1] y) { y = local.F(x) }
        <domain: "local", opset_import: ["local": 1]> F (x) => (y) { y = local.F(x) }""",
        imports=', "local": 1',
    )
    with pytest.raises(ValueError, match=r"'F' .* in a circle"):
        recursive.prune()
    body = GraphProto(name="inner")
    for _ in range(400):
        node = NodeProto(op_type="If", attribute=[make_attribute("then_branch", body)])
        body = GraphProto(name="nested", node=[node])
    with pytest.raises(ValueError, match="'nested' is nested more than 100 deep"):
        Graph(graph.model.with_graph(body)).prune()


def test_a_newer_opset_is_read_and_tidied_but_not_written():
    future = parse(TEXT, opset=99)
    assert isinstance(future.prune().rename({"p": "q"})["q"], op.MatMul)
    for write in (
        lambda: future.add_outputs({"z": -future["y"]}),
        lambda: Graph.build(future.outputs),
    ):
        with pytest.raises(ValueError, match="the newest that onnx-typed knows is 29"):
            write()


def test_custom_operators_of_two_versions_do_not_mix():
    x = Input("x", np.float32, [1])
    one, two = (Graph.build({"y": CustomOp("A", x, domain="d", version=n)}) for n in (1, 2))
    with pytest.raises(ValueError, match="A 'y' is of opset 1 of d, and cannot be written in 2"):
        two.with_outputs(one(x=two["y"]))
    assert len(two.with_outputs({"z": CustomOp("B", two["y"], domain="d")}).ops) == 2
