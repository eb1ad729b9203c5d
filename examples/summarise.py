"""Print what a model holds, and its largest products: python summarise.py MODEL"""

import sys
from math import prod

from onnx_typed import Const, Graph, Op, load, op

graph = Graph(load(sys.argv[1]))
print(repr(graph))

weights = []
for node in graph.find(Op):
    match node:
        case op.MatMul(_, Const() as w) | op.Gemm(_, Const() as w) | op.Conv(_, Const() as w):
            weights.append((prod(w.dims), node.op_type, w.dims, node.name))
        case _:
            pass
for count, op_type, dims, name in sorted(weights, reverse=True)[:5]:
    print(f"{count:,} weights in {op_type} {list(dims)}, which gives {name!r}")
