"""Reading a model as operators and values."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from graph_tools import names, numbers, parse
from onnx_typed import (
    Const,
    CustomOp,
    Input,
    Op,
    TensorProto,
    op,
)


def test_reading(graph):
    assert graph.opset == 21 and names(graph.inputs) == ["x", "b"] and names(graph.outputs) == ["y"]
    assert [each.op_type for each in graph.ops] == ["MatMul", "Add", "Neg", "Mul"]
    assert graph["p"].dims == graph["idle"].dims == ("n", 2)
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
