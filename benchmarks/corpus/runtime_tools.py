"""Models written by onnxruntime's own tools, for the CPU."""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import onnx
import onnxruntime
from huggingface_hub.constants import HF_HUB_CACHE
from onnxruntime import quantization
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from onnxruntime.transformers.optimizer import optimize_model

from corpus.feeds import Feed


def build_decoder(repository: str, precision: str, target: Path) -> None:
    """Run onnxruntime-genai's model builder. It also writes a tokenizer beside the target."""
    command = [sys.executable, "-m", "onnxruntime_genai.models.builder", "-e", "cpu"]
    command += ["-m", repository, "-p", precision, "-o", str(target.parent), "-c", HF_HUB_CACHE]
    command += ["--extra_options", "hf_token=false", f"filename={target.name}"]
    subprocess.run(command, check=True)


def fuse_transformer(kind: str, source: Path, target: Path) -> None:
    """Run only the transformer optimizer's fusions, without the graph optimizer's."""
    model = optimize_model(str(source), kind, opt_level=0)
    model.save_model_to_file(str(target))


def optimize_graph(level: onnxruntime.GraphOptimizationLevel, source: Path, target: Path) -> None:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = level
    options.optimized_model_filepath = str(target)
    onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])


def quantize_dynamic(source: Path, target: Path) -> None:
    # onnx's inference, which the quantizer uses, gives no type to a fused operator's output.
    options = {"DefaultTensorType": onnx.TensorProto.FLOAT}
    quantization.quantize_dynamic(source, target, extra_options=options)


class _Calibration:
    """Feeds, in the form that the quantizer reads."""

    def __init__(self, feeds: Iterable[Feed]) -> None:
        self._feeds = iter(feeds)

    def get_next(self) -> Feed | None:
        return next(self._feeds, None)


def quantize_static(
    form: quantization.QuantFormat, feeds: Iterable[Feed], source: Path, target: Path
) -> None:
    quantization.quantize_static(
        source, target, _Calibration(feeds), form, activation_type=quantization.QuantType.QUInt8
    )


def quantize_to_4_bits(source: Path, target: Path) -> None:
    quantizer = MatMulNBitsQuantizer(str(source), block_size=32)
    quantizer.process()
    quantizer.model.save_model_to_file(str(target))
