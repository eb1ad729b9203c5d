import onnx
import onnx_graphsurgeon as gs

from . import models


def read(data: bytes) -> gs.Graph:
    return gs.import_onnx(onnx.load_from_string(data))


def write(graph: gs.Graph) -> bytes:
    return gs.export_onnx(graph).SerializeToString()


def fuse(data: bytes, blocks: int) -> bytes:
    graph = read(data)
    for add in graph.nodes:
        if add.op == "Add" and isinstance(add.inputs[1], gs.Constant):
            product = add.i()
            if product.op == "MatMul" and isinstance(product.inputs[1], gs.Constant):
                add.op, add.inputs = "Gemm", [*product.inputs, add.inputs[1]]
    return write(graph.cleanup())


def rename(data: bytes, blocks: int) -> bytes:
    graph = read(data)
    tensors = graph.tensors()
    for old, new in models.some_names(blocks).items():
        tensors[old].name = new
    return write(graph)


def rename_all(data: bytes, blocks: int) -> bytes:
    graph = read(data)
    for node in graph.nodes:
        for tensor in node.outputs:
            tensor.name = f"a/{tensor.name}"
    return write(graph)


def extract(data: bytes, blocks: int) -> bytes:
    graph = read(data)
    tensors = graph.tensors()
    start, end = models.cuts(blocks)
    graph.inputs, graph.outputs = [tensors[start]], [tensors[end]]
    return write(graph.cleanup())


def prune(data: bytes, blocks: int) -> bytes:
    return write(read(data).cleanup())


def sort(data: bytes, blocks: int) -> bytes:
    return write(read(data).toposort())


def merge(data: bytes, blocks: int) -> bytes:
    first, second = read(data), read(data)
    joint, start = first.outputs[0], second.inputs[0]
    for tensor in second.tensors().values():
        tensor.name = f"b/{tensor.name}"
    for node in second.nodes:
        node.name = f"b/{node.name}"
    for node in list(start.outputs):
        node.inputs = [joint if each is start else each for each in node.inputs]
    joint.name, second.outputs[0].name = "joint", "y"
    first.nodes += second.nodes
    first.outputs = second.outputs
    return write(first)


def chain(data: bytes, blocks: int) -> bytes:
    graph = read(data)
    tensors = graph.tensors()
    for step, name in enumerate(models.chained_names(blocks)):
        old, new = tensors[name], gs.Variable(f"{name}/Relu{step}")
        for node in list(old.outputs):
            node.inputs = [new if each is old else each for each in node.inputs]
        graph.layer(op="Relu", inputs=[old], outputs=[new])
    return write(graph.toposort())
