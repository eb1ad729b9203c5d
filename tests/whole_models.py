"""Models for the tests of whole models."""

import numpy as np
import pytest
from onnx.parser import parse_model

from onnx_typed import ModelProto, TensorProto, from_numpy, transform

each_real_model = pytest.mark.parametrize(
    "repository",
    [
        "Xenova/all-MiniLM-L6-v2",
        pytest.param("onnx-community/Kokoro-82M-v1.0-ONNX", marks=pytest.mark.slow),
    ],
)


def parsed(text):
    """A model written in ONNX's text syntax."""
    return ModelProto.from_pb(parse_model(text))


def heavy(opset=12):
    """With large weights in the graph, a Constant, a branch and a function."""
    model = parsed(f"""
        <ir_version: 8, opset_import: ["": {opset}, "local": 1]>
        net (float[n, 32] x, bool c) => (float[n, 32] y) <float[1] w = {{0}}> {{
          a = MatMul(x, w)
          k = Constant<value = float[1] {{1}}>()
          b = MatMul(a, k)
          d = If(c) <
            then_branch = yes () => (float[n, 32] t) <float[1] inner = {{2}}> {{
              u = MatMul(b, inner)
              t = Softmax<axis = 0>(u)
            }},
            else_branch = no () => (float[n, 32] e) {{ e = Neg(b) }}
          >
          y = local.Project(d)
        }}
        <domain: "local", opset_import: ["": {opset}]>
        Project (x) => (y) {{
          k = Constant<value = float[1] {{3}}>()
          p = MatMul(x, k)
          y = Softmax<axis = 0>(p)
        }}
    """)

    def matrix(tensor):
        values = np.random.default_rng(int(tensor.float_data[0])).normal(0, 0.2, (32, 32))
        return from_numpy(values.astype(np.float32), tensor.name)

    return transform(model, TensorProto, matrix)
