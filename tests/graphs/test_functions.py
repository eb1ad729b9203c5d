"""`@function`. Each model goes to onnx's checker and to onnxruntime as it is written."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import onnx
import pytest

from graph_tools import op_types, parse
from onnx_models import session
from onnx_typed import Const, CustomOp, Graph, Input, Value, contrib, function, op, scope

X = Input("x", np.float32, ["n", 2])
ROWS = np.array([[1, -2], [3, 4]], np.float32)


def run(graph, **feed):
    """The first output, which must be the same after inlining and after reading the model again."""
    found = []
    for each in (graph, graph.inline(), Graph(graph.model).inline()):
        data = each.model.to_bytes()
        onnx.checker.check_model(data, full_check=True)
        found.append(session(data).run(None, feed or {"x": ROWS})[0].tolist())
    assert found[0] == found[1] == found[2]
    return found[0]


def defined(graph):
    return [each.name for each in graph.model.functions]


@function(domain="mine")
def affine(x: Value, bias: Value | None = None, *, factor: float = 2.0) -> Value:
    """Scales, and may shift."""
    return x * factor if bias is None else x * factor + bias


def test_a_call_is_an_operator_with_types():
    y = affine(X)
    assert isinstance(y, CustomOp) and (y.domain, y.op_type) == ("mine", "affine")
    assert y.inputs == (X,) and y.dims == ("n", 2)
    graph = Graph.build({"y": affine(y)})
    assert run(graph) == (ROWS * 4).tolist() and op_types(graph) == ["affine", "affine"]
    (stored,) = graph.model.functions
    assert (stored.input, stored.doc_string) == (("x",), "Scales, and may shift.")
    assert affine.__name__ == "affine"


def test_keywords_and_missing_inputs_give_other_bodies():
    y = affine(affine(affine(X, factor=3), bias=np.float32([1, 2])), factor=3.0)
    graph = Graph.build({"y": y})
    assert op_types(graph) == ["affine", "affine_1", "affine"]
    assert run(graph) == ((ROWS * 6 + [1, 2]) * 3).tolist()


def test_it_is_traced_for_each_set_of_types_and_keywords():
    seen = []

    @function(domain="mine")
    def noted(x, *, option=None):
        seen.append((x.dims, option))
        return -x

    options = [1, 1.0, True, 0.0, -0.0, [1], (1,), {"a": 1}, np.ones(2), np.zeros(2)]
    for _ in range(2):
        noted(op.NonZero(X)), noted(op.Relu(X)), noted(op.Cast(X, to=np.float16))
        for each in options:
            noted(X, option=each)
    assert [dims for dims, _ in seen[:3]] == [(2, None), ("n", 2), ("n", 2)]
    assert len(seen) == 3 + len(options)


def test_equal_bodies_are_stored_once_whatever_the_sizes_and_the_scope():
    @function(domain="mine")
    def magnitude(x):
        is_negative = op.Less(op.ReduceMin(x, keepdims=False), 0)
        return op.If(is_negative, then_branch=lambda: [-x], else_branch=lambda: [x])

    with scope("first"):
        a = magnitude(X)
    b = magnitude(op.Concat(a, a, axis=1))
    graph = Graph.build({"y": b})
    assert defined(graph) == ["magnitude"] and graph["y"].dims == ("n", 4)
    assert graph.model.graph.node[0].name == "first/magnitude"
    assert run(graph) == np.tile(ROWS, 2).tolist()


def test_captures_and_weights_become_inputs():
    shift, large = op.Abs(X), np.ones((2, 200), np.float32)

    @function(domain="mine")
    def project(x):
        return ((x + shift) @ large) @ Const(large.T / 200, name="back")

    graph = Graph.build({"y": project(project(X))})
    assert len(graph.model.functions[0].input) == 4
    assert len(graph.model.graph.initializer) == 2 and "back" in graph
    np.testing.assert_allclose(run(graph), [[7, 7], [35, 35]], rtol=1e-5)


def test_a_variable_that_is_assigned_again_is_read_again():
    @function(domain="mine")
    def inner(x):
        return x + weight

    @function(domain="mine")
    def outer(x):
        return inner(x)

    y = X
    for number in (1, 10, 100):
        weight = Const(np.float32(number))
        y = outer(y)
    graph = Graph.build({"y": y})
    assert run(graph) == (ROWS + 111).tolist() and defined(graph) == ["inner", "outer"]


class Halves(NamedTuple):
    left: Value
    right: Value


@pytest.mark.parametrize("pack", [tuple, list, Halves._make])
def test_several_results_keep_their_form(pack):
    @function(domain="mine")
    def split(*parts):
        return pack(op.Split(op.Concat(*parts, axis=1), axis=1, num_outputs=2).outputs)

    halves = split(X, -X)
    assert type(halves) is type(pack([X, X])) and halves[1].dims == ("n", 2)
    assert run(Graph.build({"y": halves[1]})) == (-ROWS).tolist()


def test_results_that_are_inputs_constants_or_repeated():
    @function(domain="mine")
    def odd(x, unused):
        y = -x
        return x, y, y, np.float32(5)

    a, b, c, d = odd(X, 1)
    assert run(Graph.build({"y": a + b + c + d})) == (5 - ROWS).tolist()


@pytest.mark.parametrize("opset", [9, 11, 13, 17, 21])
def test_it_is_written_in_the_models_opset_with_the_traced_types(opset):
    @function(domain="mine")
    def inner(x):
        halves = op.Split(op.Concat(x, x, x, axis=-1), axis=-1, num_outputs=2)
        return op.Softmax(halves.outputs[1], axis=-1)

    @function(domain="mine")
    def outer(x):
        return op.ReduceSum(inner(x), axes=[1], keepdims=False)

    graph = Graph.build({"y": outer(X)}, opset=opset)
    assert {e.version for f in graph.model.functions for e in f.opset_import} == {1, opset}
    np.testing.assert_allclose(run(graph), [1, 1], rtol=1e-6)


def test_the_opset_is_chosen_for_the_function_too():
    norm = function(domain="mine", name="norm")(lambda x: op.RMSNormalization(x, [1.0, 1.0]))
    graph = Graph.build({"y": norm(X)})
    assert graph.opset == 23 and np.shape(run(graph)) == (2, 2)
    with pytest.raises(ValueError, match=r"RMSNormalization.* cannot be written in opset 7"):
        Graph.build({"y": norm(X)}, opset=7)


def test_loops_calls_in_bodies_and_other_domains():
    @function(domain="mine")
    def repeated(x, *, times):
        return op.Loop(times, True, x, body=lambda _, keep, state: [keep, affine(state) + x])

    @function(domain="theirs")
    def activated(x):
        return contrib.Gelu(repeated(x, times=2))

    y = activated(op.Abs(X) * 10)
    assert y.dims == ("n", 2) and run(Graph.build({"y": y})) == (abs(ROWS) * 70).tolist()


def test_one_that_is_made_in_a_body_captures_that_bodys_values():
    def body(_, keep, state):
        doubled = state * 2

        @function(domain="mine")
        def step(x):
            return x + doubled + op.ReduceSum(np.ones((300, 2), np.float32), axes=[0])

        return [keep, step(state)]

    graph = Graph.build({"y": op.Loop(2, True, X, body=body)})
    assert run(graph) == (ROWS * 9 + 1200).tolist()


def test_declared_results_reach_the_call():
    @function(domain="mine")
    def count(x):
        return -CustomOp("Count", x, domain="acme", outputs=[(np.int64, ["n"])])

    graph = Graph.build({"y": count(X)})
    onnx.checker.check_model(graph.model.to_bytes(), full_check=True)
    assert Graph(graph.model)["y"].dims == ("n",)


def test_a_rule_can_call_one_also_in_a_model_that_has_its_name():
    graph = parse(
        """g (float[n,2] x) => (float[n,2] y) { a = Relu(x)\n b = mine.affine(a)\n y = Relu(b) }
        <domain: "mine", opset_import: ["": 15]> affine (x) => (y) { t = Relu(x)\n y = Abs(t) }""",
        opset=15,
        ir_version=8,
        imports=', "mine": 1',
    )
    result = graph.rewrite(lambda node: affine(node.X) if isinstance(node, op.Relu) else None)
    # In the model's own function, the input's type is not known, which makes for another body.
    assert sorted(defined(result)) == ["affine", "affine_1", "affine_2"]
    assert run(result) == (abs(ROWS) * 8).tolist()
    again = Graph(result.model)
    assert len(again.add_outputs({"z": affine(again["y"])}).model.functions) == 3


def test_functions_that_each_call_the_next_twice_stay_small():
    def twice(inner, name):
        return function(domain="mine", name=name)(lambda x: inner(inner(x)))

    outermost = affine
    for number in range(40):
        outermost = twice(outermost, f"twice{number}")
    assert len(Graph.build({"y": outermost(X)}).model.functions) == 41


def test_threads_build_the_same_model():
    def build(_):
        return Graph.build({"y": affine(affine(X, factor=7), X)}).model

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(build, range(16)))) == 1


def test_it_does_not_keep_its_arguments():
    def make():
        return np.ones(2, np.float32)

    affine(X, Const.lazy(make, np.float32, [2]), factor=11)
    watched = weakref.ref(make)
    del make
    gc.collect()
    assert watched() is None


def test_one_that_calls_itself():
    @function(domain="mine")
    def ping(x):
        return pong(x)

    @function(domain="mine")
    def pong(x):
        return ping(x)

    for _ in range(2):
        with pytest.raises(ValueError, match=r"ping calls itself \(ping -> pong -> ping\)"):
            ping(X)


def positional_number(x: Value, eps: float) -> Value:
    return x + eps


@pytest.mark.parametrize(
    ("declare", "error", "message"),
    [
        (lambda: function(domain=""), ValueError, "is ONNX's"),
        (lambda: function(domain="ai.onnx.ml"), ValueError, "is ONNX's"),
        (lambda: function(domain=None), TypeError, "domain"),
        (lambda: function(positional_number), TypeError, r"@function\(domain="),
        (lambda: function(domain="a")(lambda x: x), ValueError, "give `name`"),
        (lambda: function(domain="a")(op.Relu), TypeError, "a Python function"),
        (lambda: function(domain="a")(positional_number), TypeError, "eps is positional"),
    ],
)
def test_a_bad_declaration(declare, error, message):
    with pytest.raises(error, match=message):
        declare()


@dataclass
class Mutable:
    size: int


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: affine(), "affine: missing a required argument: 'x'"),
        (lambda: affine(X, X, 2.0), "affine: too many positional"),
        (lambda: affine(X, fator=2), "affine: got an unexpected keyword argument 'fator'"),
        (lambda: affine(X, factor=X), "affine: factor is keyword-only"),
        (lambda: affine(X, factor=Mutable(1)), "affine: factor must be hashable"),
        (lambda: affine(object()), "affine: input x"),
        (lambda: affine(X, np.ones(2, np.int64)), "Add"),
        (lambda: function(domain="a", name="f")(lambda x: None)(X), "f must return a value"),
        (lambda: function(domain="a", name="f")(lambda x: [x, None])(X), "f: result 1"),
    ],
)
def test_a_wrong_call(call, message):
    with pytest.raises(TypeError, match=message):
        call()


def test_shapes_that_do_not_fit_are_refused_at_the_call():
    with pytest.raises(ValueError, match="Add") as caught:
        affine(X, np.ones(3, np.float32))
    assert "affine" in caught.value.__notes__[0]


def test_a_value_cannot_leave_its_function():
    leaked = []

    @function(domain="mine")
    def leaky(x):
        leaked.append(-x)
        return x

    leaky(X)
    with pytest.raises(ValueError, match="outside"):
        Graph.build({"y": leaked[0]})
