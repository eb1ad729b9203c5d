import gc
import pickle
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnx
import pytest

from graph_tools import names, numbers, op_types, parse, run
from onnx_models import external_tensor
from onnx_typed import (
    Const,
    CustomOp,
    Graph,
    GraphProto,
    Input,
    ModelProto,
    NodeProto,
    Op,
    TensorProto,
    from_numpy,
    infer_shapes,
    load,
    make_attribute,
    make_value_info,
    op,
    save,
)

TEXT = """
g (float[n,2] x, float[2] b) => (float[n,2] y)
  <float[2,2] w = {1,2,3,4}, float[2] b = {1,1}, float[n,2] p, float[n,2] s> {
    [product] p = MatMul(x, w)
    [sum] s = Add(p, b)
    two = Constant<value_float = 2.0>()
    idle = Neg(x)
    [scale] y = Mul(s, two)
}"""


@pytest.fixture
def graph():
    return parse(TEXT)


def test_reading(graph):
    assert graph.opset == 21 and names(graph.inputs) == ["x", "b"] and names(graph.outputs) == ["y"]
    assert [each.op_type for each in graph.ops] == ["MatMul", "Add", "Neg", "Mul"]
    assert graph["p"].dims == ("n", 2) and graph["idle"].dims is None
    assert graph["idle"].elem_type is TensorProto.DataType.FLOAT
    assert graph["p"].node is graph.model.graph.node[0] and graph["p"] == graph["s"].A
    assert isinstance(graph["w"], Const) and graph["two"].array == 2
    assert isinstance(graph["b"], Input) and graph["b"].default.array.tolist() == [1, 1]
    assert "p" in graph and "q" not in graph and graph["p"] in graph and -graph["p"] not in graph
    assert names(graph.users("x")) == ["p", "idle"] and graph.users("y") == ()
    assert graph.find(op.Add) == (graph["s"],) and graph.find(Op) == graph.ops
    assert names(graph.find(Const)) == ["w", "two"]
    assert pickle.loads(pickle.dumps(graph)) == graph and "MatMul" in str(graph)
    for error in (KeyError, ValueError):
        with pytest.raises(error, match="no value 'idel'; did you mean 'idle'"):
            graph["idel"]


def test_a_pickle_opens_in_a_process_that_has_imported_nothing(graph):
    code = "import pickle, sys; print(type(pickle.load(sys.stdin.buffer).ops[0]).__name__)"
    printed = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(graph))
    assert printed.split() == [b"MatMul"]


def test_threads_read_the_same_values(graph):
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(lambda _: graph.find(Op), range(8)))) == 1


def test_before_ir_4_an_initializer_is_a_constant():
    graph = parse(
        "g (float[1] x, float[1] w) => (float[1] y) <float[1] w = {2}> { y = Mul(x, w) }", 8, 3
    )
    assert isinstance(graph["w"], Const) and names(graph.inputs) == ["x"]
    for edited, y in [
        (graph.replace({"y": graph["y"] + 1}), 7),
        (graph.replace({"y": -graph["x"]}), -3),
    ]:
        assert numbers(edited, x=[3]) == {"y": [y]} and names(edited.inputs) == ["x"]
    assert graph.replace({"y": -graph["y"]}).model.ir_version == 3


def test_a_node_that_refers_to_its_functions_attribute_is_custom():
    graph = parse(
        """g (float[1] x) => (float[1] y) { t = local.F<slope = 0.5>(x) y = Relu(t) }
        <domain: "local", opset_import: ["": 21]>
        F <slope> (x) => (y) { t = LeakyRelu<alpha: float = @slope>(x) y = Neg(t) }""",
        imports=', "local": 1',
    )
    assert [each.op_type for each in graph.find(CustomOp)] == ["F", "LeakyRelu"]
    rewritten = graph.rewrite(lambda node: node.X * -3 if isinstance(node, op.Neg) else None)
    assert numbers(rewritten, x=[-2]) == {"y": [3]}
    inlined = graph.replace({"t": graph["x"]})
    assert not inlined.model.functions and len(inlined.model.opset_import) == 1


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
    assert graph.with_outputs({make_value_info("z", np.float32, [1, 2]): "s"})["z"].dims == (1, 2)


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
    shape, dims = run(edited, x=[[1, 2], [3, 4]])["y"].shape, edited["y"].dims
    assert dims is None or dims == (None,) * len(shape)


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
    assert net["x"] is x and hidden in net and names(net.users(hidden)) == ["y"]
    edited = net.replace({hidden: hidden + x}).add_outputs({"z": x * 3})
    assert numbers(edited, x=[2]) == {"y": [-4], "z": [6]}
    assert numbers(net.replace({x: x + 1}), x=[2]) == {"y": [-3]}


def test_rules_see_each_operator_once_with_earlier_replacements():
    graph = parse("g (float[1] x) => (float[1] y) { a = Neg(x) b = Neg(a) c = Neg(b) y = Abs(c) }")
    seen = []

    def watch(node):
        seen.append((node.name, node.inputs[0]._kind(), len(graph.users(node))))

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
            "infer_shapes",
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


def test_with_dims(graph):
    fixed = graph.with_dims({"n": 1})
    assert {fixed[name].dims for name in "xpsy"} == {(1, 2)}
    assert graph.with_dims({"n": "batch"})["y"].dims == ("batch", 2)


def test_an_applied_model_takes_the_shapes_of_its_arguments(graph):
    three, five = (graph(x=Input(f"x{n}", np.float32, [n, 2]))["y"] for n in (3, 5))
    assert (three.dims, five.dims, graph(x=-graph["x"])["y"].dims) == ((3, 2), (5, 2), (None, 2))
    both = Graph.build({"y": op.Concat(three, five, axis=0)})
    assert run(both, x3=[[1, 0]] * 3, x5=[[1, 0]] * 5)["y"].shape == (8, 2)


SHAPED = """g (float[2,4] x) => (float[4,2] y) <int64[2] shape = {-1,2}, float[4] w = {1,1,1,1}> {
    a = Relu(x) b = Mul(a, w) c = Reshape(b, shape) y = Neg(c) }"""


@pytest.mark.parametrize(
    ("changes", "dims"),
    [
        (lambda g: {"a": op.Tanh(g["x"]) * 2 + g["x"]}, (4, 2)),
        (lambda g: {"w": op.DequantizeLinear(np.int8([1] * 4), 0.5)}, (4, 2)),
        (lambda g: {"w": np.ones((3, 1, 4), np.float32)}, None),
        (lambda g: {"a": op.Concat(g["a"], g["a"], axis=0)}, (None, None)),
        (lambda g: {"shape": [1, 8]}, (None, None)),
        (lambda g: {"x": Input("x", np.float32, [6, 4])}, (None, None)),
        (lambda g: {"a": op.Squeeze(op.Unsqueeze(g["a"], 0), 0)}, (None, None)),
        (lambda g: {"a": op.Gather(g["a"], [0])}, (None, None)),
        (lambda g: {"a": op.Gather(g["a"], 0)}, None),
        (lambda g: {"shape": [8]}, None),
        (lambda g: {"y": op.Unsqueeze(g["y"], 0)}, None),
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
    assert graph.replace({y: h @ down})["y"].dims == (None, None)
    twice = op.Transpose(op.Transpose(h))
    assert graph.replace({h: twice})["y"].dims == (None, None)
    assert graph.replace({h: twice}, keep_shapes=True)["y"].dims == ("n", 2)
    assert graph.rewrite(lambda n: twice if n == h else None, keep_shapes=True)["y"].dims == (
        "n",
        2,
    )


def test_a_refusal_in_an_edit_points_to_convert_opset():
    with pytest.raises(ValueError, match="20 to 29: use convert_opset on the model first"):
        parse(TEXT, 13).rewrite(lambda node: op.Gelu(node))


def test_a_copy_keeps_the_declared_shapes():
    graph = parse("""g (float[2] x, bool c) => (float[1] y) {
        t = If(c) <then_branch = t () => (float[2] r) { r = Neg(x) },
                   else_branch = e () => (float[2] r) { r = Abs(x) }>
        a, b = Split<num_outputs = 2>(t)
        y = Add(a, b) }""")
    assert graph.rewrite(lambda node: node.copy())["y"].dims == (1,)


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
    assert merged["v"].dims == (64, 64)
    with pytest.raises(FileNotFoundError):
        _ = merged["v"].array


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
