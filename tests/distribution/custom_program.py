"""A user's program on other operators. Type checkers must reject just the marked lines."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import Literal, assert_type

import numpy as np

from onnx_typed import CustomOp, Graph, Input, Op, Result, Value, contrib, load


class Swish(CustomOp, domain="acme", version=1):
    x: Value
    bias: Value | None = None
    _: KW_ONLY
    beta: float = 1.0
    mode: Literal["fast", "exact"] = "exact"

    def infer(self) -> list[Value]:
        return [self.x]


class Stack(CustomOp, domain="acme"):
    parts: tuple[Value, ...]
    axis: int

    def infer(self) -> Sequence[Result]:
        return [(self.parts[0].elem_type, self.parts[0].dims), None]


x = Input("x", np.float32, ["batch", 4, 32])
y = Swish(x, beta=2, name="y")
assert_type(y.beta, float)
assert_type(y.copy(beta=3.0), Swish)
Stack((x, y + 1), 0, outputs=2)
CustomOp("Any", x, None, 2, domain="acme", attributes={"k": 1}, outputs=[x, (np.int64, ["n"])])
attention = contrib.GroupQueryAttention(
    x, x, x, seqlens_k=[3], total_sequence_length=4, num_heads=2, kv_num_heads=2
)
assert_type(attention.outputs, tuple[Value, ...])
assert_type(y.outputs, tuple[Value, ...])
assert_type(attention.copy(scale=0.5, key=None), contrib.GroupQueryAttention)

graph = Graph(load("model.onnx"))
assert_type(graph.find(Swish), tuple[Swish, ...])
for product in graph.find(contrib.MatMulNBits):
    assert_type(product.bits, int)
    assert_type(product.bias, Value | None)


def rule(node: Op) -> Value | None:
    match node:
        case Swish(a, b, beta=beta):
            assert_type(a, Value)
            assert_type(b, Value | None)
            assert_type(beta, float)
        case Stack(parts, axis):
            assert_type(parts, tuple[Value, ...])
            assert_type(axis, int)
        case contrib.FastGelu(operand, bias):
            assert_type(operand, Value)
            assert_type(bias, Value | None)
        case contrib.Gelu(alpha=_):  # wrong
            pass
        case CustomOp(name, inputs):
            assert_type(name, str)
            assert_type(inputs, tuple[Value | None, ...])
        case _:
            pass
    return None


Swish()  # wrong
Swish(x, None, 2.0)  # wrong
Swish(x, betta=2.0)  # wrong
Swish(x, mode="slow")  # wrong
Stack(x, 0)  # wrong
y.beta = 2.0  # wrong
CustomOp(x)  # wrong
contrib.Gleu(x)  # wrong
contrib.MatMulNBits(x, x, x, K=32, N=32)  # wrong
contrib.FusedMatMul(x, x, alpha="1")  # wrong
attention.copy(heads=2)  # wrong
