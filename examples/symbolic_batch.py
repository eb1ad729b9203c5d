"""Let a model take batches of any size: python symbolic_batch.py MODEL OUTPUT"""

import sys

from onnx_typed import ValueInfoProto, load, save

model = load(sys.argv[1])
weights = {tensor.name for tensor in model.graph.initializer}


def with_batch(value: ValueInfoProto) -> ValueInfoProto:
    if value.name in weights or not value.type.tensor_type.shape.dim:
        return value
    return value.update(lambda v: v.type.tensor_type.shape.dim[0].dim_param.set("batch"))


edited = model.update(
    lambda m: m.graph.input.foreach(lambda value: value.modify(with_batch)),
    lambda m: m.graph.output.foreach(lambda value: value.modify(with_batch)),
    # The shapes of inner values were inferred for the old batch size.
    lambda m: m.graph.value_info.clear(),
)
save(edited, sys.argv[2])
