"""Build y = relu(x @ w) and save it: python build_graph.py OUTPUT"""

import sys

import numpy as np

from onnx_typed import Const, Graph, Input, op, save

x = Input("x", np.float32, ["batch", 3])
w = Const(np.array([[1, -1], [2, -2], [3, -3]], np.float32), name="w")
y = op.Relu(op.MatMul(x, w, name="xw"))

graph = Graph.build({"y": y}, name="layer")
save(graph.model, sys.argv[1])
