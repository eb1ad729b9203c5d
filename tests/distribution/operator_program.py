"""A user's program on operators and graphs. Type checkers must reject just the marked lines."""

from typing import Literal, assert_type

import numpy as np

from onnx_typed import Const, CustomOp, Graph, Input, Op, Value, function, load, make_value_info, op

x = Input("x", np.float32, ["batch", 3, 224, 224])
weights = np.ones((8, 3, 3, 3), np.float32)
conv = op.Conv(x, weights, strides=[2, 2], auto_pad="SAME_UPPER")
net = Graph.build({"y": op.Relu(conv) * 0.5})
values: dict[str, Value] = {"y": 1 - conv / weights, "z": op.Cast(x, to=np.float16)}
Graph.build(values, inputs=[x], opset=13)
Graph.build({make_value_info("y", np.float32, None): conv}, opset={"": 21})
Graph.build([op.Concat(x, x, axis=0, name="y")])
op.Loop(3, None, x, body=lambda step, keep, state: [keep, state * 2])
op.Scan(x, x, num_scan_inputs=1, body=lambda state, item: [state + item])
op.If(op.Less(x, 0), then_branch=lambda: [x + 1], else_branch=net)
op.Pad(x, [[0, 1]], np.float32(0), mode="edge")

graph = Graph(load("model.onnx"))
for found in graph.find(op.Conv):
    assert_type(found.group, int)
    assert_type(found.auto_pad, Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"])
    assert_type(found.B, Value | None)
    assert_type(found.strides, tuple[int, ...] | None)
    assert_type(found.copy(group=2, B=None, auto_pad=found.auto_pad), op.Conv)
pooled = op.ReduceMean(graph["last_hidden_state"], axes=[1], keepdims=False)
graph.with_outputs({"embedding": pooled}).add_outputs(["a", pooled]).extract(["a"], [pooled])
graph.replace({"w": weights, conv: conv * 2}).replace(net(x=x)).rename({x: "data"})


def fuse(node: Op) -> Value | None:
    match node:
        case op.Add(op.MatMul(a, Const() as w), Const(bias)) if len(a.dims or ()) == 2:
            assert_type(a, Value)
            assert_type(w, Const)
            assert_type(bias.ndim, int)
            return op.Gemm(a, w, bias)
        case op.Conv(_, _, b, group=group):
            assert_type(b, Value | None)
            assert_type(group, int)
        case op.Concat(parts, axis=axis):
            assert_type(parts, tuple[Value, ...])
            return op.Concat(*parts, axis=axis)
        case op.If(then_branch=branch):
            assert_type(branch, Graph)
        case CustomOp("Gelu", (operand,)):
            return operand
        case op.Relu(alpha=_):  # wrong
            pass
        case _:
            pass
    return None


def passed_on(*given: Value) -> list[Value]:
    return list(given[1:])


op.Loop(3, None, *[x] * 20, body=passed_on)
assert_type(graph.rewrite(fuse), Graph)


@function(domain="mine")
def block(x: Value, bias: Value | None = None, *, eps: float) -> tuple[Value, Value]:
    return x + eps, x if bias is None else bias


assert_type(block(x, eps=0.1), tuple[Value, Value])
block(x)  # wrong
block(x, eps="0.1")  # wrong
block(x, x, 0.1)  # wrong
function(domain="mine")(len)  # wrong

op.Rleu(x)  # wrong
op.Conv(x, weights, stride=[2, 2])  # wrong
op.Conv(x)  # wrong
op.Conv(x, weights, auto_pad="SAME")  # wrong
op.Concat(x, x)  # wrong
op.Softmax(x, axis=1.5)  # wrong
op.If(x, then_branch=lambda: [x.nope], else_branch=net)  # wrong
op.Relu(None)  # wrong
conv.copy(stride=[1, 1])  # wrong
print(conv.stride)  # wrong
graph.find("Conv")  # wrong
