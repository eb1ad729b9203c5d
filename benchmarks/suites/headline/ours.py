"""onnx-typed."""

from pathlib import Path

import onnx  # noqa: F401 (imported on first use, and no library's import is timed)

from onnx_typed import (
    Const,
    CustomOp,
    Graph,
    Op,
    TensorProto,
    Value,
    convert_opset,
    infer_shapes,
    load,
    op,
    save,
    to_numpy,
)

from . import shared


def add_output(source: Path, target: Path) -> None:
    graph = Graph(load(source))
    pooled = op.ReduceMean(graph[shared.HIDDEN_STATE], axes=[1], keepdims=False)
    save(graph.add_outputs({shared.EMBEDDING: pooled}).model, target)


def _gelu(node: Op) -> Value | None:
    match node:
        case op.Mul(
            op.Mul(x, op.Add(op.Erf(op.Div(same, Const(root))), Const(one))), Const(half)
        ) if x == same and shared.are_gelu_constants(root, one, half):
            return CustomOp("Gelu", x, domain="com.microsoft")
    return None


def fuse(source: Path, target: Path) -> None:
    save(Graph(load(source)).rewrite(_gelu).model, target)


def quantize(source: Path, target: Path) -> None:
    model = load(source)
    stored = {
        tensor.name: op.DequantizeLinear(*shared.to_int8(to_numpy(tensor)))
        for tensor in model.graph.initializer
        if tensor.data_type == TensorProto.DataType.FLOAT and len(tensor.dims) == 2
    }
    save(Graph(model).replace(stored).model, target)


def infer(source: Path, target: Path) -> None:
    save(infer_shapes(load(source)), target)


def rename(source: Path, target: Path) -> None:
    save(Graph(load(source)).rename({shared.OLD_INPUT: shared.NEW_INPUT}).model, target)


def extract(source: Path, target: Path) -> None:
    save(Graph(load(source)).extract([shared.OLD_INPUT], [shared.ENCODED]).model, target)


def convert(source: Path, target: Path) -> None:
    save(convert_opset(load(source), shared.OPSET), target)
