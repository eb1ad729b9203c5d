import numpy as np

from onnx_typed import Const, Graph, Input, ModelProto, Op, Value, op

from . import models


def read(data: bytes) -> Graph:
    return Graph(ModelProto.parse_from(data))


def build(_: bytes, blocks: int) -> bytes:
    x = Input("x", np.float32, ["batch", 4])
    for _block in range(blocks):
        h = x @ models.WEIGHT + models.BIAS
        h = op.Softmax(op.Transpose(h * op.Erf(h) * 0.5, perm=[1, 0]), axis=0)
        x = op.Tanh(op.Transpose(h, perm=[1, 0])) + x
    return Graph.build({"y": x}).model.to_bytes()


def fuse(data: bytes, blocks: int) -> bytes:
    def rule(node: Op) -> Value | None:
        match node:
            case op.Add(op.MatMul(a, Const() as w), Const() as b):
                return op.Gemm(a, w, b)
        return None

    return read(data).rewrite(rule).model.to_bytes()


def rename(data: bytes, blocks: int) -> bytes:
    return read(data).rename(models.some_names(blocks)).model.to_bytes()


def rename_all(data: bytes, blocks: int) -> bytes:
    graph = read(data)
    names = {name: f"a/{name}" for node in graph.model.graph.node for name in node.output}
    return graph.rename(names).model.to_bytes()


def extract(data: bytes, blocks: int) -> bytes:
    start, end = models.cuts(blocks)
    return read(data).extract([start], [end]).model.to_bytes()


def prune(data: bytes, blocks: int) -> bytes:
    return read(data).prune().model.to_bytes()


def sort(data: bytes, blocks: int) -> bytes:
    return read(data).sort().model.to_bytes()


def merge(data: bytes, blocks: int) -> bytes:
    first, second = read(data), read(data)
    return first.with_outputs(second(x=first["y"])).model.to_bytes()


def chain(data: bytes, blocks: int) -> bytes:
    graph = read(data)
    for name in models.chained_names(blocks):
        graph = graph.replace({name: op.Relu(graph[name])})
    return graph.model.to_bytes()
