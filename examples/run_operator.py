"""Run one operator in onnxruntime: python run_operator.py"""

import numpy as np
import onnxruntime

from onnx_typed import Graph, Input, op

graph = Graph.build({"y": op.Clip(Input("x", np.float32, [3]), max=1)})
session = onnxruntime.InferenceSession(graph.model.to_bytes())
(y,) = session.run(None, {"x": np.array([-2, 0.5, 9], np.float32)})
print(y)
