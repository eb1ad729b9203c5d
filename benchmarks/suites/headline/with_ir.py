"""onnx-ir."""

from pathlib import Path

import onnx_ir as ir
from onnx_ir.passes.common import ShapeInferencePass

from . import shared


def add_output(source: Path, target: Path) -> None:
    model = ir.load(source)
    [hidden] = (value for value in model.graph.outputs if value.name == shared.HIDDEN_STATE)
    pooled = ir.val(shared.EMBEDDING, ir.DataType.FLOAT)
    model.graph.append(
        ir.node("ReduceMean", [hidden], {"axes": [1], "keepdims": 0}, outputs=[pooled])
    )
    model.graph.outputs.append(pooled)
    ir.save(model, target)


def quantize(source: Path, target: Path) -> None:
    model = ir.load(source)
    graph = model.graph
    for name, weight in list(graph.initializers.items()):
        tensor = weight.const_value
        if tensor.dtype == ir.DataType.FLOAT and len(tensor.shape) == 2:
            arrays = zip(("int8", "scale"), shared.to_int8(tensor.numpy()), strict=True)
            parts = [ir.val(f"{name}.{part}", const_value=ir.tensor(a)) for part, a in arrays]
            for part in parts:
                graph.register_initializer(part)
            node = ir.node("DequantizeLinear", parts)
            graph.insert_before(graph[0], node)
            weight.replace_all_uses_with(node.outputs[0])
            del graph.initializers[name]
    ir.save(model, target)


def infer(source: Path, target: Path) -> None:
    inference = ShapeInferencePass(check_type=False, strict_mode=False, data_prop=False)
    ir.save(inference(ir.load(source)).model, target)


def rename(source: Path, target: Path) -> None:
    model = ir.load(source)
    [value] = (value for value in model.graph.inputs if value.name == shared.OLD_INPUT)
    value.name = shared.NEW_INPUT
    ir.save(model, target)


def extract(source: Path, target: Path) -> None:
    model = ir.load(source)
    graph = ir.convenience.extract(model.graph, [shared.OLD_INPUT], [shared.ENCODED])
    ir.save(ir.Model(graph, ir_version=model.ir_version), target)
