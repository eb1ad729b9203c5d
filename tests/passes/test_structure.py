"""What does nothing goes, chains are joined, and equal things are merged."""

import numpy as np
import pytest

from graph_tools import parse
from onnx_typed import Const, Graph, Input, op
from simplifying import floats, kinds, simplified

X = Input("x", np.float32, ["a", "b", 6])
FLAG = Input("flag", bool, [])
SPECIAL = np.array([[[0.0, -0.0, np.nan, np.inf, -1, 1e-45]]], np.float32)
FEEDS = [{"x": floats(a, b, 6)} for a in (0, 1, 2) for b in (0, 1, 3)] + [{"x": SPECIAL}]
FILLED = [feed for feed in FEEDS if feed["x"].size]
END = 2**63 - 1


def size(value, axis):
    return op.Unsqueeze(op.Gather(op.Shape(value), axis), [0])


def target(*sizes):
    return op.Concat(*[[each] if isinstance(each, int) else each for each in sizes], axis=0)


def left_of(value, feeds=FEEDS, opset=21):
    graph = Graph.build({"y": op.Neg(value)}, inputs=[X], opset=opset)
    return kinds(simplified(graph, *feeds))[:-1]


@pytest.mark.parametrize(
    "value",
    [
        op.Identity(X),
        op.Dropout(X, 0.5),
        op.Cast(X, to=np.float32),
        op.CastLike(X, X),
        op.Concat(X, op.Slice(X, [0], [0], [2]), axis=2),
        op.Expand(X, op.Shape(X)),
        op.Tile(X, [1, 1, 1]),
        op.Slice(X, [0], [END], [1]),
        op.Pad(X, [0] * 6),
        op.Reshape(X, op.Shape(X)),
        op.Squeeze(op.Unsqueeze(X, [1]), [1]),
        op.Transpose(op.Transpose(X)),
        op.Cast(op.Cast(X, to=np.float64), to=np.float32),
        op.Where(np.array(False), -X, X),
        1 * X / 1 - 0.0 + -0.0,
    ],
    ids=str,
)
def test_what_does_nothing_goes(value):
    assert left_of(value) == []


@pytest.mark.parametrize(
    "value",
    [
        X + 0.0,
        X - -0.0,
        X * np.ones((2, 1, 1, 1), np.float32),
        op.Slice(X, [-1], [-END], [2], [-1]),
        op.Pad(X, [0, 0, 1, 0, 0, -1]),
        op.Cast(op.Cast(X, to=np.float16), to=np.float32),
    ],
    ids=str,
)
def test_what_only_looks_idle_stays(value):
    assert left_of(value, FILLED)[-1] == value.op_type


def test_neutral_booleans_and_integers_go():
    mask = op.Or(False, op.And(op.Greater(X, 0), True))
    value = op.Div(0 + op.Cast(mask, to=np.int32) * 1 - 0, 1)
    assert left_of(value) == ["Greater", "Cast"]


def test_a_mask_keeps_its_dropout():
    data, mask = op.Dropout(X, outputs=2).outputs
    assert "Dropout" in kinds(simplified(Graph.build({"y": data, "mask": mask}), *FILLED))


@pytest.mark.parametrize("opset", [11, 13, 21])
@pytest.mark.parametrize(
    "value",
    [
        op.Transpose(op.Transpose(X, perm=[1, 0, 2]), perm=[0, 2, 1]),
        op.Unsqueeze(op.Unsqueeze(X, [0]), [-2]),
        op.Reshape(op.Unsqueeze(op.Reshape(X, [0, 0, 2, 3]), [2]), [0, 0, 3, 2]),
        op.Slice(op.Slice(X, [1], [END], [1]), [-1], [0], [-1], [-2]),
        op.Slice(op.Slice(X, [1], [5], [2]), [1], [END], [2], [2]),
        op.Reshape(X, target(size(X, 0), size(X, 1), 2, 3)),
        op.Expand(X, target(2, size(X, 0), size(X, 1), 6)),
    ],
    ids=str,
)
def test_chains_and_computed_shapes_become_one_node(value, opset):
    assert left_of(value, opset=opset) == [value.op_type]


def test_a_product_of_sizes_becomes_minus_one():
    assert left_of(op.Reshape(X, target(size(X, 0) * size(X, 1), 6), allowzero=1)) == ["Reshape"]


def test_minus_one_is_not_put_beside_a_size_that_may_be_zero():
    value = op.Reshape(X, target(size(X, 0), size(X, 1) * 2, 3), allowzero=1)
    assert "Concat" in left_of(value)


def test_an_empty_batch_still_runs_where_allowzero_let_it():
    flat = op.Reshape(op.Flatten(X), target(size(X, 0), -1, 2), allowzero=1)
    assert left_of(flat, [{"x": floats(0, 3, 6)}, *FILLED]).count("Reshape") == 1


def test_a_zero_in_a_target_keeps_its_meaning():
    assert left_of(op.Reshape(op.Unsqueeze(X, [0]), [0, 0, 0, 2, 3])) == ["Unsqueeze", "Reshape"]


def test_sizes_that_depend_on_data_are_followed():
    found = op.Cast(op.NonZero(X), to=np.float32)
    value = op.Reshape(found, target(3, size(found, 1), 1))
    assert left_of(value, FILLED) == ["NonZero", "Cast", "Reshape"]


def test_a_cast_through_a_float_is_not_a_cast_that_wraps():
    small = Input("small", np.int8, [2])
    graph = Graph.build({"y": op.Cast(op.Cast(small, to=np.float32), to=np.uint8)})
    assert simplified(graph) is graph


def test_a_known_branch_is_inlined():
    is_wide = op.Equal(op.Gather(op.Shape(X), 2), 6)
    chosen = op.If(is_wide, then_branch=lambda: [op.Abs(X) + 1], else_branch=lambda: [op.Exp(X)])
    assert left_of(chosen) == ["Abs", "Add"]


def test_a_size_that_may_be_one_keeps_both_branches():
    is_one = op.Equal(op.Gather(op.Shape(X), 0), 1)
    assert "If" in left_of(op.If(is_one, then_branch=lambda: [-X], else_branch=lambda: [X + X]))


def test_a_loop_is_simplified_inside():
    def body(step, keep, state):
        return [keep, op.Identity(op.Abs(state) + op.Abs(state)) * op.Exp(floats(6))]

    left = left_of(op.Loop(3, None, X, body=body), FILLED)
    assert sorted(left) == ["Abs", "Add", "Identity", "Loop", "Mul"]


def test_equal_nodes_and_equal_sizes_merge():
    sizes = [op.Cast(size(each, 0), to=np.float32) for each in (X, op.Exp(X))]
    value = op.Sum(X * 2, X * 2, *sizes)
    assert sorted(left_of(value)) == ["Cast", "Gather", "Mul", "Shape", "Sum", "Unsqueeze"]


def test_zeros_of_two_signs_do_not_merge():
    values = [X * 0.0, X * -0.0, op.LeakyRelu(X, alpha=0.0), op.LeakyRelu(X, alpha=-0.0)]
    assert len(left_of(op.Concat(*values, axis=0))) == 5


def test_nodes_merge_only_where_both_can_be_read():
    outer = op.Exp(X)
    chosen = op.If(
        FLAG,
        then_branch=lambda: [op.Exp(X) + op.Abs(X) + outer],
        else_branch=lambda: [op.Abs(X) * 2],
    )
    graph = Graph.build({"y": chosen + op.Abs(chosen) + op.Abs(X)})
    feeds = [{"x": SPECIAL, "flag": np.array(each)} for each in (True, False)]
    assert kinds(simplified(graph, *feeds)).count("Exp") == 1


def test_outputs_keep_their_names_and_order():
    graph = parse("""g (float[2] x)
        => (float[2] a, float[2] b, float[2] c, float[2] d, float[2] e) {
        r = Relu(x)
        b = Identity(r)
        a = Relu(x)
        c = Identity(x)
        d = Constant<value = float[2] {1,2}>()
        e = Constant<value = float[2] {1,2}>()
    }""")
    result = simplified(graph, {"x": floats(2)})
    assert sorted(kinds(result)) == ["Identity", "Identity", "Relu"]


def test_constant_nodes_become_shared_initializers():
    graph = parse("""g (float[2] x) => (float[2] y) <float[2] w = {1,2}> {
        a = Constant<value = float[2] {1,2}>()
        b = Constant<value_floats = [3.0, 4.0]>()
        y = Sum(x, w, a, b)
    }""")
    main = simplified(graph, {"x": floats(2)}).model.graph
    assert len(main.node) == 1 and sorted(each.name for each in main.initializer) == ["b", "w"]


def test_weights_that_differ_only_at_the_end_stay_apart():
    first, second = np.zeros((2, 6, 500), np.float32)
    second[-1, -1] = -0.0
    graph = Graph.build({"y": X @ first, "z": X @ second, "again": -X @ first.copy()})
    assert len(simplified(graph, *FILLED).find(Const)) == 2


def test_equal_weights_of_models_under_an_if_are_stored_once():
    first, second = (Graph.build({"y": f(X @ floats(6, 500))}) for f in (op.Relu, op.Tanh))
    chosen = op.If(
        FLAG, then_branch=lambda: [first(x=X)["y"]], else_branch=lambda: [second(x=X)["y"]]
    )
    feeds = [{"x": floats(2, 2, 6), "flag": np.array(each)} for each in (True, False)]
    assert len(simplified(Graph.build({"y": chosen}), *feeds).find(Const)) == 1


def test_equal_weights_inside_two_branches_are_stored_once():
    numbers = ",".join(map(str, range(300)))
    graph = parse(f"""g (float[300] x, bool flag) => (float[300] y) {{
        y = If(flag) <
            then_branch = t () => (float[300] a) <float[300] w = {{{numbers}}}> {{ a = Add(x, w) }},
            else_branch = e () => (float[300] b) {{
                v = Constant<value = float[300] {{{numbers}}}>()
                b = Mul(x, v)
            }}
        >
    }}""")
    feeds = [{"x": floats(300), "flag": np.array(each)} for each in (True, False)]
    result = simplified(graph, *feeds)
    assert len(result.find(Const)) == 1 and kinds(result) == ["If", "Add", "Mul"]
