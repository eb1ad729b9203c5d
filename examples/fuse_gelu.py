"""Fuse the five nodes of each GELU into onnxruntime's own: python fuse_gelu.py MODEL OUTPUT"""

import sys

import numpy as np

from onnx_typed import Const, CustomOp, Graph, Op, Value, load, op, save


def gelu(node: Op) -> Value | None:
    """x * (erf(x / sqrt(2)) + 1) * 0.5"""
    match node:
        case op.Mul(op.Mul(x, op.Add(op.Erf(op.Div(y, Const(a))), Const(b))), Const(c)) if (
            x == y and np.allclose(a, 2**0.5) and np.all(b == 1) and np.all(c == 0.5)
        ):
            return CustomOp("Gelu", x, domain="com.microsoft")
        case _:
            return None


save(Graph(load(sys.argv[1])).rewrite(gelu).model, sys.argv[2])
