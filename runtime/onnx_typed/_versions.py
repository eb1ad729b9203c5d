"""The oldest IR version that can express a graph."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable

from onnx_messages.onnx import AttributeProto, FunctionProto, GraphProto, ModelProto, TypeProto
from typedpb import transform

from .elements import ELEMENTS

OLDEST = 3
WEIGHTS_APART_FROM_INPUTS = 4
"""From this version on an initializer need not be an input, and one that is can be fed."""
NODE_METADATA = 10
DEVICE_CONFIGURATIONS = 11
_FUNCTIONS = 8
_FUNCTION_DEFAULTS = 9
_OVERLOADS = 10
_SPARSE_TENSORS = 6
_OPTIONAL_AND_SPARSE_TYPES = 8

_PLAIN_KINDS = {
    AttributeProto.AttributeType[name]
    for name in ("INT", "INTS", "FLOAT", "FLOATS", "STRING", "STRINGS")
}

# For each domain, the opsets at which the IR version rose, and what it rose to.
_RISES = {
    "": {9: 4, 10: 5, 11: 6, 12: 7, 15: 8, 19: 9, 21: 10, 23: 11, 24: 12, 25: 13, 28: 14},
    "ai.onnx.ml": {2: 6, 3: 8, 4: 9, 5: 10},
    "ai.onnx.training": {1: 7},
    "ai.onnx.preview.training": {1: 7},
}


def for_opset(domain: str, version: int) -> int:
    rises = _RISES.get(domain, {})
    return (OLDEST, *rises.values())[bisect_right(tuple(rises), version)]


def for_element(data_type: int) -> int:
    element = ELEMENTS.get(data_type)
    return element.ir_version if element else OLDEST


def for_type(type: TypeProto) -> int:
    if elem_type := type.tensor_type.elem_type:
        return for_element(elem_type)
    match type.value:
        case TypeProto.Value.SequenceType(sequence):
            return for_type(sequence.elem_type)
        case TypeProto.Value.MapType(mapping):
            return for_type(mapping.value_type)
        case TypeProto.Value.OptionalType(optional):
            return max(_OPTIONAL_AND_SPARSE_TYPES, for_type(optional.elem_type))
        case TypeProto.Value.SparseTensorType(sparse):
            return max(_OPTIONAL_AND_SPARSE_TYPES, for_element(sparse.elem_type))
        case _:
            return OLDEST


def for_attributes(attributes: Iterable[AttributeProto]) -> int:
    needs = [OLDEST]
    for attribute in attributes:
        if attribute.type in _PLAIN_KINDS:
            continue
        tensors = [attribute.t, *attribute.tensors]
        types = [attribute.tp, *attribute.type_protos]
        sparse = [attribute.sparse_tensor] * attribute.has_sparse_tensor()
        sparse += attribute.sparse_tensors
        for graph in (attribute.g, *attribute.graphs):
            tensors += graph.initializer
            sparse += graph.sparse_initializer
            types += [value.type for value in (*graph.input, *graph.output, *graph.value_info)]
            needs += [for_attributes(node.attribute) for node in graph.node]
            needs += [WEIGHTS_APART_FROM_INPUTS] * bool(graph.initializer)
        needs += [max(_SPARSE_TENSORS, for_element(each.values.data_type)) for each in sparse]
        needs += [for_element(tensor.data_type) for tensor in tensors]
        needs += map(for_type, types)
    return max(needs)


def for_function(function: FunctionProto) -> int:
    if function.overload or function.value_info:
        return _OVERLOADS
    return _FUNCTION_DEFAULTS if function.attribute_proto else _FUNCTIONS


def raise_ir_version(model: ModelProto, version: int) -> ModelProto:
    """The model with at least this IR version, and the same inputs to feed.

    Before IR 4 each initializer had to be listed as an input too. Since then, that makes it one.
    """
    if version <= model.ir_version:
        return model
    if 0 < model.ir_version < WEIGHTS_APART_FROM_INPUTS <= version:
        model = transform(model, GraphProto, _unlist_initializers)
    return model.with_ir_version(version)


def _unlist_initializers(graph: GraphProto) -> GraphProto:
    weights = {each.name for each in graph.initializer}
    inputs = [each for each in graph.input if each.name not in weights]
    return graph if len(inputs) == len(graph.input) else graph.with_input(inputs)
