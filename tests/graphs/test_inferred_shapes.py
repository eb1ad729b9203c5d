"""The shapes of a model that was read: its declarations as hints, and its bodies and functions."""

import numpy as np
import onnx
import pytest

from graph_tools import numbers, parse, run
from onnx_typed import Graph, Input, check, op

LOCAL = ', "local": 1'


def checked(graph):
    onnx.checker.check_model(graph.model.to_bytes(), full_check=True)
    return graph


def test_a_built_model_passes_the_checker_as_it_is():
    x = Input("x", np.float32, ["batch", 3, "h", 32])
    conv = op.Conv(x, np.ones((8, 3, 3, 3), np.float32), strides=[2, 2], pads=[1] * 4)
    graph = checked(Graph.build({"y": op.Relu(x), "z": conv}))
    assert graph["z"].dims == ("batch", 8, "(h + 1)//2", 16)
    checked(graph.add_outputs({"mean": op.ReduceMean(graph["y"], axes=[1])}))


def test_a_mistake_fails_at_the_call_and_not_in_reading():
    with pytest.raises(ValueError, match=r"MatMul: \[batch, 24\] and \[5, 2\].*24 is not 5"):
        Input("z", np.float32, ["batch", 24]) @ np.ones((5, 2), np.float32)
    wrong = parse("g (float[n,24] x, float[5,2] w) => (float[] y) { t = MatMul(x, w) y = Neg(t) }")
    assert wrong["y"].dims is None
    assert wrong.rename({"t": "u"}).replace({"x": -wrong["x"]}).prune()["u"].op_type == "MatMul"


def test_a_rank_that_nothing_can_know_stays_out():
    graph = Graph.build({"y": op.Squeeze(Input("x", np.float32, ["n", 2]))})
    assert graph["y"].dims is None and not graph.model.graph.output[0].type.tensor_type.has_shape()
    with pytest.raises(ValueError, match="declare"):
        check(graph.model)


@pytest.mark.parametrize(
    ("text", "dims"),
    [
        ("(float[-1,-1,3] x) => (float[] y) { y = Flatten<axis = 2>(x) }", (None, 3)),
        ("(float[N,3] x) => (float[] y) <float[1,3] t> { t = Relu(x) y = Neg(t) }", ("N", 3)),
        ("(float[N,3] x) => (float[1,3] y) { y = Neg(x) }", ("N", 3)),
        (
            "(float[6] x, int64[2] s) => (float[] y) <int64[2] s = {2,3}> { y = Reshape(x, s) }",
            (None, None),
        ),
        ("(float[] w) => (float[] y) <float[2] w = {1,2}> { y = Neg(w) }", None),
        ("(float[A,4] a, float[B,4] b) => (float[] y) { y = Add(a, b) }", (None, 4)),
        ('(float["?",4] a, float["?",4] b) => (float[] y) { y = Concat<axis=0>(a, b) }', (None, 4)),
        ('(float["p2o.Dim.0"] a) => (float[] y) { y = Neg(a) }', ("p2o.Dim.0",)),
        (
            """(float[B,S,2,3] x) => (float[] y) <int64[1] rest = {-1}> {
            lead = Shape<end = 2>(x) s = Concat<axis = 0>(lead, rest) y = Reshape(x, s) }""",
            ("B", "S", 6),
        ),
        (
            """(float[N] x) => (float[] y) <int64[1] a = {0}, int64[1] b = {9223372036854775807}> {
            y = Slice(x, a, b) }""",
            ("N",),
        ),
        # A hint fills in what inference leaves unknown, and is passed on.
        ("(float[N] x) => (float[] y) <float[K] t> { t = Unique(x) y = Neg(t) }", ("K",)),
        ("(float[N] x) => (float[] y) <float[N,2] t> { t = local.Any(x) y = Neg(t) }", ("N", 2)),
        # One that contradicts inference is no hint at all.
        (
            "(float[N,4] x) => (float[] y) <float[7,5] t> { t = Unique<axis=0>(x) y = Neg(t) }",
            (None, 4),
        ),
    ],
)
def test_what_a_model_declares(text, dims):
    assert parse(f"g {text}", imports=LOCAL)["y"].dims == dims


def test_two_uses_of_an_unknown_size_are_equal():
    found = op.NonZero(Input("x", np.float32, [5]))
    with pytest.raises(ValueError, match="Add"):
        op.Concat(found, found, axis=0) + op.Concat(found, found, found, axis=0)
    first, second = (op.Shape(each, start=1) for each in (found, -found))
    assert op.ConstantOfShape(first - second).dims == (0,)


X, FLAG = Input("x", np.float32, ["n", 4]), Input("flag", bool, [])
COUNT = Input("count", np.int64, [])


def either(condition, yes, no):
    return op.If(condition, then_branch=lambda: [yes], else_branch=lambda: [no])


def test_if_gives_what_its_branches_share():
    longer = op.Concat(X, X, axis=0)
    assert either(FLAG, X, -X).dims == ("n", 4)
    assert either(FLAG, X, longer).dims == (None, 4)
    assert either(FLAG, X, op.Unsqueeze(X, 0)).dims is None


def test_a_known_condition_picks_its_branch():
    longer, width = op.Concat(X, X, axis=0), op.Gather(op.Shape(X), 1)
    assert either(op.Equal(width, 4), X, longer).dims == ("n", 4)
    assert either(op.Equal(width, 5), X, longer).dims == ("2*n", 4)


def test_a_loop_carries_what_every_step_keeps():
    def loop(count, step):
        return op.Loop(count, None, X, body=lambda _, keep, s: [keep, step(s), op.ReduceSum(s, 0)])

    assert loop(COUNT, lambda s: s + s).dims == ("n", 4)
    assert loop(COUNT, lambda s: op.Concat(s, X, axis=0)).dims == (None, 4)
    assert loop(COUNT, lambda s: op.Unsqueeze(s, 0)).dims is None
    assert [loop(count, op.Neg).outputs[1].dims for count in (3, COUNT)] == [
        (3, 1, 4),
        (None, 1, 4),
    ]


@pytest.mark.parametrize("count", [0, 2])
def test_a_stack_of_no_steps_is_declared_truly(count):
    stack = op.Loop(COUNT, None, body=lambda _, keep: [keep, -X])
    graph = checked(Graph.build({"y": stack}))
    shape = run(graph, x=np.ones((3, 4), np.float32), count=count)["y"].shape
    pairs = zip(graph["y"].dims, shape, strict=True)
    assert all({"n": 3}.get(size, size) in (None, actual) for size, actual in pairs)


def test_a_stack_of_no_steps_has_no_rank_that_its_body_does_not_declare():
    graph = parse("""g (float[n] x, int64 k) => (float[] y) {
        y = Loop(k, "") <body = b (int64 i, bool c) => (bool co, float[] r) {
            co = Identity(c) r = Neg(x) }> }""")
    assert graph["y"].dims is None


def test_scan_follows_its_axes():
    total = op.Scan(
        op.ReduceSum(X, [1], keepdims=False),
        X,
        num_scan_inputs=1,
        scan_input_axes=[1],
        scan_output_axes=[-1],
        body=lambda state, item: [state + item, op.Concat(state, item, axis=0)],
    )
    assert [each.dims for each in total.outputs] == [("n",), ("2*n", 4)]
    checked(Graph.build({"y": total.outputs[1]}))


def test_each_call_of_a_function_has_its_own_shapes():
    graph = parse(
        """g (float[n,4] x) => (float[] y, float[] z) {
            y = local.Twice<axis = 0>(x) z = local.Twice(y) }
        <domain: "local", opset_import: ["": 21]>
        Twice <axis: int = 1> (a) => (b) { b = Concat<axis: int = @axis>(a, a) }""",
        imports=LOCAL,
    )
    assert [each.dims for each in graph.outputs] == [("2*n", 4), ("2*n", 8)]


def test_an_old_opset_is_written_with_inferred_shapes():
    five = op.Relu(Input("v", np.float32, [5]))
    halves = dict(zip("ab", op.Split(five, num_outputs=2).outputs, strict=True))
    assert numbers(Graph.build(halves, opset=17), v=[1, 2, 3, 4, 5]) == {
        "a": [1, 2, 3],
        "b": [4, 5],
    }
    joined = Graph.build({"y": op.Concat(op.Relu(X), X, axis=-1)}, opset=10)
    assert run(joined, x=[[1, 2, 3, 4]])["y"].shape == (1, 8)
