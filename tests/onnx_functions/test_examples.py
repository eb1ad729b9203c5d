import runpy
import sys

import numpy as np
import pytest

from graph_tools import parse
from onnx_models import session
from onnx_typed import Const, Graph, TensorProto, check, from_numpy, load, make_value_info, op, save
from support import ROOT

X = np.array([[1, 1, 1], [-1, 0, 0]], np.float32)
FLOAT, HALF = TensorProto.DataType.FLOAT, TensorProto.DataType.FLOAT16
Y = [[6, 0], [0, 1]]


@pytest.fixture
def run(monkeypatch, capsys):
    def run_example(name, *arguments):
        monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
        runpy.run_path(str(ROOT / "examples" / f"{name}.py"), run_name="__main__")
        return capsys.readouterr()

    return run_example


@pytest.fixture
def layer(run, tmp_path):
    run("build_graph", tmp_path / "layer.onnx")
    return tmp_path / "layer.onnx"


def outputs(path, feed):
    check(load(path))
    return session(path).run(None, feed)[0]


def test_build_graph(layer):
    assert outputs(layer, {"x": X}).tolist() == Y


def test_run_operator(run):
    pytest.importorskip("onnxruntime")
    assert run("run_operator").out.strip("[]\n").split() == ["-2.", "0.5", "1."]


def test_summarise(run, layer):
    printed = run("summarise", layer).out
    assert "float32[batch, 3]" in printed
    assert printed.endswith("6 weights in MatMul [3, 2], which gives 'xw'\n")


def test_symbolic_batch(run, layer, tmp_path):
    fixed = load(layer).update(
        lambda m: m.graph.input[0].set(make_value_info("x", np.float32, [1, 3])),
        lambda m: m.graph.output[0].set(make_value_info("y", np.float32, [1, 2])),
        lambda m: m.graph.value_info.append(make_value_info("xw", np.float32, [1, 2])),
    )
    save(fixed, tmp_path / "fixed.onnx")
    run("symbolic_batch", tmp_path / "fixed.onnx", tmp_path / "out.onnx")
    assert load(tmp_path / "out.onnx").graph.clear_value_info() == load(layer).graph
    assert outputs(tmp_path / "out.onnx", {"x": X}).tolist() == Y


def test_symbolic_batch_declares_what_is_true(run, tmp_path):
    flat = parse("g (float[1,2,3] x) => (float[1,6] y) <int64[2] s = {1,-1}> { y = Reshape(x, s) }")
    save(flat.model, path := tmp_path / "flat.onnx")
    assert run("symbolic_batch", path, path).out == "y (1, '6*batch')\n"
    assert outputs(path, {"x": np.ones((4, 2, 3), np.float32)}).shape == (1, 24)


def test_float16_weights(run, layer, tmp_path):
    too_large = from_numpy(np.array([[1e9, 1]], np.float32), "too_large")
    graph = Graph(load(layer))
    save(graph.add_outputs({"z": graph["y"] * too_large}).model, layer)
    out = tmp_path / "out.onnx"
    assert "save: 100%" in run("float16_weights", layer, out).err
    halved = Graph(load(out))
    types = [halved[name].elem_type for name in ("x", "w", "xw", "too_large", "y", "z")]
    assert types == [FLOAT, HALF, HALF, FLOAT, FLOAT, FLOAT]
    assert outputs(out, {"x": X}).tolist() == Y


def test_float16_weights_leaves_the_operators_that_are_named(run, layer, tmp_path):
    run("float16_weights", layer, out := tmp_path / "out.onnx", "MatMul")
    assert Graph(load(out))["xw"].elem_type is FLOAT and Graph(load(out))["w"].elem_type is FLOAT


TOKENS = np.array([[101, 7592, 2088, 102]], np.int64)
SENTENCE = {"input_ids": TOKENS, "attention_mask": TOKENS * 0 + 1, "token_type_ids": TOKENS * 0}


@pytest.mark.download
def test_float16_weights_halves_minilm(run, minilm, tmp_path):
    run("float16_weights", minilm, out := tmp_path / "out.onnx")
    assert out.stat().st_size < 0.51 * minilm.stat().st_size
    expected = session(minilm).run(None, SENTENCE)[0]
    np.testing.assert_allclose(outputs(out, SENTENCE), expected, atol=0.02, strict=True)
    old, new = Graph(load(minilm)), Graph(load(out))
    assert {each.elem_type for each in new.find(op.MatMul)} == {HALF}
    assert all(each.name in new for each in (*old.ops, *old.find(Const)))
    nodes = [{(each.node.name, each.op_type) for each in graph.ops} for graph in (old, new)]
    assert nodes[0] <= nodes[1]


@pytest.mark.download
@pytest.mark.parametrize("external_data", [False, True])
def test_an_edited_minilm_gives_the_original_outputs(external_data, minilm, tmp_path):
    old = (model := load(minilm)).graph.initializer[0].name

    def rename(name):
        return "renamed" if name == old else name

    edited = model.update(
        lambda m: m.graph.initializer[0].name.modify(rename),
        lambda m: m.graph.node.foreach(lambda n: n.input.foreach(lambda i: i.modify(rename))),
    )
    save(edited, out := tmp_path / "out.onnx", external_data=external_data)
    assert (out.stat().st_size < 1e6) == external_data
    assert load(out).graph.initializer[0].name == "renamed"
    assert np.array_equal(outputs(out, SENTENCE), session(minilm).run(None, SENTENCE)[0])


@pytest.mark.download
def test_fuse_gelu(run, minilm, tmp_path):
    run("fuse_gelu", minilm, out := tmp_path / "out.onnx")
    assert [node.op_type for node in load(out).graph.node].count("Gelu") == 6
    assert load(out).graph.output == load(minilm).graph.output
    expected = session(minilm).run(None, SENTENCE)[0]
    np.testing.assert_allclose(outputs(out, SENTENCE), expected, atol=1e-4)
