"""After an edit, a declaration that still holds keeps its bytes, and any other is written anew."""

import numpy as np
import onnx
import pytest

from graph_tools import numbers, parse, read_again, run
from onnx_typed import Const, CustomOp, Graph, Input, infer_shapes, op

LOCAL = ', "local": 1'


def declared(graph, name):
    """The sizes that the main graph's outputs or `value_info` give."""
    main = graph.model.graph
    (info,) = (each for each in (*main.output, *main.value_info) if each.name == name)
    if not info.type.tensor_type.has_shape():
        return None
    dims = info.type.tensor_type.shape.dim
    return tuple(
        each.dim_value if each.has_dim_value() else each.dim_param or None for each in dims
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
def test_a_small_change_can_change_a_shape(text, new):
    graph = parse(f"g (float[2,2] x) => {text}")
    edited = graph.replace({"t": new(graph["t"])})
    assert declared(edited, "y") == run(edited, x=[[1, 2], [3, 4]])["y"].shape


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
        (lambda g: {"a": op.Gather(g["a"], 0)}, (2, 2)),
        (lambda g: {"shape": [8]}, (8,)),
        (lambda g: {"y": op.Unsqueeze(g["y"], 0)}, (1, 4, 2)),
    ],
)
def test_all_that_follows_is_declared_anew(changes, dims):
    graph = Graph(infer_shapes(parse(SHAPED).model))
    edited = graph.replace(changes(graph))
    run(edited, x=np.ones(edited["x"].dims, np.float32))
    assert declared(edited, "y") == edited["y"].dims == dims


HINTED = """g (float[n,4] x, bool c) => (float[found,4] y, float[?,?] z, float[k,2] u)
    <float[4] w = {1,2,3,4}, float["Max(n, 0)",4] a, float[n,4] t> {
    a = Mul(x, w)
    t = If(c) <then_branch = t () => (float[?,4] r) { r = Neg(a) },
               else_branch = e () => (float[n,4] r) { r = Abs(a) }>
    y = Unique<axis = 0>(t)
    z, rest = Split<axis = 1, num_outputs = 2>(t)
    u = local.Unknown(rest) }"""


@pytest.mark.parametrize(
    "edit",
    [
        lambda g: g.rewrite(lambda node: node.copy()),
        lambda g: g.replace({each: each.array for each in g.find(Const)}),
        lambda g: g.replace({"a": g["a"].copy()}),
    ],
)
def test_an_edit_that_changes_nothing_keeps_every_declaration(edit):
    graph = parse(HINTED, imports=LOCAL)
    edited = edit(graph)
    for old, new in [(graph, edited), (graph["t"].then_branch, edited["t"].then_branch)]:
        assert new.model.graph.output == old.model.graph.output
        assert new.model.graph.value_info == old.model.graph.value_info


OPAQUE = """g (float[n,?] x, bool c) => (float[n,4] y)
    <float[4] u = {1,2,3,4}, float[4] v = {1,2,3,4}> {
    t = If(c) <else_branch = e () => (float[] r) { r = Neg(x) }, then_branch = t () => (float[] r) {
        s = If(c) <then_branch = t () => (float[] q) { p = Squeeze(x) q = Sum(p, v, u) },
                   else_branch = e () => (float[] q) { q = Mul(x, u) }>
        r = Relu(s) }>
    y = local.F(t) }
    <domain: "local", opset_import: ["": 21]> F (a) => (b) { b = Abs(a) }"""


@pytest.mark.parametrize("copied", ["If", "Relu", "Abs"])
def test_a_copy_keeps_the_hints_behind_bodies_and_calls(copied):
    graph = parse(OPAQUE, imports=LOCAL)
    edited = graph.rewrite(lambda node: node.copy() if node.op_type == copied else None)
    assert declared(edited, "y") == ("n", 4)


@pytest.mark.parametrize("old", [op.Relu, op.Abs])
@pytest.mark.parametrize(
    ("new", "dims"),
    [
        (lambda node: op.Tanh(node.X) * np.float32(2), (None, None)),
        (lambda node: node + op.Sigmoid(node.X), (None, None)),
        (lambda node: node * np.ones((1, 1, 1), np.float32), None),
        (lambda node: op.Unsqueeze(node, 0), None),
    ],
)
def test_an_element_wise_replacement_keeps_a_declared_rank(old, new, dims):
    graph = parse(OPAQUE, imports=LOCAL)
    assert declared(graph.replace({each: new(each) for each in graph.find(old)}), "y") == dims


def test_a_hint_holds_only_while_nothing_upstream_changes():
    graph = parse(
        """g (float[n] x) => (float[3] y, float[3] z) <float[3] t> {
        a = Relu(x) t = Unique(a) y = Neg(t) z = Unique(x) }"""
    )
    edited = graph.replace({"a": op.Abs(graph["x"])})
    assert [declared(edited, name) for name in "tyz"] == [(None,), (None,), (3,)]


def test_a_declared_rank_does_not_outlive_a_change_of_rank():
    graph = parse(
        """g (float[2,2] x, bool c) => (float[2,2] y, float[2,2] z) {
        a = local.Unknown(x) y = Neg(a)
        z = If(c) <then_branch = t () => (float[2,2] r) { r = Abs(x) },
                   else_branch = e () => (float[] r) { r = local.Unknown(x) }> }""",
        imports=LOCAL,
    )
    assert declared(graph.replace({"a": op.Unsqueeze(graph["a"], 0)}), "y") is None
    assert declared(graph.with_shapes({"x": [2, 2, 2]}), "y") is None
    (inner,) = graph.find(op.Abs)
    assert declared(graph.replace({inner: op.Unsqueeze(inner, 0)}), "z") is None


def test_a_body_follows_what_it_captures_and_carries():
    graph = parse("""g (float[2] x) => (float[2] y) <int64 n = {2}> {
        a = Relu(x)
        y = Loop(n, "", a) <body = b (int64 i, bool k, float[2] v) => (bool ko, float[2] vo)
            <float[2] t> { ko = Identity(k) t = Neg(a) vo = Add(v, t) }> }""")
    longer = graph.replace({"a": op.Concat(graph["a"], graph["a"], axis=0)})
    assert numbers(longer, x=[1, 2]) == {"y": [-1, -2, -1, -2]}
    assert declared(longer, "y") == declared(longer["y"].body, "t") == (4,)
    copied = graph["y"].copy(v_initial=[op.Unsqueeze(graph["x"], 0)])
    assert numbers(Graph.build({"y": copied}), x=[1, 2]) == {"y": [[-1, -2]]}


def test_a_change_deep_in_bodies_reaches_the_outputs():
    def nested(value, depth):
        if not depth:
            return op.Abs(value)
        return op.If(
            True, then_branch=lambda: [nested(value, depth - 1)], else_branch=lambda: [value]
        )

    graph = Graph.build({"y": -nested(Input("x", np.float32, [2]), 3)})
    (inner,) = graph.find(op.Abs)
    assert declared(graph.replace({inner: op.Concat(inner, inner, axis=0)}), "y") == (4,)


def test_a_change_in_a_body_counts_after_a_copy_of_what_the_body_reads():
    graph = parse("""g (float[n] x, bool c) => (float[?] y) {
        u = Unique(x)
        y = If(c) <then_branch = t () => (float[?] r) { r = Neg(u) },
                   else_branch = e () => (float[?] r) { r = Neg(u) }> }""")

    def rule(node):
        if isinstance(node, op.Unique):
            return node.copy()
        return op.Unsqueeze(node, 0) if isinstance(node, op.Neg) else None

    assert declared(graph.rewrite(rule), "y") == (1, None)


def test_an_output_is_resized_and_then_replaced_in_one_rewrite():
    graph = parse("g (float[2] x) => (float[2] y) { a = Relu(x) y = Neg(a) }")
    edited = graph.rewrite(lambda n: op.Unsqueeze(n, 0) if n.name == "a" else op.Abs(n.X))
    assert declared(edited, "y") == (1, 2)


def test_a_wrapped_value_is_declared_alike_in_a_chain_and_afresh():
    chained = afresh = Graph(infer_shapes(parse(SHAPED).model))
    for _ in range(3):
        chained, afresh = (g.replace({"a": -g["a"]}) for g in (chained, read_again(afresh)))
    assert chained == afresh


def test_a_wrapped_output_keeps_the_shape_that_was_declared_for_it():
    graph = parse("g (float[n] x) => (float[k] y) { y = Unique(x) }")
    edited = graph.replace({"y": -graph["y"]})
    assert edited["y"].X.dims == read_again(edited)["y"].X.dims == ("k",)


CALLING = """g (float[1,2] x) => (float[1,2] y) <float[1,2] a> { a = local.F(x) y = Neg(a) }
    <domain: "local", opset_import: ["": 21]> F (v) => (r) { r = Abs(v) }"""


@pytest.mark.parametrize(
    ("new", "dims"),
    [
        (lambda a: op.Squeeze(a, [0]), (2,)),
        (lambda a: CustomOp("ExpandDims", a, np.int32(0), domain="com.microsoft"), (1, 1, 2)),
    ],
)
def test_the_result_of_a_call_takes_another_rank(new, dims):
    graph = parse(CALLING, imports=LOCAL)
    assert declared(graph.replace({"a": new(graph["a"])}), "y") == dims


def test_an_edit_of_a_function_reaches_its_callers():
    graph = parse(CALLING, imports=LOCAL)
    (inner,) = graph.find(op.Abs)
    for edited in (
        graph.replace({inner: op.Transpose(inner)}),
        graph.rewrite(lambda node: op.Transpose(node) if node == inner else None),
    ):
        assert declared(edited, "a") == run(edited, x=[[1, 2]])["y"].shape == (2, 1)


PRODUCT = """g (float[n,2] x) => (float[n,2] y) <float[2,2] w = {1,2,3,4}> {
    h = Relu(x) [dense] y = MatMul(h, w) }"""


@pytest.mark.parametrize(
    "edit",
    [
        lambda g, new, **how: g.replace({"h": new}, **how),
        lambda g, new, **how: g.rewrite(lambda node: new if node.name == "h" else None, **how),
    ],
)
def test_only_a_promise_gives_an_unknown_replacement_the_old_shape(edit):
    graph = parse(PRODUCT)
    unknown = CustomOp("Unknown", graph["x"], domain="mine")
    assert declared(edit(graph, unknown), "y") is None
    promised = edit(graph, unknown, keep_shapes=True)
    assert declared(promised, "y") == read_again(promised)["h"].dims == ("n", 2)
    known = op.Concat(graph["x"], graph["x"], axis=0)
    assert declared(edit(graph, known, keep_shapes=True), "y") == ("2*n", 2)


@pytest.mark.parametrize(
    "edit",
    [
        lambda g: g.replace({"w": np.ones((3, 2), np.float32)}),
        lambda g: g.rewrite(lambda n: op.Concat(n, n, axis=1) if n.name == "h" else None),
        lambda g: g.with_shapes({"x": [1, 3]}),
        lambda g: g.replace({"x": Input("x", np.float32, [1, 3])}),
    ],
)
def test_an_edit_after_which_a_node_cannot_run_is_refused(edit):
    with pytest.raises(ValueError, match="MatMul node 'dense' cannot run"):
        edit(parse(PRODUCT))


def test_a_rule_may_mend_the_node_that_could_not_run():
    def widen(node):
        if isinstance(node, op.Relu):
            return op.Concat(node, node, axis=1)
        return node.A @ np.ones((4, 5), np.float32)

    assert declared(parse(PRODUCT).rewrite(widen), "y") == ("n", 5)


def test_an_old_body_that_cannot_run_only_loses_its_shapes():
    graph = parse("""g (float[2] x, bool c) => (float[2] y) <float[2] w = {1,2}> {
        y = If(c) <then_branch = t () => (float[2] r) { r = Add(x, w) },
                   else_branch = e () => (float[2] r) { r = Neg(x) }> }""")
    edited = graph.with_shapes({"x": [3]})
    assert edited["y"].then_branch["r"].dims is None
    assert declared(edited, "y") in (None, (None,), (3,))


def test_with_dims(graph):
    fixed = graph.with_dims({"n": 1})
    assert fixed["x"].dims == (1, 2) and {declared(fixed, name) for name in "psy"} == {(1, 2)}
    assert declared(graph.with_dims({"n": "batch"}), "y") == ("batch", 2)


@pytest.mark.parametrize(
    "edit", [lambda g: g.with_dims({"h": 320}), lambda g: g.with_shapes({"x": [320]})]
)
def test_declared_expressions_are_worked_out(edit):
    graph = parse(
        """g (float[h] x) => (float["floor(h/2 - 1/2) + 1"] y, float["Min(512, h)"] z) {
        y = local.Unknown(x) z = local.Other(x) }""",
        imports=LOCAL,
    )
    assert [declared(edit(graph), name) for name in "yz"] == [(160,), (320,)]


def test_with_shapes_can_widen_and_narrow():
    graph = Graph(infer_shapes(parse(SHAPED).model))
    wide = graph.with_shapes({"x": ["batch", 4]})
    assert declared(wide, "y") == ("2*batch", 2) and declared(wide, "a") == ("batch", 4)
    onnx.checker.check_model(wide.model.to_bytes(), full_check=True)
    assert wide.with_shapes({"x": [2, 4]}) == graph


def test_an_applied_model_takes_the_shapes_of_its_arguments(graph):
    three, five = (graph(x=Input(f"x{n}", np.float32, [n, 2]))["y"] for n in (3, 5))
    assert (three.dims, five.dims, graph(x=-graph["x"])["y"].dims) == ((3, 2), (5, 2), ("n", 2))
    both = Graph.build({"y": op.Concat(three, five, axis=0)})
    assert run(both, x3=[[1, 0]] * 3, x5=[[1, 0]] * 5)["y"].shape == declared(both, "y") == (8, 2)


def test_keeping_shapes_in_a_branch_keeps_a_rank_that_was_only_declared():
    graph = parse("""g (float[3] x, float[2, 2] z, bool c) => (float[?] y) {
        y = If(c) <
          then_branch = yes () => (float[?] a) { a = Unique(x) },
          else_branch = no () => (float[2, 2] b) { b = Neg(z) }
        >
    }""")

    def negate_first(node):
        return op.Unique(-node.X) if isinstance(node, op.Unique) else None

    edited = graph.rewrite(negate_first, keep_shapes=True)
    assert edited.model.graph.output == graph.model.graph.output


def test_a_promise_about_a_value_that_was_there_is_declared_under_its_name():
    graph = parse(
        """g (float[2] x) => (float[2] y, int64[1,?] z) {
        a = local.Unknown(x)
        b = Relu(x)
        y = Add(a, b)
        c = NonZero(x)
        d = NonZero(x)
        z = Add(c, d)
    }""",
        imports=LOCAL,
    )
    edited = graph.replace({"b": graph["a"], "d": graph["c"]}, keep_shapes=True)
    assert [each.name for each in edited.model.graph.value_info] == ["a"]
    assert declared(edited, "a") == (2,)


def test_a_model_that_is_applied_to_unequal_sizes_declares_them():
    graph = parse("""g (float[n] a, float[n] b) => (float[n] y) <float[n] t> {
        t = Neg(b) y = Abs(t) }""")
    a, b = Input("a", np.float32, ["n"]), Input("b", np.float32, ["m"])
    assert declared(Graph.build(graph(a=a, b=b)), "t") == ("m",)


def test_two_versions_of_a_value_share_no_symbol_of_their_own():
    graph = parse("g (float[n] x) => (float[k] y) { y = Unique(x) }")
    other = graph.replace({"x": op.Abs(graph["x"])})
    both = Graph.build({"p": graph["y"], "q": other["y"]})
    assert [declared(both, name) for name in "pq"] == [("k",), (None,)]


def test_a_stack_of_no_steps_has_the_sizes_that_its_body_still_declares():
    graph = parse("""g (float[n] x, int64 k) => (float[?,?] y) {
        y = Loop(k, "") <body = b (int64 i, bool c) => (bool co, float[?] r) {
            co = Identity(c) r = Neg(x) }> }""")
    edited = graph.replace({each: op.ReduceSum(each) for each in graph.find(op.Neg)})
    assert edited["y"].dims[1] in (None, run(edited, x=[1, 2], k=0)["y"].shape[1])
    assert edited["y"].dims == read_again(edited)["y"].dims


def test_a_loop_gains_a_rank_when_its_body_keeps_it():
    x = Input("x", np.float32, [2])
    graph = Graph.build({"y": op.Loop(2, None, x, body=lambda _, c, s: [c, op.Unsqueeze(s, 0)])})
    edited = graph.replace({each: -each.data for each in graph.find(op.Unsqueeze)})
    assert declared(graph, "y") is None and declared(edited, "y") == (2,)


def test_an_input_keeps_a_shape_that_its_default_has():
    graph = parse("g (float[n] w) => (float[n] y) <float[2] w = {1,2}> { y = Neg(w) }")
    assert declared(graph.with_dims({"n": 2}), "y") == (2,)
    for edit in (lambda: graph.with_dims({"n": 3}), lambda: graph.with_shapes({"w": [2, 1]})):
        with pytest.raises(ValueError, match=r"'w' cannot be .*default is \[2\]"):
            edit()
