"""Users' own subclasses of `CustomOp`."""

import inspect
from dataclasses import KW_ONLY
from typing import ClassVar, Literal

import numpy as np
import pytest

from graph_tools import numbers, parse
from onnx_typed import (
    AttributeProto,
    CustomOp,
    FunctionProto,
    Graph,
    Input,
    NodeProto,
    OperatorSetIdProto,
    TensorProto,
    Value,
    contrib,
    op,
    to_numpy,
)

X = Input("x", np.float32, ["n", 4])
Kind = AttributeProto.AttributeType


class Swish(CustomOp, domain="test.declared", version=1):
    x: Value
    bias: Value | None = None
    _: KW_ONLY
    beta: float = 1.0
    mode: Literal["fast", "exact"] | None = None

    def infer(self):
        if self.beta < 0:
            raise ValueError("beta cannot be negative")
        return [self.x]


class Stack(CustomOp, domain="test.declared"):
    parts: tuple[Value, ...]
    axis: int

    def infer(self):
        first = self.parts[0]
        dims = first.dims and [*first.dims[: self.axis], len(self.parts), *first.dims[self.axis :]]
        return [(first.elem_type, dims), (np.int64, [])]


def read(body, domain="test.declared", version=1):
    text = f"g (float[n,4] x) => (float[n,4] y) {{ t = {domain}.{body} y = Neg(t) }}"
    return parse(text, imports=f', "{domain}": {version}')


def test_a_call_is_written_with_its_kinds_and_defaults_and_runs():
    model = Graph.build({"y": Swish(X, beta=2) + Swish(X)}).model
    written = [(each.type, each.f) for node in model.graph.node for each in node.attribute]
    assert written == [(Kind.FLOAT, 2), (Kind.FLOAT, 1)]

    # A function stands in for the runtime's kernel.
    beta = AttributeProto(name="alpha", type=Kind.FLOAT, ref_attr_name="beta")
    kernel = FunctionProto(
        domain="test.declared",
        name="Swish",
        input=["x"],
        output=["y"],
        attribute=["beta"],
        node=[NodeProto(op_type="LeakyRelu", input=["x"], output=["y"], attribute=[beta])],
        opset_import=[OperatorSetIdProto(version=21)],
    )
    graph = Graph(model.with_functions([kernel]))
    assert numbers(graph, x=[[-1, 0, 1, 2]]) == {"y": [[-3, 0, 2, 4]]}
    assert [each.beta for each in graph.find(Swish)] == [2, 1]


def test_a_node_that_was_read_has_the_class_its_shape_and_its_patterns():
    graph = read('Swish<mode = "fast">(x)')
    t = graph["t"]
    assert graph.find(Swish) == graph.find(CustomOp) == (t,) and t.dims == ("n", 4)
    assert str(t) == "Swish(Input(name='x'), mode='fast')"
    match t, t:
        case Swish(x, None, beta=1.0, mode="fast"), CustomOp("Swish", (same,)):
            assert x == same == graph["x"]
        case _:
            pytest.fail("no match")
    copy = t.copy(bias=x, beta=3, mode=None)
    assert (type(copy), copy.inputs, dict(copy.attributes)) == (Swish, (x, x), {"beta": 3})


@pytest.mark.parametrize("node", ['Swish<mode = "slow">(x)', "Swish<beta = 1>(x)", "Swish(x,x,x)"])
def test_a_node_that_does_not_fit_is_plain(node):
    assert type(read(node)["t"]) is CustomOp and read(node)["t"].dims is None


def test_a_call_by_name_gets_the_kinds_and_types():
    y = CustomOp("Swish", X, domain="test.declared", attributes={"beta": 2})
    assert y.dims == ("n", 4) and type(y.attributes["beta"]) is float


def test_infer_gives_the_number_of_outputs_and_follows_edits():
    stacked, count = Stack((X, X, X), 1).outputs
    assert stacked.dims == ("n", 3, 4) and count.elem_type == TensorProto.DataType.INT64
    assert Graph.build({"y": stacked}).with_dims({"n": 5})["y"].dims == (5, 3, 4)
    assert stacked.parts == (X, X, X) and len(Stack([X], axis=0, outputs=1).outputs) == 1
    unknown = Stack((CustomOp("Source", domain="unknown"),), 0)
    assert unknown.elem_type is None and unknown.dims is None


def test_sizes_that_infer_leaves_unknown_differ_from_call_to_call():
    class Found(CustomOp, domain="test.declared"):
        x: Value

        def infer(self):
            return [op.NonZero(self.x)]

    a, b = Found(X), Found(op.Neg(X))
    difference = op.Shape(a) - op.Shape(b)
    assert a.dims == (2, None) and op.ConstantOfShape(difference).dims == (0, None)


def test_a_name_of_onnxs_means_nothing_in_another_domain():
    class Constant(CustomOp, domain="test.declared"):
        value_int: int

    assert Constant(3).elem_type is None


def test_an_error_of_infer_refuses_a_call_but_not_a_model():
    with pytest.raises(ValueError, match="Swish: beta cannot be negative"):
        Swish(X, beta=-1)
    assert read("Swish<beta = -1.0>(x)")["t"].dims is None


def test_every_kind_of_attribute_reads_back():
    class Every(CustomOp, domain="test.declared", op_type="every-kind"):
        note: ClassVar[str] = "no field"
        lambda_: float
        name_: str
        flag: bool
        sizes: tuple[int, ...]
        to: TensorProto.DataType
        table: TensorProto
        body: Graph
        scales: tuple[float, ...] = (1, 2)
        labels: tuple[str, ...] = ()

    made = Every(1, "a", True, [], np.int8, np.ones(2), lambda: [op.Neg(X)])
    graph = Graph(Graph.build({"y": made}).model)
    (y,) = graph.find(Every)
    assert y.op_type == "every-kind" and {"lambda", "name"} < y.attributes.keys()
    assert (y.lambda_, y.name_, y.flag, y.sizes, y.scales) == (1, "a", True, (), (1, 2))
    assert y.to is TensorProto.DataType.INT8 and to_numpy(y.table).tolist() == [1, 1]
    assert graph["x"] == y.body.find(op.Neg)[0].X and y.copy(lambda_=2).lambda_ == 2


def test_a_class_that_is_defined_again_takes_over_graphs_that_are_open():
    graph = read("Again<k = 1>(x)")

    class Again(CustomOp, domain="test.declared"):
        x: Value
        k: int

    old, made = Again, Again(X, 2)
    assert graph.find(old) == (graph["t"],)

    class Again(CustomOp, domain="test.declared"):
        x: Value
        k: int

        def infer(self):
            return [self.x]

    assert graph.find(Again) == (graph["t"],) and not graph.find(old)
    assert graph["t"].dims is None and Graph(graph.model)["t"].dims == ("n", 4)
    assert Graph.build({"y": made.copy(k=3)}).find(Again)[0].k == 3


def test_each_version_has_its_class_and_is_never_written_as_another():
    class Old(CustomOp, domain="test.versions", op_type="Act"):
        x: Value

    class New(CustomOp, domain="test.versions", op_type="Act", version=3):
        x: Value

    class Steady(CustomOp, domain="test.versions"):
        x: Value

    found = [type(read("Act(x)", "test.versions", version)["t"]) for version in (1, 2, 3, 4)]
    assert found == [Old, Old, New, New]
    imports = Graph.build({"y": New(Steady(X))}).model.opset_import
    assert {each.domain: each.version for each in imports}["test.versions"] == 3
    with pytest.raises(ValueError, match=r"Act is of opset \d of test\.versions"):
        Graph.build({"y": New(Old(X))})


def test_the_signature_is_that_of_the_fields_and_they_cannot_be_set():
    assert list(inspect.signature(Swish).parameters) == "x bias beta mode outputs name".split()  # noqa: SIM905
    with pytest.raises(AttributeError):
        Swish(X).beta = 2


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Swish(), TypeError, "Swish needs the input x"),
        (lambda: Swish(X, None, 2.0), TypeError, "3 arguments by position, but takes x, bias"),
        (lambda: Swish(X, x=X), TypeError, "x is given twice"),
        (lambda: Swish(X, betta=2), TypeError, "did you mean 'beta'"),
        (lambda: Swish(X, beta="2"), TypeError, "attribute beta"),
        (lambda: Swish(X, mode="fats"), ValueError, "did you mean 'fast'"),
        (lambda: Swish(object()), TypeError, "Swish: an input"),
        (lambda: Stack((X,)), TypeError, "needs the attribute axis"),
        (lambda: Stack(X, 0), TypeError, "parts.*a tuple of values"),
        (lambda: Stack((), 0), TypeError, "one or more parts"),
    ],
)
def test_a_wrong_call_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_wrong_result_of_infer_names_its_cause():
    class Bare(CustomOp, domain="test.declared"):
        x: Value

        def infer(self):
            return self.x

    with pytest.raises(TypeError, match=r"Bare: infer's result.*a list"):
        Bare(X)


@pytest.mark.parametrize(
    ("header", "fields", "cause"),
    [
        ("CustomOp", "x: Value", "needs a domain"),
        ("CustomOp, domain=1", "x: Value", "domain.*a str"),
        ("CustomOp, domain='bad', version=0", "x: Value", "version must be from 1"),
        ("CustomOp, domain='', op_type='Relu'", "x: Value", r"use op\.Relu"),
        ("Swish, domain='bad'", "pass", "Swish is final"),
        ("contrib.Gelu, domain='bad'", "pass", "Gelu is final"),
        ("CustomOp, domain='bad'", "k: dict", "Bad.k cannot be"),
        ("CustomOp, domain='bad'", "k: 'Missing'", "'Missing' is not defined"),
        ("CustomOp, domain='bad'", "name: str", "call the field name_"),
        ("CustomOp, domain='bad'", "k: int = 0.5", "default: attribute k"),
        ("CustomOp, domain='bad'", "k: int = None", r"needs `\| None`"),
        ("CustomOp, domain='bad'", "x: Value = 1", "an input can have a default only"),
        ("CustomOp, domain='bad'", "k: int = 1; x: Value", "KW_ONLY"),
        ("CustomOp, domain='bad'", "a: tuple[Value, ...]; b: Value", "no input can follow"),
    ],
)
def test_a_bad_declaration_names_its_cause(header, fields, cause):
    names = {"CustomOp": CustomOp, "Value": Value, "Swish": Swish, "contrib": contrib}
    with pytest.raises((TypeError, ValueError), match=cause):
        exec(f"class Bad({header}): {fields}", names)
