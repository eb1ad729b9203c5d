"""Build y = relu(x @ w) and save it: python build_graph.py OUTPUT"""

import sys

import numpy as np

from onnx_typed import ModelProto, NodeProto, from_numpy, make_value_info, save

model = ModelProto.new_builder().set_ir_version(10)
model.add_opset_import_builder().set_version(21)

graph = model.graph_builder().set_name("layer")
graph.add_input(make_value_info("x", np.float32, ["batch", 3]))
graph.add_output(make_value_info("y", np.float32, ["batch", 2]))
graph.add_initializer(from_numpy(np.array([[1, -1], [2, -2], [3, -3]], np.float32), "w"))
graph.add_node(
    NodeProto(op_type="MatMul", input=["x", "w"], output=["xw"]),
    NodeProto(op_type="Relu", input=["xw"], output=["y"]),
)

save(model.build(), sys.argv[1])
