"""Stacks of blocks, named as an exporter names them, and a way to compare the results."""

import random
from hashlib import blake2b
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

import inputs

BLOCK = 12
"""The nodes in a block that is edited."""
BUILT_BLOCK = 10
OPSET = 21
WEIGHT = np.arange(16, dtype=np.float32).reshape(4, 4)
BIAS = np.ones(4, np.float32)


def blocks_in(path: Path) -> int:
    size = BUILT_BLOCK if path.stem.startswith("nothing") else BLOCK
    return int(path.stem.rpartition("_")[2]) // size


def end_of(block: int) -> str:
    return f"/layers.{block}/Add_2_output_0"


def cuts(blocks: int) -> tuple[str, str]:
    return end_of(blocks // 4), end_of(3 * blocks // 4)


def some_names(blocks: int) -> dict[str, str]:
    return {"x": "tokens", "y": "logits"} | {end_of(i): f"hidden.{i}" for i in range(blocks - 1)}


def chained_names(blocks: int) -> list[str]:
    return [end_of(i * (blocks - 1) // 100) for i in range(100)]


def _declared(name: str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, ["batch", 4])


def _stack(blocks: int, dead: bool = False) -> onnx.ModelProto:
    nodes, weights, x = [], [], "x"
    for block in range(blocks):

        def node(name: str, *inputs: str, block: int = block, **attributes: object) -> str:
            op_type, name = name.partition("_")[0], f"/layers.{block}/{name}"
            nodes.append(
                helper.make_node(op_type, inputs, [f"{name}_output_0"], name, **attributes)
            )
            return f"{name}_output_0"

        w, b = f"layers.{block}.weight", f"layers.{block}.bias"
        weights += numpy_helper.from_array(WEIGHT + block, w), numpy_helper.from_array(BIAS, b)
        h = node("Add", node("MatMul", x, w), b)
        half = node("Constant", value=numpy_helper.from_array(np.float32(0.5)))
        h = node("Mul_1", node("Mul", h, node("Erf", h)), half)
        h = node("Softmax", node("Transpose", h, perm=[1, 0]), axis=0)
        h = node("Transpose_1", h, perm=[1, 0])
        if dead:
            node("Exp", node("Neg", h))
        else:
            h = node("Add_1", h, node("Tanh", h))
        x = node("Add_2", h, x)
    nodes[-1].output[0] = "y"
    declared = [_declared(end_of(block)) for block in range(blocks - 1)]
    graph = helper.make_graph(nodes, "stack", [_declared("x")], [_declared("y")], weights)
    graph.value_info.extend(declared)
    return helper.make_model(graph, ir_version=10, opset_imports=[helper.make_opsetid("", OPSET)])


@inputs.file(".onnx")
def nothing(nodes: int) -> bytes:
    return b""


@inputs.file(".onnx")
def stack(nodes: int) -> bytes:
    return _stack(nodes // BLOCK).SerializeToString()


@inputs.file(".onnx")
def half(nodes: int) -> bytes:
    return _stack(nodes // BLOCK // 2).SerializeToString()


@inputs.file(".onnx")
def with_dead_branches(nodes: int) -> bytes:
    return _stack(nodes // BLOCK, dead=True).SerializeToString()


@inputs.file(".onnx")
def shuffled(nodes: int) -> bytes:
    """Shuffled 60 at a time: onnx-graphsurgeon's sort recurses, and overflows on a longer reach."""
    model, order = _stack(nodes // BLOCK), []
    for start in range(0, nodes, 60):
        order += random.Random(start).sample(model.graph.node[start : start + 60], 60)
    model.graph.ClearField("node")
    model.graph.node.extend(order)
    return model.SerializeToString()


def fingerprint(data: bytes) -> list[object]:
    """What a model computes, its size and its interface. Nodes out of order are a KeyError."""
    graph = onnx.load_from_string(data).graph

    def mark(*parts: object) -> bytes:
        return blake2b(repr(parts).encode(), digest_size=8).digest()

    def of_tensor(tensor: onnx.TensorProto) -> bytes:
        return mark(numpy_helper.to_array(tensor).tobytes())

    marks = {each.name: mark(each.name) for each in graph.input}
    marks |= {each.name: of_tensor(each) for each in graph.initializer}
    count = 0
    for node in graph.node:
        if node.op_type == "Constant":
            marks[node.output[0]] = of_tensor(node.attribute[0].t)
        elif node.op_type == "Identity":
            marks[node.output[0]] = marks[node.input[0]]
        else:
            lists = [(each.name, each.ints[:]) for each in node.attribute if each.ints]
            marks[node.output[0]] = mark(node.op_type, lists, [marks[name] for name in node.input])
            count += 1
    return [count, [(each.name, marks[each.name].hex()) for each in graph.output]]
