"""Each model's name, the tool that wrote it, and its inputs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from corpus import feeds
from corpus.feeds import Feed

DYNAMO = "PyTorch, dynamo"
DYNAMO_UNOPTIMIZED = "PyTorch, dynamo, optimize=False"
TORCHSCRIPT = "PyTorch, TorchScript"
TENSORFLOW = "tf2onnx"
PADDLE = "paddle2onnx"
BUILDER = "onnxruntime-genai's model builder"
TRANSFORMER_OPTIMIZER = "onnxruntime's transformer optimizer"
GRAPH_OPTIMIZER = "onnxruntime's graph optimizer"
QUANTIZER = "onnxruntime's quantizer"


@dataclass(frozen=True)
class Model:
    exporter: str
    """The last tool to write the model."""
    draw_feeds: Callable[[np.random.Generator], Iterator[Feed]]

    def feeds(self, seed: int = 0) -> list[Feed]:
        """Valid inputs at two or three sizes."""
        return list(self.draw_feeds(np.random.default_rng(seed)))


MODELS = {
    "minilm": Model(TORCHSCRIPT, feeds.text_with_segments),
    "minilm-quantized": Model(QUANTIZER, feeds.text_with_segments),
    "kokoro": Model(TORCHSCRIPT, feeds.kokoro),
    "kokoro-quantized": Model(QUANTIZER, feeds.kokoro),
    "piper": Model(TORCHSCRIPT, feeds.piper),
    "silero": Model(f"{TORCHSCRIPT}, then spox", feeds.silero),
    "silero-op15": Model(TORCHSCRIPT, feeds.silero_16k),
    "magika": Model(TENSORFLOW, feeds.magika),
    "basic-pitch": Model(TENSORFLOW, feeds.basic_pitch),
    "ocr-detect": Model(PADDLE, feeds.pages),
    "ocr-recognize": Model(PADDLE, feeds.text_lines),
    "smollm-dynamo": Model(DYNAMO, feeds.smollm),
    "smollm-dynamo-raw": Model(DYNAMO_UNOPTIMIZED, feeds.smollm),
    "resnet-dynamo": Model(DYNAMO, feeds.images),
    "dinov2-dynamo": Model(DYNAMO, feeds.images),
    "t5-dynamo": Model(DYNAMO, feeds.text_to_text),
    "whisper-encoder-dynamo-raw": Model(DYNAMO_UNOPTIMIZED, feeds.spectrograms),
    "resnet-torchscript": Model(TORCHSCRIPT, feeds.images),
    "dinov2-torchscript": Model(TORCHSCRIPT, feeds.images),
    "distilgpt2-torchscript": Model(TORCHSCRIPT, feeds.distilgpt2),
    "lstm-torchscript": Model(TORCHSCRIPT, feeds.sequences),
    "smollm-genai-int4": Model(BUILDER, feeds.smollm),
    "smollm-genai-fp32": Model(BUILDER, feeds.smollm),
    "minilm-fused": Model(TRANSFORMER_OPTIMIZER, feeds.text_with_segments),
    "distilgpt2-fused": Model(TRANSFORMER_OPTIMIZER, feeds.distilgpt2),
    "minilm-ort-extended": Model(GRAPH_OPTIMIZER, feeds.text_with_segments),
    "minilm-quantized-ort-extended": Model(GRAPH_OPTIMIZER, feeds.text_with_segments),
    "resnet-ort-extended": Model(GRAPH_OPTIMIZER, feeds.images),
    "resnet-ort-all": Model(GRAPH_OPTIMIZER, feeds.images),
    "resnet-qoperator-ort-all": Model(GRAPH_OPTIMIZER, feeds.images),
    "minilm-dynamic": Model(QUANTIZER, feeds.text_with_segments),
    "minilm-fused-dynamic": Model(QUANTIZER, feeds.text_with_segments),
    "minilm-nbits": Model(QUANTIZER, feeds.text_with_segments),
    "resnet-qoperator": Model(QUANTIZER, feeds.images),
    "resnet-qdq": Model(QUANTIZER, feeds.images),
}
