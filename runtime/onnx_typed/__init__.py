"""Immutable, typed ONNX models."""

from importlib import import_module
from typing import TYPE_CHECKING

from onnx_messages.onnx import (
    AttributeProto,
    DeviceConfigurationProto,
    FunctionProto,
    GraphProto,
    IntIntListEntryProto,
    ModelProto,
    NodeDeviceConfigurationProto,
    NodeProto,
    OperatorSetIdProto,
    OperatorStatus,
    ShardedDimProto,
    ShardingSpecProto,
    SimpleShardedDimProto,
    SparseTensorProto,
    StringStringEntryProto,
    TensorAnnotation,
    TensorProto,
    TensorShapeProto,
    TrainingInfoProto,
    TypeProto,
    ValueInfoProto,
    Version,
)
from typedpb import (
    DecodeError,
    EncodeError,
    Message,
    Mutation,
    UnknownField,
    UnknownFields,
    transform,
)

if TYPE_CHECKING:
    from onnx_messages.onnx_data import MapProto, OptionalProto, SequenceProto
    from onnx_messages.onnx_operators import OperatorProto, OperatorSetProto

    from .attributes import AttributeLike, AttributeValue, attribute_value, make_attribute
    from .elements import data_type_of, numpy_dtype
    from .interop import to_onnx
    from .loading import load
    from .operators import op_to_model, op_to_node, op_to_onnx_bytes
    from .saving import save
    from .tensors import from_numpy, to_numpy
    from .traversal import iter_nodes, iter_tensors
    from .values import add_input_to_graph, make_value_info
else:
    # Imported on first use, so that a program pays for only the parts that it needs.
    _HOMES = {
        "onnx_messages.onnx_data": ["MapProto", "OptionalProto", "SequenceProto"],
        "onnx_messages.onnx_operators": ["OperatorProto", "OperatorSetProto"],
        ".attributes": ["AttributeLike", "AttributeValue", "attribute_value", "make_attribute"],
        ".elements": ["data_type_of", "numpy_dtype"],
        ".interop": ["to_onnx"],
        ".loading": ["load"],
        ".operators": ["op_to_model", "op_to_node", "op_to_onnx_bytes"],
        ".saving": ["save"],
        ".tensors": ["from_numpy", "to_numpy"],
        ".traversal": ["iter_nodes", "iter_tensors"],
        ".values": ["add_input_to_graph", "make_value_info"],
    }

    def __getattr__(name):
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(home, __name__), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return __all__


__all__ = [
    "AttributeLike",
    "AttributeProto",
    "AttributeValue",
    "DecodeError",
    "DeviceConfigurationProto",
    "EncodeError",
    "FunctionProto",
    "GraphProto",
    "IntIntListEntryProto",
    "MapProto",
    "Message",
    "ModelProto",
    "Mutation",
    "NodeDeviceConfigurationProto",
    "NodeProto",
    "OperatorProto",
    "OperatorSetIdProto",
    "OperatorSetProto",
    "OperatorStatus",
    "OptionalProto",
    "SequenceProto",
    "ShardedDimProto",
    "ShardingSpecProto",
    "SimpleShardedDimProto",
    "SparseTensorProto",
    "StringStringEntryProto",
    "TensorAnnotation",
    "TensorProto",
    "TensorShapeProto",
    "TrainingInfoProto",
    "TypeProto",
    "UnknownField",
    "UnknownFields",
    "ValueInfoProto",
    "Version",
    "add_input_to_graph",
    "attribute_value",
    "data_type_of",
    "from_numpy",
    "iter_nodes",
    "iter_tensors",
    "load",
    "make_attribute",
    "make_value_info",
    "numpy_dtype",
    "op_to_model",
    "op_to_node",
    "op_to_onnx_bytes",
    "save",
    "to_numpy",
    "to_onnx",
    "transform",
]
