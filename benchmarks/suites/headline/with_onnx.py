"""The onnx package: its own function where it has one, and else a loop that edits in place."""

from pathlib import Path

import onnx
from onnx import TensorProto, helper, numpy_helper

from . import shared


def add_output(source: Path, target: Path) -> None:
    model = onnx.load(source)
    model.graph.node.append(
        helper.make_node(
            "ReduceMean", [shared.HIDDEN_STATE], [shared.EMBEDDING], axes=[1], keepdims=0
        )
    )
    model.graph.output.append(
        helper.make_tensor_value_info(shared.EMBEDDING, TensorProto.FLOAT, None)
    )
    onnx.save(model, target)


def fuse(source: Path, target: Path) -> None:
    model = onnx.load(source)
    nodes = model.graph.node
    makers = {name: node for node in nodes for name in node.output}
    for last in nodes:
        chain = [last]
        for index in 0, 1, 0, 0:
            if len(chain[-1].input) > index and (maker := makers.get(chain[-1].input[index])):
                chain.append(maker)
        if [node.op_type for node in chain] != ["Mul", "Mul", "Add", "Erf", "Div"]:
            continue
        _, product, add, _, divide = chain
        constants = [makers[node.input[1]].attribute[0].t for node in (divide, add, last)]
        x = divide.input[0]
        if x == product.input[0] and shared.are_gelu_constants(
            *map(numpy_helper.to_array, constants)
        ):
            last.CopyFrom(helper.make_node("Gelu", [x], last.output, domain="com.microsoft"))

    needed = {value.name for value in model.graph.output}
    for i in reversed(range(len(nodes))):
        if needed.isdisjoint(nodes[i].output):
            del nodes[i]
        else:
            needed.update(nodes[i].input)
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
    onnx.save(model, target)


def quantize(source: Path, target: Path) -> None:
    model = onnx.load(source)
    graph = model.graph
    for tensor in graph.initializer[:]:
        if tensor.data_type == TensorProto.FLOAT and len(tensor.dims) == 2:
            name = tensor.name
            values, scale = shared.to_int8(numpy_helper.to_array(tensor))
            tensor.CopyFrom(numpy_helper.from_array(values, f"{name}.int8"))
            graph.initializer.append(numpy_helper.from_array(scale, f"{name}.scale"))
            node = helper.make_node("DequantizeLinear", [tensor.name, f"{name}.scale"], [name])
            graph.node.insert(0, node)
    onnx.save(model, target)


def infer(source: Path, target: Path) -> None:
    onnx.shape_inference.infer_shapes_path(source, target)


def rename(source: Path, target: Path) -> None:
    model = onnx.load(source)
    for value in model.graph.input:
        if value.name == shared.OLD_INPUT:
            value.name = shared.NEW_INPUT
    for node in model.graph.node:
        for i, name in enumerate(node.input):
            if name == shared.OLD_INPUT:
                node.input[i] = shared.NEW_INPUT
    onnx.save(model, target)


def extract(source: Path, target: Path) -> None:
    onnx.utils.extract_model(
        source, target, [shared.OLD_INPUT], [shared.ENCODED], check_model=False, infer_shapes=False
    )


def convert(source: Path, target: Path) -> None:
    onnx.save(onnx.version_converter.convert_version(onnx.load(source), shared.OPSET), target)
