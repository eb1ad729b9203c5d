"""Cases that other libraries have got wrong. onnxruntime says what each model computes."""

import sys

import numpy as np
import pytest

from graph_tools import names, numbers, op_types, parse, run
from onnx_typed import Const, Graph, Input, convert_opset, iter_tensors, op

LOCAL = ', "local": 1'
SHADOWS = """
g (float[1] x, bool c) => (float[1] y, float[1] z, float[1] w) <int64 n = {2}, float[1] one = {1}> {
    y = If(c) <then_branch = t () => (float[1] r) { r = Neg(x) },
               else_branch = e () => (float[1] r) { r = Abs(x) }>
    z = Loop(n, "", one) <body = b (int64 i, bool k, float[1] x) => (bool ko, float[1] xo) {
        ko = Identity(k)
        xo = Add(x, x)
    }>
    w = local.Twice(one)
}
<domain: "local", opset_import: ["": 21]> Twice (x) => (y) { y = Add(x, x) }
"""


def test_a_rename_changes_only_the_captures():
    graph = parse(SHADOWS, imports=LOCAL)
    renamed = graph.rename({"x": "data"})
    assert numbers(renamed, data=[3], c=True) == {"y": [-3], "z": [4], "w": [2]}
    assert renamed.model.graph.node[1:] == graph.model.graph.node[1:]
    assert renamed.model.functions == graph.model.functions
    assert [each.op_type for each in graph.users("x")] == ["Neg", "Abs"]


def test_a_body_never_captures_a_new_name():
    graph = parse(SHADOWS, imports=LOCAL)
    x = graph["x"]
    assert numbers(graph.rename({"x": "r"}), r=[3], c=True)["y"] == [-3]
    assert numbers(graph.replace({x: op.Mul(x, 2, name="r")}), x=[3], c=True)["y"] == [-6]
    assert numbers(graph.replace({x: Input("r", np.float32, [1])}), r=[5], c=True)["y"] == [-5]
    # The loop has its own x, and is to read the outer one too.
    add = next(each for each in graph.find(op.Add) if each.name == "xo")
    assert numbers(graph.replace({add: add + x}), x=[3], c=True)["z"] == [13]


def test_what_only_a_branch_uses_stays():
    graph = parse(
        """
        g (float[1] x, bool c) => (float[1] y, float[1] other)
            <float[1] w = {5}, float[1] unused = {0}> {
            h = Relu(x)
            t = Neg(h)
            dead = local.Dead(x)
            other = Abs(x)
            y = If(c) <then_branch = t () => (float[1] r) { s = Mul(t, w) r = local.Twice(s) },
                       else_branch = e () => (float[1] r) { idle = Abs(h) r = Identity(h) }>
        }
        <domain: "local", opset_import: ["": 21]> Twice (x) => (y) { y = Add(x, x) }
        <domain: "local", opset_import: ["": 21]> Dead (x) => (y) { y = Add(x, x) }
        """,
        imports=LOCAL,
    )
    pruned, part = graph.prune(), graph.extract(["h", "c"], ["y"])
    assert numbers(pruned, x=[2], c=True)["y"] == numbers(part, h=[2], c=True)["y"] == [-20]
    assert op_types(pruned) == ["Relu", "Neg", "Abs", "If"] and op_types(part) == ["Neg", "If"]
    for each in (pruned, part):
        assert names(each.model.functions) == ["Twice"] and names(each.model.graph.initializer) == [
            "w"
        ]
        assert op_types(each["y"].else_branch) == ["Identity"]


def test_sort_puts_a_captured_value_first():
    graph = parse("""
        g (float[1] x, bool c) => (float[1] y) {
            a = Abs(x)
            y = If(c) <then_branch = t () => (float[1] r) { r = Neg(u) u = Neg(t) },
                       else_branch = e () => (float[1] r) { s = Abs(a) r = Abs(s) }>
            t = Relu(s)
            s = Identity(x)
        }""")
    ordered = graph.sort()
    assert op_types(ordered) == ["Abs", "Identity", "Relu", "If"]
    assert numbers(ordered, x=[2], c=True) == {"y": [2]}
    assert ordered.sort().model is ordered.model


def test_training_batch_normalization_keeps_its_unused_outputs():
    graph = parse(
        """g (float[2,1] x) => (float[2,1] y) <float[1] one = {1}, float[1] zero = {0}> {
            t, a, b, c, d = BatchNormalization<epsilon = 0.0>(x, one, zero, zero, one)
            y = Identity(t)
        }""",
        opset=9,
    )
    applied = Graph.build(graph(x=Input("x", np.float32, [2, 1])), opset=9)
    for edited in (graph.prune(), graph.extract(["x"], ["y"]), applied):
        assert len(edited.model.graph.node[0].output) == 5
        assert numbers(edited, x=[[1], [3]]) == numbers(graph, x=[[1], [3]]) != {"y": [[1], [3]]}


def test_the_interface_keeps_its_names():
    graph = parse(
        "g (float[1] x, float[1] z) => (float[1] y, float[1] x) { t = Neg(z) y = Abs(t) }"
    )
    y, t = graph["y"], graph["t"]
    for new, expected in [(t, -2), (graph["z"], 2), (y * 3, 6), (np.float32([7]), 7)]:
        assert numbers(
            graph.replace({y: new}).with_outputs(["y"]), **feed(graph.replace({y: new}))
        ) == {"y": [expected]}
    assert numbers(graph.replace({"x": t}), z=[2]) == {"y": [2], "x": [-2]}
    with pytest.raises(ValueError, match="'x' is both an input and an output"):
        graph.replace({"x": graph["x"] * 2})


def feed(graph):
    return {each.name: [2] for each in graph.inputs}


def test_a_branch_keeps_its_output():
    graph = parse(SHADOWS, imports=LOCAL)
    rewritten = graph.rewrite(lambda node: node.X if isinstance(node, op.Neg) else None)
    branch = rewritten["y"].then_branch
    assert op_types(branch) == ["Identity"] and names(branch.outputs) == ["r"]
    assert numbers(rewritten, x=[3], c=True)["y"] == [3]


def test_another_user_still_gets_a_patterns_inner_value():
    graph = parse("""
        g (float[1,1] x) => (float[1,1] y, float[1,1] z) <float[1,1] w = {2}, float[1] b = {1}> {
            p = MatMul(x, w)
            y = Add(p, b)
            z = Neg(p)
        }""")

    def fuse(node):
        match node:
            case op.Add(op.MatMul(a, Const() as w), Const() as b):
                return op.Gemm(a, w, b)

    fused = graph.rewrite(fuse)
    assert op_types(fused) == ["MatMul", "Gemm", "Neg"]
    assert numbers(fused, x=[[3]]) == {"y": [[7]], "z": [[-6]]}
    assert op_types(graph.with_outputs(["y"]).rewrite(fuse)) == ["Gemm"]


def test_an_old_softmax_is_not_relabelled():
    old = parse("g (float[1,2,2] x) => (float[1,2,2] y) { y = Softmax<axis=1>(x) }", 11, 7)
    x, zeros = Input("x", np.float32, [1, 2, 2]), np.zeros((1, 2, 2), np.float32)
    with pytest.raises(ValueError, match=r"Softmax 'y'.*opset 13.*convert_opset"):
        Graph.build(old(x=x), opset=13)
    converted = Graph(convert_opset(old.model, 13))
    for graph in (Graph.build(old(x=x)), Graph.build(converted(x=x), opset=13)):
        assert run(graph, x=zeros)["y"].max() == 0.25


def with_function(operator, opset=21):
    return parse(
        f"""g (float[300] x) => (float[300] y) <float[300] w = {{{",".join("2" * 300)}}}> {{
            [call] t = local.Outer(x)
            [scale] y = Mul(t, w)
        }}
        <domain: "local", opset_import: ["local": 1]> Outer (x) => (y) {{ y = local.F(x) }}
        <domain: "local", opset_import: ["": {opset}]> F (x) => (y) {{ y = {operator} }}""",
        opset,
        imports=LOCAL,
    )


def test_models_merge_with_no_clash():
    negate, double = with_function("Neg(x)"), with_function("Add(x, x)", opset=13)
    x = Input("x", np.float32, [300])
    twice = Graph.build(negate(x=negate(x=x)["y"]))
    assert run(twice, x=[1] * 300)["y"][0] == 4
    assert len(list(iter_tensors(twice.model))) == 1 and len(twice.model.functions) == 2
    both = negate.with_outputs(double(x=negate["y"]))
    assert run(both, x=[1] * 300)["y"][0] == -8 and len(both.model.functions) == 4
    itself = negate.with_outputs(negate(x=negate["y"]))
    assert run(itself, x=[1] * 300)["y"][0] == 4 and len(itself.model.graph.initializer) == 1


def test_a_layered_graph_takes_linear_work():
    def calls(layers):
        a = b = x = Input("x", np.float32, [1])
        for _ in range(layers):
            a, b = a + b, a - b
        count = 0

        def counter(frame, event, argument):
            nonlocal count
            count += 1

        sys.setprofile(counter)
        try:
            graph = Graph(Graph.build({"y": a}).model)
            graph = graph.rewrite(
                lambda node: op.Sum(*node.inputs) if isinstance(node, op.Add) else None
            )
            graph = graph.replace({each: each.copy() for each in graph.find(op.Sub)})
            Graph.build(graph.extract(["x"], ["y"]).prune().sort()(x=x))
        finally:
            sys.setprofile(None)
        return count

    assert calls(800) < 4.4 * calls(200)
