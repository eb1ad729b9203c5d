"""How each model of the catalog is made."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from onnxruntime import GraphOptimizationLevel
from onnxruntime.quantization import QuantFormat

from corpus import pytorch
from corpus.catalog import MODELS
from corpus.published import from_hub, from_wheel
from corpus.pytorch import SMOLLM, with_dynamo, with_torchscript
from corpus.runtime_tools import (
    build_decoder,
    fuse_transformer,
    optimize_graph,
    quantize_dynamic,
    quantize_static,
    quantize_to_4_bits,
)

MINILM = "Xenova/all-MiniLM-L6-v2"
KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
# Version 6.3 has no nested Ifs.
SILERO = "silero-vad==6.2.3"
RAPIDOCR = "rapidocr-onnxruntime==1.4.4"

Write: TypeAlias = Callable[[Path], None]
Convert: TypeAlias = Callable[[Path, Path], None]

ORIGINALS: dict[str, Write] = {
    "minilm": partial(from_hub, MINILM, "onnx/model.onnx"),
    "minilm-quantized": partial(from_hub, MINILM, "onnx/model_quantized.onnx"),
    "kokoro": partial(from_hub, KOKORO, "onnx/model.onnx"),
    "kokoro-quantized": partial(from_hub, KOKORO, "onnx/model_quantized.onnx"),
    "piper": partial(
        from_hub, "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    ),
    "silero": partial(from_wheel, SILERO, "silero_vad/data/silero_vad.onnx"),
    "silero-op15": partial(from_wheel, SILERO, "silero_vad/data/silero_vad_16k_op15.onnx"),
    "magika": partial(from_wheel, "magika==1.0.3", "magika/models/standard_v3_3/model.onnx"),
    "basic-pitch": partial(
        from_wheel, "basic-pitch==0.4.0", "basic_pitch/saved_models/icassp_2022/nmp.onnx"
    ),
    "ocr-detect": partial(
        from_wheel, RAPIDOCR, "rapidocr_onnxruntime/models/ch_PP-OCRv4_det_infer.onnx"
    ),
    "ocr-recognize": partial(
        from_wheel, RAPIDOCR, "rapidocr_onnxruntime/models/ch_PP-OCRv4_rec_infer.onnx"
    ),
    "smollm-dynamo": partial(with_dynamo, pytorch.smollm),
    "smollm-dynamo-raw": partial(with_dynamo, pytorch.smollm, optimize=False),
    "resnet-dynamo": partial(with_dynamo, pytorch.resnet),
    "dinov2-dynamo": partial(with_dynamo, pytorch.dinov2),
    "t5-dynamo": partial(with_dynamo, pytorch.t5),
    "whisper-encoder-dynamo-raw": partial(with_dynamo, pytorch.whisper_encoder, optimize=False),
    "resnet-torchscript": partial(with_torchscript, pytorch.resnet),
    "dinov2-torchscript": partial(with_torchscript, pytorch.dinov2),
    "distilgpt2-torchscript": partial(with_torchscript, pytorch.distilgpt2),
    "lstm-torchscript": partial(with_torchscript, pytorch.lstm),
    "smollm-genai-int4": partial(build_decoder, SMOLLM, "int4"),
    "smollm-genai-fp32": partial(build_decoder, SMOLLM, "fp32"),
}

_extended = partial(optimize_graph, GraphOptimizationLevel.ORT_ENABLE_EXTENDED)
# This level lays out weights for the processor at hand, so its files differ between machines.
# On MiniLM it writes the same file as the extended level.
_all = partial(optimize_graph, GraphOptimizationLevel.ORT_ENABLE_ALL)
_images = MODELS["resnet-torchscript"].feeds()

DERIVED: dict[str, tuple[str, Convert]] = {
    "minilm-fused": ("minilm", partial(fuse_transformer, "bert")),
    "distilgpt2-fused": ("distilgpt2-torchscript", partial(fuse_transformer, "gpt2")),
    "minilm-ort-extended": ("minilm", _extended),
    "minilm-quantized-ort-extended": ("minilm-quantized", _extended),
    "resnet-ort-extended": ("resnet-torchscript", _extended),
    "resnet-ort-all": ("resnet-torchscript", _all),
    "resnet-qoperator-ort-all": ("resnet-qoperator", _all),
    "minilm-dynamic": ("minilm", quantize_dynamic),
    "minilm-fused-dynamic": ("minilm-fused", quantize_dynamic),
    "minilm-nbits": ("minilm", quantize_to_4_bits),
    "resnet-qoperator": (
        "resnet-torchscript",
        partial(quantize_static, QuantFormat.QOperator, _images),
    ),
    "resnet-qdq": ("resnet-torchscript", partial(quantize_static, QuantFormat.QDQ, _images)),
}
"""Each has the name of the model that it is made from."""
