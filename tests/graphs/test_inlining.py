"""`Graph.inline`, against what onnxruntime and onnx's inliner make of the same calls."""

import numpy as np
import onnx
import onnx.inliner
import pytest
from onnx import helper

from graph_tools import numbers, op_types, parse, run
from onnx_typed import Const, CustomOp, Graph, ModelProto, load, op, save, to_onnx

HEAD = '<domain: "f", opset_import: ["": 21, "f": 1]>'


def calling(main, *functions, opset=21):
    text = main + "".join(f"\n{each if each[0] == '<' else HEAD + each}" for each in functions)
    return parse(text, opset, imports=', "f": 1')


def changed(graph, change):
    model = to_onnx(graph.model)
    change(model)
    return Graph(ModelProto.from_pb(model))


def inlined(graph, **feed):
    """It must run as the calls did, and have no trace of them."""
    result = graph.inline()
    assert not result.model.functions and not result.find(CustomOp)
    assert [each.domain for each in result.model.opset_import] == [""]
    assert numbers(result, **feed) == numbers(graph, **feed)
    assert result.inline() is result
    return result


def labels(graph):
    return [node.name for node in graph.model.graph.node]


NESTED = (
    """g (float[n] x) => (float[n] y) {
        [first] a = f.Outer(x)
        b = f.Outer(a)
        [last] y = Neg(b)
    }""",
    "Outer (x) => (y) { [inner] t = f.Inner(x)\n [sum] y = Add(t, x) }",
    "Inner (x) => (y) { t = Abs(x)\n y = Mul(t, x) }",
)


def test_nodes_are_named_after_their_calls():
    result = inlined(calling(*NESTED), x=[-2, 3])
    assert labels(result) == [
        *("first/inner/Abs", "first/inner/Mul", "first/sum"),
        *("Outer/inner/Abs", "Outer/inner/Mul", "Outer/sum", "last"),
    ]
    assert [node.output[0] for node in result.model.graph.node][:3] == [
        *("first/inner/t", "first/inner/y", "a")
    ]


def test_a_calls_outputs_stay_the_same_edges():
    graph = calling(*NESTED)
    result = graph.inline()
    assert result["a"] == graph["a"] and isinstance(result["a"], op.Add)
    assert result["first/inner/t"].dims == ("n",)
    assert numbers(result.with_outputs([graph["a"]]), x=[2]) == {"a": [6]}
    assert result.model.graph.node[-1] is graph.model.graph.node[-1]
    assert len(graph.model.functions) == 2


def test_a_graph_without_functions_is_itself(graph):
    assert graph.inline() is graph


def test_references_take_the_callers_attribute_or_the_default_or_go():
    graph = calling(
        """g (float[1] x) => (float[1] a, float[1] b, float[1] c) {
            a = f.Outer<slope = 0.5>(x)
            b = f.Outer(x)
            c = f.Plain(x)
        }""",
        "Outer <slope> (x) => (y) { y = f.Inner<k: float = @slope>(x) }",
        "Inner <k: float = 0.25> (x) => (y) { y = LeakyRelu<alpha: float = @k>(x) }",
        "Plain <k> (x) => (y) { y = LeakyRelu<alpha: float = @k>(x) }",
    )
    result = graph.inline()
    assert [each.alpha for each in result.find(op.LeakyRelu)] == [0.5, 0.25, 0.01]
    assert numbers(result, x=[-100]) == {"a": [-50], "b": [-25], "c": [-1]}


def test_a_constant_that_refers_differs_from_call_to_call_and_others_are_shared():
    graph = calling(
        "g (float[1] x) => (float[1] y) { a = f.F<k = 2.0>(x)\n y = f.F<k = 3.0>(a) }",
        """F <k> (x) => (y) {
            k = Constant<value_float: float = @k>()
            one = Constant<value_float = 1.0>()
            t = Mul(x, k)
            y = Add(t, one)
        }""",
    )
    assert sorted(each.values for each in inlined(graph, x=[1]).find(Const)) == [1, 2, 3]


def test_inputs_and_outputs_can_be_missing():
    graph = calling(
        """g (float[3] x, float m) => (float[3] a, float[3] b, float[3] c) {
            a = f.F(x)
            b = f.F(x, , m)
            "", c = f.F(x, m)
        }""",
        "F (x, low, high) => (y, z) { y = Clip(x, low, high)\n z = Neg(x) }",
    )
    result = graph.inline()
    assert [node.input for node in result.model.graph.node] == [("x",), ("x", "", "m"), ("x",)]
    found = numbers(result, x=[1, 2, 3], m=np.float32(2))
    assert found == {"a": [1, 2, 3], "b": [1, 2, 2], "c": [-1, -2, -3]}


def test_outputs_that_are_inputs_constants_or_repeated():
    graph = calling(
        "g (float[1] x) => (float[1] a, float[1] b, float[1] c, float d, float e) {"
        " a, b, c, d = f.F(x)\n p, q, r, e = f.F(x) }",
        "F (x) => (x, y, y, k) { y = Neg(x)\n k = Constant<value_float = 4.0>() }",
    )
    assert numbers(graph.inline(), x=[1]) == {"a": [1], "b": [-1], "c": [-1], "d": 4, "e": 4}


def test_overloads():
    def overload(model):
        for name, node, function in zip("ab", model.graph.node, model.functions, strict=True):
            node.op_type = function.name = "F"
            node.overload = function.overload = name

    graph = calling(
        "g (float[1] x) => (float[1] y) { t = f.A(x)\n y = f.B(t) }",
        "A (x) => (y) { y = Abs(x) }",
        "B (x) => (y) { y = Neg(x) }",
    )
    assert op_types(inlined(changed(graph, overload), x=[-2])) == ["Abs", "Neg"]


@pytest.mark.parametrize("condition", [True, False])
def test_calls_in_bodies_and_bodies_in_functions(condition):
    graph = calling(
        """g (float[n] x, bool c) => (float[n] y) {
            t = f.Choose<k = 0.5>(x, c)
            y = If(c) <
                then_branch = a () => (float[n] r) { r = f.Choose<k = 0.25>(t, c) },
                else_branch = b () => (float[n] r) { r = f.Twice(x) }
            >
        }""",
        """Choose <k> (x, c) => (y) {
            t = Neg(x)
            y = If(c) <
                then_branch = a () => (float[] r) { r = LeakyRelu<alpha: float = @k>(t) },
                else_branch = b () => (float[] r) { r = f.Twice(t) }
            >
        }""",
        "Twice (x) => (y) { y = Add(x, x) }",
    )
    result = inlined(graph, x=[8, -8], c=condition)
    assert result["y"].dims == ("n",)


@pytest.mark.parametrize(("condition", "expected"), [(True, -1), (False, 7)])
def test_graphs_as_attributes(condition, expected):
    def refer(model):
        choice = model.functions[1].node[0]
        for each in choice.attribute:
            each.ref_attr_name = each.name
        model.functions[1].attribute_proto.append(choice.attribute[1])
        model.functions[1].attribute_proto[0].ClearField("ref_attr_name")
        for each in choice.attribute:
            each.ClearField("g")

    graph = calling(
        "g (float[1] x, bool c) => (float[1] y) { y = f.Outer<k = 0.5>(x, c) }",
        """Outer <k> (x, c) => (y) {
            y = f.Choose<then_branch = a () => (float[1] r) {
                r = LeakyRelu<alpha: float = @k>(x)
            }>(c)
        }""",
        """Choose <then_branch> (c) => (y) {
            y = If(c) <
                then_branch = a () => (float[1] r) { r = Identity(c) },
                else_branch = b () => (float[1] r) { r = Constant<value_floats = [7.0]>() }
            >
        }""",
    )
    assert numbers(changed(graph, refer).inline(), x=[-2], c=condition) == {"y": [expected]}


def test_a_function_of_another_opset_is_written_in_the_models():
    graph = calling(
        "g (float[2,2] x) => (float[2] y) { y = f.F<axes = [1]>(x) }",
        """<domain: "f", opset_import: ["": 11]> F <axes> (x) => (y) {
            t = ReduceSum<axes: ints = @axes>(x)
            y = Squeeze<axes = [1]>(t)
        }""",
    )
    result = graph.inline()
    assert result.opset == 21 and numbers(result, x=[[1, 2], [3, 4]]) == {"y": [3, 7]}


def test_the_model_gains_the_imports_of_its_functions():
    graph = calling(
        "g (float[1] x) => (float[1] y) { y = f.F(x) }",
        '<domain: "f", opset_import: ["com.microsoft": 1]>'
        " F (x) => (y) { y = com.microsoft.Gelu(x) }",
    )
    result = graph.inline()
    assert [each.domain for each in result.model.opset_import] == ["", "com.microsoft"]
    assert run(result, x=[10])["y"] == 10


def test_a_functions_declarations_are_made_true_for_each_call():
    def declare(model):
        model.functions[0].value_info.append(helper.make_tensor_value_info("t", 1, [2]))

    graph = calling(
        "g (float[2] x, int64[3] z) => (float[2] a, int64[3] b) { a = f.F(x)\n b = f.F(z) }",
        "F (x) => (y) { t = Neg(x)\n y = Abs(t) }",
    )
    result = changed(graph, declare).inline()
    assert [each.dims for each in result.find(op.Neg)] == [(2,), (3,)]
    assert numbers(result, x=[1, 2], z=np.arange(3)) == {"a": [1, 2], "b": [0, 1, 2]}


def test_nodes_carry_their_calls_metadata():
    def annotate(model):
        helper.set_metadata_props(model.graph.node[0], {"layer": "1", "line": "outer"})
        helper.set_metadata_props(model.functions[1].node[0], {"line": "inner"})

    node = changed(calling(*NESTED), annotate).inline().model.graph.node[0]
    assert {e.key: e.value for e in node.metadata_props} == {"layer": "1", "line": "inner"}


def test_large_constants_are_stored_once_and_not_read(tmp_path):
    def enlarge(model):
        weight = onnx.numpy_helper.from_array(np.arange(4096, dtype=np.float32))
        model.functions[0].node[0].attribute[0].t.CopyFrom(weight)

    graph = calling(
        "g (float[4096] x) => (float[4096] y) { t = f.F(x)\n y = f.F(t) }",
        "F (x) => (y) { w = Constant<value = float {0}>()\n y = Add(x, w) }",
    )
    graph = changed(graph, enlarge)
    assert len(inlined(graph, x=[1] * 4096).model.graph.initializer) == 1

    def fail():
        raise AssertionError("a weight was read")

    unread = Const.lazy(fail, np.float32, [4096]).tensor
    model = graph.model.update(lambda m: m.functions[0].node[0].attribute[0].t.set(unread))
    assert op_types(Graph(model).inline()) == ["Add", "Add"]


def doubling(depth):
    functions = [
        f"F{n} (x) => (y) {{ t = f.F{n + 1}(x)\n y = f.F{n + 1}(t) }}" for n in range(depth)
    ]
    main = "g (float[1] x) => (float[1] y) { y = f.F0(x) }"
    return calling(main, *functions, f"F{depth} (x) => (y) {{ y = Neg(x) }}")


def test_it_agrees_with_onnxs_inliner():
    graph = doubling(5)
    theirs = onnx.inliner.inline_local_functions(to_onnx(graph.model))
    assert op_types(inlined(graph, x=[1])) == [node.op_type for node in theirs.graph.node]


def test_functions_that_each_call_the_next_twice_are_refused():
    with pytest.raises(ValueError, match="more than 1,000,000 nodes"):
        doubling(90).inline()


def chain(depth, text):
    functions = [
        f"F{n} (x, c) => (y) {{ {text.replace('NEXT', f'f.F{n + 1}')} }}" for n in range(depth)
    ]
    main = "g (float[1] x, bool c) => (float[1] y) { y = f.F0(x, c) }"
    return calling(main, *functions, f"F{depth} (x, c) => (y) {{ y = Neg(x) }}")


def test_the_deepest_calls_and_bodies(tmp_path):
    assert op_types(chain(99, "y = NEXT(x, c)").inline()) == ["Neg"]
    branching = """y = If(c) <then_branch = a () => (float[1] r) { r = NEXT(x, c) },
        else_branch = b () => (float[1] r) { r = Abs(x) }>"""
    save(chain(30, branching).inline().model, tmp_path / "deep.onnx")
    assert len(Graph(load(tmp_path / "deep.onnx")).find(op.If)) == 30
    with pytest.raises(ValueError, match="nested more than 30 deep"):
        chain(31, branching).inline()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("y = f.F(x, x, x)", "'y' has 3 inputs, but its function has 2"),
        ("y, p, q = f.F(x, x)", "has 3 outputs, but its function has 2"),
        ("p, y = f.F(x)", "leaves out the input 'b'"),
    ],
)
def test_a_wrong_call(call, message):
    graph = calling(
        f"g (float[1] x) => (float[1] y) {{ {call} }}", "F (a, b) => (y, b) { y = Neg(a) }"
    )
    with pytest.raises(ValueError, match=message):
        graph.inline()
