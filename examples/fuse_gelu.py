"""Fuse the five nodes of each GELU into onnxruntime's own: python fuse_gelu.py MODEL OUTPUT"""

import sys
from math import isclose, sqrt

from onnx_typed import Const, Graph, Op, Value, contrib, load, op, save


def gelu(node: Op) -> Value | None:
    """x * (erf(x / sqrt(2)) + 1) * 0.5"""
    match node:
        case op.Mul(
            op.Mul(x, op.Add(op.Erf(op.Div(y, Const(values=float(root)))), Const(values=1.0))),
            Const(values=0.5),
        ) if x == y and isclose(root, sqrt(2), rel_tol=1e-5):
            return contrib.Gelu(x)
        case _:
            return None


save(Graph(load(sys.argv[1])).rewrite(gelu).model, sys.argv[2])
