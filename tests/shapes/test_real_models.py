"""The shapes of real models, against those that onnxruntime gives at several input sizes."""

import sys
from collections import Counter

import pytest

from onnx_typed import Graph, ModelProto
from support import ROOT

sys.path.append(str(ROOT / "benchmarks"))
import real_shapes
from corpus import MODELS

CORPUS = ROOT / "build" / "corpus"
LEAST_EXACT = {
    "kokoro": 1623,
    "kokoro-quantized": 2798,
    "piper": 2936,
    "ocr-recognize": 70,
    "silero": 1,
    "silero-op15": 58,
}
"""Some of their sizes depend on data, or have no name. In the other models, all are exact."""
RANK_VARIES = {"silero", "silero-op15"}
"""They squeeze an axis only if it is 1."""


def verdicts(path, name):
    real = real_shapes.runs(path, MODELS[name].feeds())
    graph = Graph(ModelProto.parse_from(real_shapes.undeclared(path).SerializeToString()))
    return Counter(real_shapes.verdict(each, graph[each].dims, real) for each in real[0].shapes)


@pytest.mark.download
def test_every_size_of_minilm_is_known_and_true(minilm):
    assert verdicts(minilm, "minilm") == {"exact": 491}


@pytest.mark.slow
@pytest.mark.parametrize("name", MODELS)
def test_no_shape_in_the_corpus_is_false(name):
    path = CORPUS / f"{name}.onnx"
    if not path.exists():
        pytest.skip("`make corpus` has not written it")
    found = verdicts(path, name)
    assert not found["false"]
    assert not found["no rank"] or name in RANK_VARIES
    assert found["exact"] >= LEAST_EXACT.get(name, found.total())
