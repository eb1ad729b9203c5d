"""Whole jobs on real models, from one file to another, as each library's own docs would do them.

Each library has a module here, with a function for each job that it can do.
"""

from collections import Counter
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp

import numpy as np

import checks
import inputs
from rows import OURS, Row, Side, Size, Suite, Work

_MODULES = {
    OURS: "ours",
    "onnx": "with_onnx",
    "onnx-ir": "with_ir",
    "onnxscript": "with_script",
    "onnx-graphsurgeon": "with_surgeon",
}


def side(library: str, job: str) -> Side:
    def set_up(source: Path) -> Work:
        function = getattr(import_module(f".{_MODULES[library]}", __name__), job)
        target = Path(mkdtemp()) / "result.onnx"

        def work() -> Path:
            function(source, target)
            return target

        return work

    return set_up


def numbers(path: Path) -> object:
    """What MiniLM computes, and with which operators."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    tokens = np.arange(1000, 1024).reshape(2, 12)
    feed = {"input_ids": tokens, "attention_mask": tokens // tokens, "token_type_ids": tokens * 0}
    operators = Counter(node.op_type for node in checks.model(path).graph.node)
    del operators["Constant"]
    return onnxruntime.InferenceSession(path, options).run(None, feed), operators


def structure(path: Path) -> object:
    """The nodes, weights and interface, in any order, less what onnxscript drops as unused."""
    graph = checks.model(path).graph
    return (
        sorted((node.op_type, [*filter(None, node.input)], node.output[0]) for node in graph.node),
        {t.name: checks.digest((t.data_type, t.dims, t.raw_data)) for t in graph.initializer},
        [value.name for value in (*graph.input, *graph.output)],
    )


def types(path: Path) -> object:
    """Only of elements, as the peers leave most sizes unknown."""
    graph = checks.model(path).graph
    declared = {value.name: value.type.tensor_type.elem_type for value in graph.value_info}
    return structure(path), [declared.get(name) for node in graph.node for name in node.output]


def opsets(path: Path) -> object:
    return structure(path), [opset.version for opset in checks.model(path).opset_import]


def row(
    name: str, job: str, model: Callable[[int], Path], agree: Callable[[Path], object], *peers: str
) -> Row:
    sides = {library: side(library, job) for library in (OURS, *peers)}
    return Row(name, model, [Size(1)], sides, agree)


EDITORS = "onnx", "onnx-ir", "onnx-graphsurgeon"
ROWS = [
    row("Add a pooled output, 90 MB", "add_output", inputs.minilm, numbers, *EDITORS),
    row(
        "Fuse GELU, 90 MB",
        "fuse",
        inputs.minilm,
        numbers,
        "onnx",
        "onnxscript",
        "onnx-graphsurgeon",
    ),
    row("Store the matrices as int8, 90 MB", "quantize", inputs.minilm, numbers, *EDITORS),
    row("Infer shapes, 90 MB", "infer", inputs.minilm, types, "onnx", "onnx-ir"),
    row("Rename an input, 325 MB", "rename", inputs.kokoro, structure, *EDITORS),
    row("Extract the encoder, 325 MB", "extract", inputs.kokoro, structure, *EDITORS),
    row("Convert the opset, 325 MB", "convert", inputs.kokoro, opsets, "onnx", "onnxscript"),
]

SUITE = Suite("Whole jobs, from file to file", ROWS)
