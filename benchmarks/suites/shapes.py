"""Inferring every shape of the models that `make corpus` writes, from bytes to bytes.

`PYTHONPATH=benchmarks python -m suites.shapes` prints how many shapes each library gets right.
"""

import contextlib
import logging
import pickle
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx

import real_shapes
from corpus import MODELS
from onnx_typed import ModelProto, infer_shapes
from rows import BUILD, OURS, ROOT, Row, Side, Size, Suite, Work

CORPUS = ROOT / "build" / "corpus"
LARGE_WEIGHT = 4096
"""In bytes."""

Infer = Callable[[bytes], bytes]


def ours() -> Infer:
    return lambda data: infer_shapes(ModelProto.parse_from(data)).to_bytes()


def with_ir() -> Infer:
    import onnx_ir
    from onnx_shape_inference import infer_symbolic_shapes

    def infer(data: bytes) -> bytes:
        model = infer_symbolic_shapes(onnx_ir.from_proto(onnx.load_from_string(data)))
        return onnx_ir.to_proto(model).SerializeToString()

    return infer


def with_onnxruntime() -> Infer:
    from onnxruntime.tools.symbolic_shape_infer import SymbolicShapeInference

    def infer(data: bytes) -> bytes:
        model = onnx.load_from_string(data)
        with TemporaryDirectory() as folder, contextlib.chdir(folder):
            try:
                return SymbolicShapeInference.infer_shapes(
                    model, auto_merge=True
                ).SerializeToString()
            except Exception:
                # When it cannot finish, it leaves what it has found in the working directory.
                return Path("sym_shape_infer_temp.onnx").read_bytes()

    return infer


LIBRARIES = {OURS: ours, "onnx-shape-inference": with_ir, "onnxruntime": with_onnxruntime}


def attempt(library: str, infer: Infer, data: bytes) -> bytes:
    """A peer that fails on a model has inferred nothing, and is timed only until it fails."""
    try:
        return infer(data)
    except Exception:
        if library == OURS:
            raise
        return data


def model_bytes(name: str, *, has_weights: bool) -> bytes:
    path = CORPUS / f"{name}.onnx"
    if not path.exists():
        sys.exit(f"{path} is missing: run `make corpus`")
    model = real_shapes.undeclared(path)
    onnx.load_external_data_for_model(model, str(CORPUS))
    for tensor in () if has_weights else model.graph.initializer:
        if len(tensor.raw_data) > LARGE_WEIGHT:
            onnx.external_data_helper.set_external_data(tensor, "absent.data")
            tensor.ClearField("raw_data")
    return model.SerializeToString()


def bundle(label: str, names: list[str], *, has_weights: bool) -> Callable[[int], Path]:
    def make(_: int) -> Path:
        path = BUILD / f"shapes-{label}.pickle"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(pickle.dumps([model_bytes(n, has_weights=has_weights) for n in names]))
        return path

    return make


def side(library: str) -> Side:
    def set_up(path: Path) -> Work:
        logging.disable(logging.WARNING)
        infer, models = LIBRARIES[library](), pickle.loads(path.read_bytes())
        return lambda: [attempt(library, infer, data) for data in models]

    return set_up


def output_names(results: list[bytes]) -> list[list[str]]:
    """The libraries find different shapes, which `print_verdicts` judges."""
    return [[each.name for each in onnx.load_from_string(data).graph.output] for data in results]


def print_verdicts(names: list[str]) -> None:
    """For each model, how many values have every size right, and how many a false one."""
    logging.disable(logging.WARNING)
    libraries = {library: make() for library, make in LIBRARIES.items()}
    totals: dict[str, Counter[str]] = {library: Counter() for library in libraries}

    def print_row(label: str, tallies: list[Counter[str]]) -> None:
        cells = [f"{each['exact']:,} / {each['false']:,}" for each in tallies]
        print(f"| {label} | {tallies[0].total():,} | {' | '.join(cells)} |", flush=True)

    print(f"| Model | Values | {' | '.join(f'{each}: exact / false' for each in libraries)} |")
    print("|---" * (len(libraries) + 2) + "|")
    for name in names:
        data = model_bytes(name, has_weights=True)
        real = real_shapes.runs(CORPUS / f"{name}.onnx", MODELS[name].feeds())
        tallies = []
        for library, infer in libraries.items():
            inferred = onnx.load_from_string(attempt(library, infer, data))
            tallies.append(real_shapes.tally(inferred, real))
            totals[library] += tallies[-1]
        print_row(name, tallies)
    print_row("All", list(totals.values()))


SIDES = {library: side(library) for library in LIBRARIES}
SUITE = Suite(
    "Shapes",
    [
        Row(
            "infer_shapes of the corpus, with large weights left out",
            bundle("corpus", list(MODELS), has_weights=False),
            [Size(len(MODELS))],
            SIDES,
            output_names,
        ),
        Row(
            "infer_shapes of MiniLM, 90 MB",
            bundle("minilm", ["minilm"], has_weights=True),
            [Size(1)],
            SIDES,
            output_names,
        ),
    ],
)

if __name__ == "__main__":
    print_verdicts(sys.argv[1:] or list(MODELS))
