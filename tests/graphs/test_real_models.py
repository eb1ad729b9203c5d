"""Real jobs on MiniLM, at its own opset 11. The tests of the examples fuse its GELUs."""

import numpy as np
import pytest

from graph_tools import names, run
from onnx_typed import Const, Graph, Input, load, op

pytestmark = pytest.mark.download

IDS = np.array([[101, 7592, 2088, 102, 0], [101, 2023, 2003, 2009, 102]])
FEED = {"input_ids": IDS, "attention_mask": np.sign(IDS), "token_type_ids": IDS * 0}


@pytest.fixture(scope="module")
def graph(minilm):
    return Graph(load(minilm))


@pytest.fixture(scope="module")
def hidden(graph):
    return run(graph, **FEED)["last_hidden_state"]


def test_mean_pooling(graph, hidden):
    mask = op.Unsqueeze(op.Cast(graph["attention_mask"], to=np.float32), [-1])
    total = op.ReduceSum(graph["last_hidden_state"] * mask, [1], keepdims=False)
    pooled = graph.add_outputs({"embedding": total / op.ReduceSum(mask, [1], keepdims=False)})

    expected = [hidden[0, :4].mean(0), hidden[1].mean(0)]
    assert pooled.opset == 11
    np.testing.assert_allclose(run(pooled, **FEED)["embedding"], expected, atol=1e-5)


def test_matrices_are_stored_as_int8(graph):
    def quantized(w):
        scale = np.abs(w.array).max() / 127
        return op.DequantizeLinear(np.round(w.array / scale).astype(np.int8), scale)

    matrices = [each.B for each in graph.find(op.MatMul) if isinstance(each.B, Const)]
    small = graph.replace({w: quantized(w) for w in matrices})

    saved = graph.model.serialized_size - small.model.serialized_size
    assert saved > 0.74 * sum(w.array.nbytes for w in matrices) > 30e6
    assert small.model.graph.output == graph.model.graph.output
    rounded = graph.replace({w: (q := quantized(w)).x.array * q.x_scale.array for w in matrices})
    result, expected = (run(each, **FEED)["last_hidden_state"] for each in (small, rounded))
    # onnxruntime fuses these into a product that rounds the other operand too.
    assert np.corrcoef(result.ravel(), expected.ravel())[0, 1] > 0.995


def test_a_model_is_put_in_front(graph, hidden):
    ids = Input("ids", np.int64, ["batch", "tokens"])
    mask = op.Cast(op.Greater(ids, 0), to=np.int64)
    front = Graph.build({"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0})

    whole = Graph.build(graph(**front(ids=ids)), opset=11)

    for merged in (whole, graph.replace(front(ids=ids)), Graph.build(graph(**front(ids=ids)))):
        assert names(merged.inputs) == ["ids"]
        np.testing.assert_allclose(run(merged, ids=IDS)["last_hidden_state"], hidden, atol=1e-5)
