"""Halve a model's size by storing its weights as float16: python float16_weights.py MODEL OUTPUT

Each weight is cast back where it is used, so the model still computes in float32.
"""

import sys

import numpy as np
from tqdm import tqdm

from onnx_typed import NodeProto, TensorProto, from_numpy, load, make_attribute, save, to_numpy

FLOAT = TensorProto.DataType.FLOAT

model = load(sys.argv[1])
graph = model.graph
inputs = {value.name for value in graph.input}
weights, casts = [], []
for tensor in tqdm(graph.initializer, desc="convert"):
    if tensor.data_type == FLOAT and tensor.name not in inputs:
        values = to_numpy(tensor)
        if values.size > 1 and np.abs(values).max() <= np.finfo(np.float16).max:
            name, to_float = tensor.name, make_attribute("to", FLOAT)
            tensor = from_numpy(values.astype(np.float16), f"{name}.float16")
            casts.append(
                NodeProto(op_type="Cast", input=[tensor.name], output=[name], attribute=[to_float])
            )
    weights.append(tensor)

with tqdm(desc="save", unit="B", unit_scale=True) as bar:

    def show(done: int, total: int) -> None:
        bar.total = total
        bar.update(done - bar.n)

    halved = model.with_graph(graph.copy(initializer=weights, node=[*casts, *graph.node]))
    save(halved, sys.argv[2], progress=show)
