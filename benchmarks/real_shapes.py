"""The shapes that onnxruntime really gives a model's values, and how inferred ones compare."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import onnx
import onnxruntime

from corpus import Feed

Dims = Sequence[int | str | None]
_FUNCTIONS = {
    **{"min": min, "Min": min, "max": max, "Max": max},
    **{"floor": math.floor, "ceiling": math.ceil, "Mod": lambda left, right: left % right},
}


class Run(NamedTuple):
    symbols: dict[str, int]
    """The sizes of the inputs' symbols."""
    shapes: dict[str, tuple[int, ...]]
    """Of each value that a node of the main graph gives, but for Constants."""


def undeclared(path: Path) -> onnx.ModelProto:
    """The model with no shapes but its inputs'. Weights in a side file stay there."""
    model = onnx.load(path, load_external_data=False)
    graphs = [model.graph]
    for graph in graphs:
        graph.ClearField("value_info")
        for output in graph.output:
            if output.type.HasField("tensor_type"):
                output.type.tensor_type.ClearField("shape")
        graphs += [a.g for node in graph.node for a in node.attribute if a.HasField("g")]
    return model


def runs(path: Path, feeds: Iterable[Feed]) -> list[Run]:
    model = undeclared(path)
    graph = model.graph
    names = [n for node in graph.node if node.op_type != "Constant" for n in node.output if n]
    probes = [f"{name} shape" for name in names]
    for name, probe in zip(names, probes, strict=True):
        graph.node.append(onnx.helper.make_node("Shape", [name], [probe]))
        graph.output.add(name=probe)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 3
    options.add_session_config_entry(
        "session.model_external_initializers_file_folder_path", str(path.parent)
    )
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    found = []
    for feed in feeds:
        shapes = [tuple(shape.tolist()) for shape in session.run(probes, feed)]
        found.append(Run(_symbols(graph, feed), dict(zip(names, shapes, strict=True))))
    return found


def _symbols(graph: onnx.GraphProto, feed: Feed) -> dict[str, int]:
    return {
        dim.dim_param: size
        for info in graph.input
        if info.name in feed
        for dim, size in zip(info.type.tensor_type.shape.dim, feed[info.name].shape, strict=True)
        if dim.dim_param not in ("", "?")
    }


def evaluate(size: int | str | None, symbols: Mapping[str, int]) -> float | None:
    """A size by Python's arithmetic. None if it has a name that is no input's."""
    if not isinstance(size, str):
        return size
    if size in symbols:
        return symbols[size]
    text = re.sub(r"[^\W\d][\w.]*", lambda name: str(symbols.get(name[0], name[0])), size)
    try:
        return eval(text, {"__builtins__": {}}, _FUNCTIONS)
    except (NameError, SyntaxError):
        return None


def verdict(name: str, dims: Dims | None, real: Iterable[Run]) -> str:
    """`exact`, `partial` (some size is unknown), `no rank` or `false`."""
    if dims is None:
        return "no rank"
    found = "exact"
    for run in real:
        sizes, shape = [evaluate(size, run.symbols) for size in dims], run.shapes[name]
        if len(sizes) != len(shape):
            return "false"
        if any(size not in (None, true) for size, true in zip(sizes, shape, strict=True)):
            return "false"
        if None in sizes:
            found = "partial"
    return found


def declared_dims(model: onnx.ModelProto) -> dict[str, Dims]:
    return {
        info.name: [
            dim.dim_value
            if dim.HasField("dim_value") and dim.dim_value >= 0
            else dim.dim_param or None
            for dim in info.type.tensor_type.shape.dim
        ]
        for info in (*model.graph.value_info, *model.graph.output)
        if info.type.tensor_type.HasField("shape")
    }


def tally(inferred: onnx.ModelProto, real: Sequence[Run]) -> Counter[str]:
    """How many of a model's values have each verdict."""
    dims = declared_dims(inferred)
    return Counter(verdict(name, dims.get(name), real) for name in real[0].shapes)
