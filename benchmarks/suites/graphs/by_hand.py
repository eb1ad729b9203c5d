"""Loops over the onnx package's messages. They check nothing, and know of no bodies."""

from collections.abc import Callable
from graphlib import TopologicalSorter

import numpy as np
import onnx
from onnx import helper, numpy_helper

from . import models


def build(_: bytes, blocks: int) -> bytes:
    nodes, weights, x = [], [], "x"

    def node(op_type: str, *inputs: str, **attributes: object) -> str:
        nodes.append(helper.make_node(op_type, inputs, [name := f"v{len(nodes)}"], **attributes))
        return name

    def weight(array: np.ndarray) -> str:
        weights.append(numpy_helper.from_array(array, name := f"w{len(weights)}"))
        return name

    for _block in range(blocks):
        h = node("Add", node("MatMul", x, weight(models.WEIGHT)), weight(models.BIAS))
        h = node("Mul", node("Mul", h, node("Erf", h)), weight(np.array(0.5, np.float32)))
        h = node("Softmax", node("Transpose", h, perm=[1, 0]), axis=0)
        x = node("Add", node("Tanh", node("Transpose", h, perm=[1, 0])), x)
    nodes[-1].output[0] = "y"
    first, last = (helper.make_tensor_value_info(name, 1, ["batch", 4]) for name in "xy")
    graph = helper.make_graph(nodes, "main", [first], [last], weights)
    return helper.make_model(graph).SerializeToString()


def keep(field, items: list) -> None:
    del field[:]
    field.extend(items)


def fuse(data: bytes, blocks: int) -> bytes:
    model = onnx.load_from_string(data)
    weights = {each.name for each in model.graph.initializer}
    nodes = list(model.graph.node)
    products = {n.output[0]: n for n in nodes if n.op_type == "MatMul" and n.input[1] in weights}
    fused = set()
    for node in nodes:
        if node.op_type == "Add" and node.input[0] in products and node.input[1] in weights:
            fused.add(node.input[0])
            node.op_type, node.input[:] = "Gemm", [*products[node.input[0]].input, node.input[1]]
    keep(model.graph.node, [node for node in nodes if node.output[0] not in fused])
    return model.SerializeToString()


def rename_in(graph: onnx.GraphProto, new: Callable[[str], str | None]) -> None:
    for node in graph.node:
        for names in (node.input, node.output):
            for index, name in enumerate(names[:]):
                if renamed := new(name):
                    names[index] = renamed
    for each in (*graph.input, *graph.output, *graph.value_info, *graph.initializer):
        if renamed := new(each.name):
            each.name = renamed


def rename(data: bytes, blocks: int) -> bytes:
    model = onnx.load_from_string(data)
    rename_in(model.graph, models.some_names(blocks).get)
    return model.SerializeToString()


def rename_all(data: bytes, blocks: int) -> bytes:
    model = onnx.load_from_string(data)
    names = {name: f"a/{name}" for node in model.graph.node for name in node.output[:]}
    rename_in(model.graph, names.get)
    return model.SerializeToString()


def keep_needed(graph: onnx.GraphProto) -> None:
    given, needed, nodes = graph.input[0].name, {graph.output[0].name}, []
    for node in reversed(graph.node):
        if (name := node.output[0]) in needed and name != given:
            needed.update(node.input[:])
            nodes.append(node)
    keep(graph.node, nodes[::-1])
    for field in (graph.initializer, graph.value_info):
        keep(field, [each for each in field if each.name in needed])


def extract(data: bytes, blocks: int) -> bytes:
    model = onnx.load_from_string(data)
    model.graph.input[0].name, model.graph.output[0].name = models.cuts(blocks)
    keep_needed(model.graph)
    return model.SerializeToString()


def prune(data: bytes, blocks: int) -> bytes:
    model = onnx.load_from_string(data)
    keep_needed(model.graph)
    return model.SerializeToString()


def sort(data: bytes, blocks: int) -> bytes:
    model = onnx.load_from_string(data)
    makers = {node.output[0]: node for node in model.graph.node}
    order = TopologicalSorter({name: node.input[:] for name, node in makers.items()}).static_order()
    keep(model.graph.node, [makers[name] for name in order if name in makers])
    return model.SerializeToString()


def merge(data: bytes, blocks: int) -> bytes:
    model, second = onnx.load_from_string(data), onnx.load_from_string(data).graph
    first = model.graph
    first.node[-1].output[0] = "joint"
    rename_in(second, lambda name: "joint" if name == "x" else None if name == "y" else f"b/{name}")
    for node in second.node:
        node.name = f"b/{node.name}"
    first.node.extend(second.node)
    first.initializer.extend(second.initializer)
    first.value_info.extend(second.value_info)
    return model.SerializeToString()


def chain(data: bytes, blocks: int) -> bytes:
    model = onnx.load_from_string(data)
    nodes = model.graph.node
    for step, name in enumerate(models.chained_names(blocks)):
        index = next(i for i, node in enumerate(nodes) if node.output[0] == name)
        nodes[index].output[0] = f"{name}/before{step}"
        nodes.insert(index + 1, helper.make_node("Relu", [f"{name}/before{step}"], [name]))
    return model.SerializeToString()
