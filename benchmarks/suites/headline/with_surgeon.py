"""onnx-graphsurgeon."""

from pathlib import Path

import numpy as np
import onnx
import onnx_graphsurgeon as gs

from . import shared


def add_output(source: Path, target: Path) -> None:
    graph = gs.import_onnx(onnx.load(source))
    hidden, pooled = graph.tensors()[shared.HIDDEN_STATE], gs.Variable(shared.EMBEDDING, np.float32)
    graph.layer(
        op="ReduceMean", inputs=[hidden], outputs=[pooled], attrs={"axes": [1], "keepdims": 0}
    )
    graph.outputs.append(pooled)
    onnx.save(gs.export_onnx(graph), target)


def fuse(source: Path, target: Path) -> None:
    graph = gs.import_onnx(onnx.load(source))
    for erf in [node for node in graph.nodes if node.op == "Erf"]:
        chain = divide, add, product, last = erf.i(), erf.o(), erf.o().o(), erf.o().o().o()
        if [node.op for node in chain] != ["Div", "Add", "Mul", "Mul"]:
            continue
        constants = [node.i(1).attrs["value"].values for node in (divide, add, last)]
        x = divide.inputs[0]
        if x is product.inputs[0] and shared.are_gelu_constants(*constants):
            last.op, last.domain, last.inputs = "Gelu", "com.microsoft", [x]
    model = gs.export_onnx(graph.cleanup())
    model.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
    onnx.save(model, target)


def quantize(source: Path, target: Path) -> None:
    graph = gs.import_onnx(onnx.load(source))
    for name, tensor in graph.tensors().items():
        if (
            isinstance(tensor, gs.Constant)
            and tensor.dtype == np.float32
            and len(tensor.shape) == 2
        ):
            values, scale = shared.to_int8(tensor.values)
            parts = [gs.Constant(f"{name}.int8", values), gs.Constant(f"{name}.scale", scale)]
            restored = gs.Variable(name, np.float32)
            for user in list(tensor.outputs):
                user.inputs = [restored if each is tensor else each for each in user.inputs]
            graph.layer(op="DequantizeLinear", inputs=parts, outputs=[restored])
    onnx.save(gs.export_onnx(graph.toposort()), target)


def rename(source: Path, target: Path) -> None:
    graph = gs.import_onnx(onnx.load(source))
    graph.tensors()[shared.OLD_INPUT].name = shared.NEW_INPUT
    onnx.save(gs.export_onnx(graph), target)


def extract(source: Path, target: Path) -> None:
    graph = gs.import_onnx(onnx.load(source))
    tensors = graph.tensors()
    graph.inputs, graph.outputs = [tensors[shared.OLD_INPUT]], [tensors[shared.ENCODED]]
    onnx.save(gs.export_onnx(graph.cleanup()), target)
