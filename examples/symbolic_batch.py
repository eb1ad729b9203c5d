"""Let a model take batches of any size: python symbolic_batch.py MODEL OUTPUT"""

import sys

from onnx_typed import Graph, load, save

graph = Graph(load(sys.argv[1]))
shapes = {x: ["batch", *x.dims[1:]] for x in graph.inputs if x.dims and x.default is None}
edited = graph.with_shapes(shapes)
save(edited.model, sys.argv[2])

# A model that has its old batch size built in, as in a Reshape, shows it here.
for output in edited.outputs:
    print(output.name, output.dims)
