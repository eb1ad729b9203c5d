"""Which declared shapes an edit keeps."""

import numpy as np
import pytest

from graph_tools import numbers, parse, run
from onnx_typed import (
    CustomOp,
    Graph,
    Input,
    infer_shapes,
    op,
)


@pytest.mark.parametrize(
    ("text", "new"),
    [
        ("(float y) { t = ReduceSum<keepdims=0>(x) y = Neg(t) }", lambda t: t * np.ones(2, "f")),
        ("(float[2,2] y) { t = Neg(x) y = Neg(t) }", lambda t: t @ op.Einsum(t, equation="ij->i")),
        (
            "(float[1,1] y) { t = ReduceSum(x) y = Neg(t) }",
            lambda t: t.copy(noop_with_empty_axes=1),
        ),
        (
            "(float[1] y) <int64[1,2] t = {0,1}> { y = GatherND(x, t) }",
            lambda t: np.int64([[0]]),
        ),
    ],
)
def test_less_plain_changes_of_shape(text, new):
    graph = parse(f"g (float[2,2] x) => {text}")
    edited = graph.replace({"t": new(graph["t"])})
    assert edited["y"].dims == run(edited, x=[[1, 2], [3, 4]])["y"].shape


def test_with_dims(graph):
    fixed = graph.with_dims({"n": 1})
    assert {fixed[name].dims for name in "xpsy"} == {(1, 2)}
    assert graph.with_dims({"n": "batch"})["y"].dims == ("batch", 2)


def test_an_applied_model_takes_the_shapes_of_its_arguments(graph):
    three, five = (graph(x=Input(f"x{n}", np.float32, [n, 2]))["y"] for n in (3, 5))
    assert (three.dims, five.dims, graph(x=-graph["x"])["y"].dims) == ((3, 2), (5, 2), ("n", 2))
    both = Graph.build({"y": op.Concat(three, five, axis=0)})
    assert run(both, x3=[[1, 0]] * 3, x5=[[1, 0]] * 5)["y"].shape == (8, 2)


SHAPED = """g (float[2,4] x) => (float[4,2] y) <int64[2] shape = {-1,2}, float[4] w = {1,1,1,1}> {
    a = Relu(x) b = Mul(a, w) c = Reshape(b, shape) y = Neg(c) }"""


@pytest.mark.parametrize(
    ("changes", "dims"),
    [
        (lambda g: {"a": op.Tanh(g["x"]) * 2 + g["x"]}, (4, 2)),
        (lambda g: {"w": op.DequantizeLinear(np.int8([1] * 4), 0.5)}, (4, 2)),
        (lambda g: {"w": np.ones((3, 1, 4), np.float32)}, (12, 2)),
        (lambda g: {"a": op.Concat(g["a"], g["a"], axis=0)}, (8, 2)),
        (lambda g: {"shape": [1, 8]}, (1, 8)),
        (lambda g: {"x": Input("x", np.float32, [6, 4])}, (12, 2)),
        (lambda g: {"a": op.Squeeze(op.Unsqueeze(g["a"], 0), 0)}, (4, 2)),
        (lambda g: {"a": op.Gather(g["a"], [0])}, (2, 2)),
        (lambda g: {"a": op.Gather(g["a"], 0)}, (2, 2)),
        (lambda g: {"shape": [8]}, (8,)),
        (lambda g: {"y": op.Unsqueeze(g["y"], 0)}, (1, 4, 2)),
    ],
)
def test_no_false_shape_is_left(changes, dims):
    graph = Graph(infer_shapes(parse(SHAPED).model))
    edited = graph.replace(changes(graph))
    run(edited, x=np.ones(edited["x"].dims, np.float32))
    assert edited["y"].dims == dims


def test_no_false_shape_is_left_in_a_body():
    graph = parse("""g (float[2] x) => (float[2] y) <int64 n = {2}> {
        a = Relu(x)
        y = Loop(n, "", a) <body = b (int64 i, bool k, float[2] v) => (bool ko, float[2] vo)
            <float[2] t> { ko = Identity(k) t = Neg(a) vo = Add(v, t) }> }""")
    longer = graph.replace({"a": op.Concat(graph["a"], graph["a"], axis=0)})
    assert numbers(longer, x=[1, 2]) == {"y": [-1, -2, -1, -2]}
    copied = graph["y"].copy(v_initial=[op.Unsqueeze(graph["x"], 0)])
    assert numbers(Graph.build({"y": copied}), x=[1, 2]) == {"y": [[-1, -2]]}


def test_shapes_stay_under_a_low_rank_update_or_a_promise():
    graph = parse("""g (float[n,2] x) => (float[n,2] y) <float[2,2] w = {1,2,3,4}> {
        h = Relu(x) y = MatMul(h, w) }""")
    down, up = np.ones((2, 1), np.float32), np.ones((1, 2), np.float32)
    h, y = graph["h"], graph["y"]
    assert graph.replace({y: y + h @ down @ up * 0.5 + up[0]})["y"].dims == ("n", 2)
    assert graph.replace({y: h @ down})["y"].dims == ("n", 1)
    twice = CustomOp("Unknown", h, domain="mine")
    assert graph.replace({h: twice})["y"].dims is None
    assert graph.replace({h: twice}, keep_shapes=True)["y"].dims == ("n", 2)
    assert graph.rewrite(lambda n: twice if n == h else None, keep_shapes=True)["y"].dims == (
        "n",
        2,
    )


def test_a_copy_keeps_the_declared_shapes():
    graph = parse("""g (float[2] x, bool c) => (float[1] y) {
        t = If(c) <then_branch = t () => (float[2] r) { r = Neg(x) },
                   else_branch = e () => (float[2] r) { r = Abs(x) }>
        a, b = Split<num_outputs = 2>(t)
        y = Add(a, b) }""")
    assert graph.rewrite(lambda node: node.copy())["y"].dims == (1,)
