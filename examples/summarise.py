"""Print what a model holds: python summarise.py MODEL"""

import sys
from collections import Counter
from math import prod

from onnx_typed import TensorProto, TensorShapeProto, ValueInfoProto, iter_nodes, iter_tensors, load

Size = TensorShapeProto.Dimension.Value


def show_dimension(dimension: TensorShapeProto.Dimension) -> str:
    match dimension.value:
        case Size.DimValue(size):
            return str(size)
        case Size.DimParam(symbol):
            return symbol
        case None:
            return "?"


def show_value(value: ValueInfoProto) -> str:
    if not value.type.has_tensor_type():
        return f"{value.name}: {value.type.value_case.name}"
    tensor = value.type.tensor_type
    shape = ", ".join(map(show_dimension, tensor.shape.dim)) if tensor.has_shape() else "..."
    return f"{value.name}: {TensorProto.DataType.from_value(tensor.elem_type).name}[{shape}]"


model = load(sys.argv[1])
for opset in model.opset_import:
    print("opset ", opset.domain or "ai.onnx", opset.version)
for value in model.graph.input:
    print("input ", show_value(value))
for value in model.graph.output:
    print("output", show_value(value))
print(f"{sum(prod(tensor.dims) for tensor in iter_tensors(model)):,} parameters")
for op_type, count in Counter(node.op_type for node in iter_nodes(model)).most_common():
    print(f"{count:6} {op_type}")
