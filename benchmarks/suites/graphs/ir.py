import numpy as np
import onnx
import onnx_ir as ir
from onnx_ir.passes.common import RemoveUnusedNodesPass

from . import models


def read(data: bytes) -> ir.Model:
    return ir.from_proto(onnx.load_from_string(data))


def write(model: ir.Model) -> bytes:
    return ir.to_proto(model).SerializeToString()


def build(_: bytes, blocks: int) -> bytes:
    tape = ir.tape.Tape()
    x = first = ir.val("x", ir.DataType.FLOAT, ["batch", 4])
    for block in range(blocks):
        w = tape.initializer(ir.tensor(models.WEIGHT), f"w{block}")
        b = tape.initializer(ir.tensor(models.BIAS), f"b{block}")
        half = tape.initializer(ir.tensor(np.array(0.5, np.float32)), f"half{block}")
        h = tape.op("Add", [tape.op("MatMul", [x, w]), b])
        h = tape.op("Mul", [tape.op("Mul", [h, tape.op("Erf", [h])]), half])
        h = tape.op("Softmax", [tape.op("Transpose", [h], {"perm": [1, 0]})], {"axis": 0})
        x = tape.op("Add", [tape.op("Tanh", [tape.op("Transpose", [h], {"perm": [1, 0]})]), x])
    x.name, x.dtype = "y", ir.DataType.FLOAT
    graph = ir.Graph(
        [first],
        [x],
        nodes=tape.nodes,
        initializers=tape.initializers,
        opset_imports={"": models.OPSET},
        name="main",
    )
    return write(ir.Model(graph, ir_version=10))


def fuse(data: bytes, blocks: int) -> bytes:
    model = read(data)
    for add in model.graph:
        if add.op_type == "Add" and add.inputs[1].is_initializer():
            product = add.inputs[0].producer()
            if product and product.op_type == "MatMul" and product.inputs[1].is_initializer():
                gemm = ir.node("Gemm", [*product.inputs, add.inputs[1]])
                ir.convenience.replace_nodes_and_values(
                    model.graph, add, [add, product], [gemm], add.outputs, gemm.outputs
                )
    return write(model)


def rename(data: bytes, blocks: int) -> bytes:
    model = read(data)
    values = ir.convenience.create_value_mapping(model.graph)
    for old, new in models.some_names(blocks).items():
        values[old].name = new
    return write(model)


def rename_all(data: bytes, blocks: int) -> bytes:
    model = read(data)
    for node in model.graph:
        for value in node.outputs:
            value.name = f"a/{value.name}"
    return write(model)


def extract(data: bytes, blocks: int) -> bytes:
    start, end = models.cuts(blocks)
    graph = ir.convenience.extract(read(data).graph, [start], [end])
    return write(ir.Model(graph, ir_version=10))


def prune(data: bytes, blocks: int) -> bytes:
    return write(RemoveUnusedNodesPass()(read(data)).model)


def sort(data: bytes, blocks: int) -> bytes:
    model = read(data)
    model.graph.sort()
    return write(model)


def merge(data: bytes, blocks: int) -> bytes:
    model, second = read(data), read(data).graph
    first = model.graph
    joint = first.outputs.pop()
    joint.name = "joint"
    second.inputs[0].replace_all_uses_with(joint)
    result, nodes, weights = second.outputs.pop(), list(second), list(second.initializers.values())
    second.initializers.clear()
    second.remove(nodes)
    for weight in weights:
        weight.name = f"b/{weight.name}"
        first.register_initializer(weight)
    for node in nodes:
        node.name = f"b/{node.name}"
        for value in node.outputs:
            value.name = f"b/{value.name}"
    first.extend(nodes)
    result.name = "y"
    first.outputs.append(result)
    return write(model)


def chain(data: bytes, blocks: int) -> bytes:
    model = read(data)
    values = ir.convenience.create_value_mapping(model.graph)
    for name in models.chained_names(blocks):
        relu = ir.node("Relu", [None])
        values[name].replace_all_uses_with(relu.outputs[0])
        relu.replace_input_with(0, values[name])
        values[name].producer().append(relu)
    return write(model)
