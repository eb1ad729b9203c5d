"""Real models, read through the getters and rebuilt through the builders."""

import numpy as np
import onnx
import pytest

from onnx_typed import ModelProto
from support import download, onnx_node_cases


def rebuild(message):
    builder = message.new_builder()
    for field in message.descriptor().fields:
        name = field.name
        convert = rebuild if field.message_type else lambda value: value
        if field.is_repeated:
            for item in getattr(message, name):
                getattr(builder, f"add_{name}")(convert(item))
        elif getattr(message, f"has_{name}")():
            getattr(builder, f"set_{name}")(convert(getattr(message, name)))
    return builder.build()


def test_every_operator_test_model_rebuilds_to_the_same_bytes():
    models = {case.name: case.model.SerializeToString() for case in onnx_node_cases()}
    assert len(models) > 1500
    for name, data in models.items():
        assert rebuild(ModelProto.parse_from(data)).to_bytes() == data, name


@pytest.mark.download
@pytest.mark.parametrize("name", ["onnx/model.onnx", "onnx/model_quantized.onnx"])
def test_minilm_rebuilds_to_the_same_bytes_and_outputs(name):
    path = download("Xenova/all-MiniLM-L6-v2", name)
    with path.open("rb") as file:
        rebuilt = rebuild(ModelProto.parse_from(file)).to_bytes()
    # Outside the assertion, or a failure would have pytest diff 90 MB.
    is_same = rebuilt == onnx.load(path).SerializeToString()
    assert is_same

    tokens = np.array([[101, 7592, 2088, 102]], dtype=np.int64)
    inputs = {
        "input_ids": tokens,
        "attention_mask": np.ones_like(tokens),
        "token_type_ids": np.zeros_like(tokens),
    }
    onnxruntime = pytest.importorskip("onnxruntime")
    ours, theirs = (onnxruntime.InferenceSession(m).run(None, inputs) for m in (rebuilt, str(path)))
    np.testing.assert_array_equal(ours, theirs)
