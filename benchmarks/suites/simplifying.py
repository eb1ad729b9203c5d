"""Simplifying the models that `make corpus` writes, from file to file.

`PYTHONPATH=benchmarks python -m suites.simplifying` prints how many nodes each library leaves.
A row's memory and CPU time leave out the process in which onnx-typed runs onnxruntime.
"""

import logging
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory, mkdtemp

import onnx

from onnx_typed import Graph, iter_nodes, load, save
from rows import OURS, ROOT, Row, Side, Size, Suite, Work

CORPUS = ROOT / "build" / "corpus"
DISTINCT = [
    "minilm",
    "minilm-fused",
    "kokoro",
    "piper",
    "silero",
    "magika",
    "basic-pitch",
    "ocr-detect",
    "ocr-recognize",
    "resnet-torchscript",
    "resnet-qdq",
    "dinov2-torchscript",
    "dinov2-dynamo",
    "distilgpt2-torchscript",
    "lstm-torchscript",
    "t5-dynamo",
    "whisper-encoder-dynamo-raw",
    "smollm-dynamo",
    "smollm-genai-int4",
]
"""The corpus without the models that are nearly another's graph."""

Simplify = Callable[[Path, Path], None]


def ours() -> Simplify:
    return lambda source, target: save(Graph(load(source)).simplify().model, target)


def with_onnxslim() -> Simplify:
    import onnxslim

    return lambda source, target: onnx.save(onnxslim.slim(str(source)), target)


def with_onnxsim() -> Simplify:
    import onnxsim

    return lambda source, target: onnx.save(onnxsim.simplify(str(source))[0], target)


def with_onnxscript() -> Simplify:
    import onnx_ir
    from onnxscript import optimizer

    def simplify(source: Path, target: Path) -> None:
        has_side_file = source.with_suffix(".onnx.data").exists()
        side_file = f"{target.name}.data" if has_side_file else None
        onnx_ir.save(optimizer.optimize(onnx_ir.load(source)), target, external_data=side_file)

    return simplify


LIBRARIES = {
    OURS: ours,
    "onnxslim": with_onnxslim,
    "onnxsim": with_onnxsim,
    "onnxscript": with_onnxscript,
}


def path_of(name: str) -> Path:
    path = CORPUS / f"{name}.onnx"
    if not path.exists():
        sys.exit(f"{path} is missing: run `make corpus`")
    return path


def side(library: str) -> Side:
    def set_up(source: Path) -> Work:
        logging.disable(logging.WARNING)
        simplify, target = LIBRARIES[library](), Path(mkdtemp()) / "result.onnx"

        def work() -> Path:
            with redirect_stdout(sys.stderr):
                simplify(source, target)
            return target

        return work

    return set_up


def interface(path: Path) -> list[str]:
    """The libraries leave different nodes, which `print_nodes` counts."""
    graph = load(path).graph
    return [each.name for each in (*graph.input, *graph.output)]


def count_nodes(path: Path) -> int:
    """Also those in bodies, but no `Constant`s."""
    return sum(node.op_type != "Constant" for node in iter_nodes(load(path).graph))


def print_nodes(names: list[str]) -> None:
    print(f"| Model | Before | {' | '.join(LIBRARIES)} |")
    print("|---" * (len(LIBRARIES) + 2) + "|")
    shares: dict[str, list[float]] = {library: [] for library in LIBRARIES}
    logging.disable(logging.WARNING)
    for name in names:
        counts = [count_nodes(path_of(name))]
        for library, make in LIBRARIES.items():
            with TemporaryDirectory() as folder, redirect_stdout(sys.stderr):
                target = Path(folder) / "result.onnx"
                make()(path_of(name), target)
                counts.append(count_nodes(target))
            shares[library].append(counts[-1] / counts[0])
        print(f"| {name} | {' | '.join(f'{each:,}' for each in counts)} |", flush=True)
    means = [f"{geometric_mean(each):.0%}" for each in shares.values()]
    print(f"| Geometric mean | 100% | {' | '.join(means)} |")


def row(label: str, name: str) -> Row:
    sides = {library: side(library) for library in LIBRARIES}
    return Row(f"Simplify {label}", lambda _: path_of(name), [Size(1)], sides, interface)


SUITE = Suite(
    "Simplifying, from file to file",
    [
        row("MiniLM, 90 MB", "minilm"),
        row("Piper, 64 MB", "piper"),
        row("Kokoro, 325 MB", "kokoro"),
        row("SmolLM2, 543 MB with a side file", "smollm-dynamo"),
    ],
)

if __name__ == "__main__":
    print_nodes(sys.argv[1:] or DISTINCT)
