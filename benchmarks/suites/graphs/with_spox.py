import numpy as np
import spox
import spox.opset.ai.onnx.v21 as op

from . import models


def build(_: bytes, blocks: int) -> bytes:
    x = first = spox.argument(spox.Tensor(np.float32, ("batch", 4)))
    for _block in range(blocks):
        h = op.add(op.matmul(x, op.const(models.WEIGHT)), op.const(models.BIAS))
        h = op.mul(op.mul(h, op.erf(h)), op.const(0.5, np.float32))
        h = op.softmax(op.transpose(h, perm=[1, 0]), axis=0)
        x = op.add(op.tanh(op.transpose(h, perm=[1, 0])), x)
    return spox.build({"x": first}, {"y": x}).SerializeToString()
