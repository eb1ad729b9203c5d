"""Halve a model's size by storing its weights as float16: python float16_weights.py MODEL OUTPUT

Each weight is cast back where it is used, so the model still computes in float32.
"""

import sys

import numpy as np
from tqdm import tqdm

from onnx_typed import Const, Graph, TensorProto, load, op, save

graph = Graph(load(sys.argv[1]))
halves = {}
for weight in tqdm(graph.find(Const), desc="convert"):
    if weight.elem_type is TensorProto.DataType.FLOAT and len(weight.dims) > 1:
        values = weight.array
        if np.abs(values).max(initial=0) <= np.finfo(np.float16).max:
            halves[weight] = op.Cast(values.astype(np.float16), to=np.float32)

with tqdm(desc="save", unit="B", unit_scale=True) as bar:

    def show(done: int, total: int) -> None:
        bar.total = total
        bar.update(done - bar.n)

    save(graph.replace(halves).model, sys.argv[2], progress=show)
