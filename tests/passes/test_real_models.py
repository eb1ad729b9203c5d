"""Real models keep their numbers at several input sizes, and large ones stay on disk."""

import sys

import pytest

from onnx_models import external_tensor, run_python
from onnx_typed import Graph, Input, Op, TensorProto, load, op, save
from simplifying import assert_same, interface, session
from support import ROOT

sys.path.append(str(ROOT / "benchmarks"))
from corpus import MODELS

CORPUS = ROOT / "build" / "corpus"
ROUNDING = {"ocr-detect", "ocr-recognize"}
"""Factors fold into their weights. All the others keep every bit."""


def nodes_left(path, name, folder):
    graph, target = Graph(load(path)), folder / "simplified.onnx"
    save(graph.simplify().model, target)
    result = Graph(load(target))
    assert interface(result) == interface(graph)
    assert result.model.graph.output == graph.model.graph.output
    assert result.simplify() is result
    before, after = session(path), session(target)
    for feed in MODELS[name].feeds():
        for actual, expected in zip(after.run(None, feed), before.run(None, feed), strict=True):
            assert_same(actual, expected, 1e-4 if name in ROUNDING else 0.0)
    return len(result.find(Op))


@pytest.mark.download
def test_minilm_loses_a_third_of_its_nodes(minilm, tmp_path):
    assert nodes_left(minilm, "minilm", tmp_path) <= 330


@pytest.mark.slow
@pytest.mark.parametrize("name", MODELS)
def test_the_corpus_keeps_its_numbers(name, tmp_path):
    path = CORPUS / f"{name}.onnx"
    if not path.exists():
        pytest.skip("`make corpus` has not written it")
    assert nodes_left(path, name, tmp_path) <= len(Graph(load(path)).find(Op))


PROGRAM = """
import sys
from onnx_typed import Const, Graph, load, save

graph = Graph(load(sys.argv[1]))
assert graph.model.serialized_size > 3 << 30
save(graph.simplify().model, sys.argv[2])
result = Graph(load(sys.argv[2]))
assert {each.op_type for each in result.ops} == {"MatMul"} and len(result.find(Const)) == 11
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_model_of_3_gib_takes_under_400_mb(tmp_path):
    """Its weights differ only in their last bytes, and two are equal, so all must be read."""
    side = 8192
    size = 4 * side * side
    value = Input("x", TensorProto.DataType.FLOAT, ["n", side])
    with open(tmp_path / "weights", "wb") as sparse:
        for at in range(12):
            sparse.seek((at + 1) * size - 1)
            sparse.write(bytes([at % 11]))
            weight = external_tensor("weights", f"w{at}", [side] * 2, offset=at * size, length=size)
            value = op.Identity(value @ weight)
    source = tmp_path / "model.onnx"
    source.write_bytes(Graph.build({"y": value}).model.to_bytes())
    peak = 1024 * int(run_python(PROGRAM, source, tmp_path / "simplified.onnx"))
    print(f"peak: {peak / 1e6:.0f} MB")
    assert peak < 400e6
