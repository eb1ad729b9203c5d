"""The examples that build, quantise and run SmolLM2."""

import shutil
import subprocess
import sys

import numpy as np
import pytest

from onnx_models import session
from onnx_typed import Const, Graph, Input, check, contrib, load, op, save
from support import ROOT, download

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
QUESTION = "What is the capital of France?"
ANSWER = (
    "The capital of France is Paris. Paris is a city located in the northern part of the country,"
    " and it is known for its historical landmarks, cultural institutions, and cultural"
    " attractions."
)
"""How transformers 5.27 starts, from the same checkpoint in float32."""


def run(name, *arguments):
    command = [sys.executable, ROOT / "examples" / f"{name}.py", *arguments]
    return subprocess.check_output(command, text=True)


def test_quantising_agrees_with_onnxruntimes_own(tmp_path):
    quantizer = pytest.importorskip("onnxruntime.capi._pybind_state")
    random = np.random.default_rng(0)
    values = random.standard_normal([64, 8], np.float32)
    values[:32, 0] = 0
    x, weight = Input("x", np.float32, ["n", 64]), Const(values)
    odd = random.standard_normal([8, 3], np.float32)
    save(Graph.build({"y": x @ weight, "z": -x @ weight @ odd}).model, tmp_path / "m.onnx")
    run("quantize_to_4_bits", tmp_path / "m.onnx", tmp_path / "q.onnx")

    graph = Graph(load(tmp_path / "q.onnx"))
    check(graph.model)
    first, second = graph.find(contrib.MatMulNBits)
    assert first.B == second.B and len(graph.find(op.MatMul)) == 1
    packed, scales = np.zeros([8, 2, 16], np.uint8), np.zeros([8, 2], np.float32)
    quantizer.quantize_matmul_4bits(packed, values, scales, np.zeros(8, np.uint8), 32, 8, 64, True)
    assert np.array_equal(first.B.array, packed) and np.array_equal(first.scales.array, scales)
    found = session(tmp_path / "q.onnx").run(["y"], {"x": np.eye(64, dtype=np.float32)})[0]
    assert np.abs(found - values).max() <= np.abs(values).max() / 8


@pytest.fixture(scope="module")
def smollm(tmp_path_factory):
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        download(REPOSITORY, name)
    folder = tmp_path_factory.mktemp("smollm")
    run("build_language_model", folder / "m.onnx")
    yield folder / "m.onnx"
    shutil.rmtree(folder)


def assert_every_shape_is_known(graph):
    check(graph.model)
    assert graph["logits"].dims == ("batch", "new", 49152)
    assert all(None not in value.dims for each in graph.ops for value in each.outputs)


@pytest.mark.slow
@pytest.mark.download
def test_the_built_model_answers_as_transformers_does(smollm):
    graph = Graph(load(smollm))
    assert_every_shape_is_known(graph)
    assert graph.find(contrib.GroupQueryAttention)[3].node.name == "layers.3/GroupQueryAttention"
    assert run("generate_text", smollm, QUESTION).startswith(ANSWER)


@pytest.mark.slow
@pytest.mark.download
def test_the_quantised_model_still_answers(smollm):
    run("quantize_to_4_bits", smollm, path := smollm.with_name("q.onnx"))
    graph = Graph(load(path))
    assert_every_shape_is_known(graph)
    assert len(graph.find(contrib.MatMulNBits)) == 30 * 7
    assert run("generate_text", path, QUESTION).startswith("The capital of France is Paris.")
