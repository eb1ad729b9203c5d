"""Run one operator in onnxruntime: python run_operator.py"""

import numpy as np
import onnxruntime

from onnx_typed import op_to_onnx_bytes

x = np.array([-2, 0.5, 9], np.float32)
maximum = np.array(1, np.float32)

# Inputs are named A, B, C by position. Clip's minimum, B, is left out.
model = op_to_onnx_bytes("clip", "Clip", [x, None, maximum], "y")
(y,) = onnxruntime.InferenceSession(model).run(None, {"A": x, "C": maximum})
print(y)
