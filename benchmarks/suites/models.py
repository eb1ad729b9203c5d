"""Checking, inferring, converting, comparing and showing a model that is already loaded."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import onnx

import inputs
from onnx_typed import (
    Graph,
    ModelProto,
    check,
    convert_opset,
    diff,
    from_numpy,
    infer_shapes,
    load,
    to_numpy,
)
from rows import OURS, Row, Side, Size, Suite, Work

ONCE = [Size(1, warm_up=True)]
NODES = [Size(4, loops=50, warm_up=True), Size(30_000)]
INPUTS = [("325 MB", inputs.kokoro, ONCE), ("with no weights, nodes", inputs.layers, NODES)]


def side(read: Callable[[Path], Any], work: Callable[[Any], object]) -> Side:
    return lambda path: partial(work, read(path))


def ir_side(name: str, **options: object) -> Side:
    """One of onnx-ir's passes, which also hand onnx the graph without its weights."""

    def set_up(path: Path) -> Work:
        import onnx_ir
        from onnx_ir.passes import common

        return partial(getattr(common, name)(**options), onnx_ir.load(path))

    return set_up


def verdict(given: Side) -> Side:
    """The 325 MB model has one node that fails the full check, near its end."""

    def run(work: Work) -> bool:
        try:
            work()
        except Exception as error:
            if "STFT" not in f"{error} {error.__cause__}":
                raise
            return False
        return True

    return lambda path: partial(run, given(path))


def typed_names(result: Any) -> list[str]:
    if hasattr(result, "modified"):
        values = [value for node in result.model.graph for value in node.outputs]
        return sorted(v.name for v in values if v.type and not v.is_graph_output())
    made = {name for node in result.graph.node for name in node.output}
    return sorted(made & {value.name for value in result.graph.value_info})


CHECK = {
    OURS: verdict(side(load, check)),
    "onnx": verdict(side(onnx.load, partial(onnx.checker.check_model, full_check=True))),
    "onnx-ir": verdict(ir_side("CheckerPass", full_check=True)),
}
INFER = {
    OURS: side(load, infer_shapes),
    "onnx": side(onnx.load, onnx.shape_inference.infer_shapes),
    "onnx-ir": ir_side("ShapeInferencePass", check_type=False, strict_mode=False, data_prop=False),
}
CONVERT = {
    OURS: side(load, lambda model: convert_opset(model, 21)),
    "onnx": side(onnx.load, lambda model: onnx.version_converter.convert_version(model, 21)),
}


def ir_text(path: Path) -> Work:
    import onnx_ir

    return partial(str, onnx_ir.load(path))


def compare(other: Callable[[ModelProto, Path], ModelProto]) -> dict[str, Side]:
    def set_up(path: Path) -> Work:
        model = load(path)
        return partial(diff, model, other(model, path))

    return {OURS: set_up}


def with_ends_renamed(model: ModelProto, _: Path) -> ModelProto:
    return model.update(
        lambda m: m.graph.node[0].name.set("first"), lambda m: m.graph.node[-1].name.set("last")
    )


def with_weights_doubled(model: ModelProto, _: Path) -> ModelProto:
    doubled = [from_numpy(to_numpy(t) * 2, t.name) for t in model.graph.initializer]
    return model.update(lambda m: m.graph.initializer.set(doubled))


WORK: list[tuple[str, dict[str, Side], Callable[[Any], object]]] = [
    ("check", CHECK, bool),
    ("infer_shapes", INFER, typed_names),
    ("convert_opset", CONVERT, lambda model: model.graph.node),
    ("diff against its edit", compare(with_ends_renamed), len),
    ("diff against a second load", compare(lambda _, path: load(path)), len),
    ("Summary", {OURS: side(load, lambda model: repr(Graph(model)))}, str),
    (
        "Listing",
        {OURS: side(load, lambda model: str(Graph(model))), "onnx-ir": ir_text},
        lambda text: "MatMul" in text,
    ),
]
ROWS = [
    Row(f"{name}, {label}", make, sizes, sides, agree)
    for name, sides, agree in WORK
    for label, make, sizes in INPUTS
]
ROWS.append(
    Row("diff of every weight, 325 MB", inputs.kokoro, ONCE, compare(with_weights_doubled), len)
)

SUITE = Suite("Whole models", ROWS, repeats=1)
