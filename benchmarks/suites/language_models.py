"""The examples that build and quantise SmolLM2, against onnxruntime's own tools. Whole processes.

The peers run in the environment that `make corpus` sets up.
"""

import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

import numpy as np

from rows import BUILD, OURS, ROOT, Command, Row, Side, Size, Suite

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
PEERS_PYTHON = ROOT / "build" / "corpus-venv" / "bin" / "python"

_QUANTIZE = """
import sys
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

quantizer = MatMulNBitsQuantizer(sys.argv[1], block_size=32, is_symmetric=True)
quantizer.process()
quantizer.model.save_model_to_file(sys.argv[2], use_external_data_format=True)
"""

Arguments = Callable[[Path, Path], Sequence[object]]
"""A command, from the paths of its input and its output."""


def example(name: str, *arguments: Path) -> list[str | Path]:
    return [sys.executable, ROOT / "examples" / f"{name}.py", *arguments]


def peer(*arguments: object) -> list[object]:
    if not PEERS_PYTHON.exists():
        sys.exit(f"{PEERS_PYTHON} is missing: run `make corpus`")
    return [PEERS_PYTHON, *arguments]


def their_builder(checkpoint: Path, target: Path) -> list[object]:
    return peer(
        *("-m", "onnxruntime_genai.models.builder", "-e", "cpu", "-p", "fp32"),
        *("-i", checkpoint.parent, "-o", target.parent, "-c", target.parent / "cache"),
        *("--extra_options", "hf_token=false", f"filename={target.name}"),
    )


def side(arguments: Arguments) -> Side:
    def set_up(source: Path) -> Command:
        target = Path(mkdtemp()) / "model.onnx"
        # The files are in the cache by now, and no side is to wait for the network.
        command = ["env", "HF_HUB_OFFLINE=1", *arguments(source, target)]
        return Command(list(map(str, command)), lambda _: target)

    return set_up


@cache
def checkpoint(_: int) -> Path:
    from huggingface_hub import hf_hub_download

    for name in ("config", "generation_config", "tokenizer", "tokenizer_config"):
        hf_hub_download(REPOSITORY, f"{name}.json")
    return Path(hf_hub_download(REPOSITORY, "model.safetensors"))


@cache
def built(_: int) -> Path:
    path = BUILD / "inputs" / "smollm.onnx"
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(example("build_language_model", path), check=True)
    return path


def predictions(path: Path) -> object:
    """The likeliest token after each of "The capital of France is"."""
    import onnxruntime

    session = onnxruntime.InferenceSession(path)
    tokens = np.array([[504, 3575, 282, 4649, 314]])
    feed = {each.name: np.zeros([1, 3, 0, 64], np.float32) for each in session.get_inputs()}
    feed |= {"input_ids": tokens, "attention_mask": np.ones_like(tokens)}
    return session.run(["logits"], feed)[0].argmax(-1)


def quantized(path: Path) -> object:
    import onnx

    nodes = onnx.load(path, load_external_data=False).graph.node
    return Counter(node.op_type for node in nodes), predictions(path)


BUILDERS = {
    OURS: side(lambda _, target: example("build_language_model", target)),
    "onnxruntime": side(their_builder),
}
QUANTIZERS = {
    OURS: side(lambda source, target: example("quantize_to_4_bits", source, target)),
    "onnxruntime": side(lambda source, target: peer("-c", _QUANTIZE, source, target)),
}
SUITE = Suite(
    "Language models, as whole processes",
    [
        Row("Build SmolLM2 from safetensors, 540 MB", checkpoint, [Size(1)], BUILDERS, predictions),
        Row("Quantise its MatMuls to 4 bits", built, [Size(1)], QUANTIZERS, quantized),
    ],
)
