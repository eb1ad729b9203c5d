"""Let a model take batches of any size: python symbolic_batch.py MODEL OUTPUT"""

import sys

from onnx_typed import Graph, Input, Value, ValueInfoProto, load, make_value_info, save


def with_batch(value: Value) -> ValueInfoProto:
    if not (value.name and value.elem_type and value.dims):
        sys.exit(f"{value} has no axis to make a batch of")
    return make_value_info(value.name, value.elem_type, ["batch", *value.dims[1:]])


graph = Graph(load(sys.argv[1]))
# `replace` also clears the sizes that were declared for the old batch.
edited = graph.replace({x: Input(with_batch(x)) for x in graph.inputs if x.default is None})
save(edited.with_outputs({with_batch(y): y.name or "" for y in graph.outputs}).model, sys.argv[2])
