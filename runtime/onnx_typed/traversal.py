"""Every node or tensor of a model, wherever it is."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import TypeAlias

from onnx_messages.onnx import (
    AttributeProto,
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    SparseTensorProto,
    TensorProto,
)

from ._errors import not_ours

Root: TypeAlias = ModelProto | GraphProto | FunctionProto
_Part: TypeAlias = GraphProto | FunctionProto | NodeProto

# What an unset field reads as. They hold nothing, so this quicker test can stand for `has_x()`.
_NO_GRAPH = GraphProto.default_instance()
_NO_SPARSE = SparseTensorProto.default_instance()


def iter_nodes(root: Root) -> Iterator[NodeProto]:
    """Each node, followed by those of its subgraphs; then training graphs and functions."""
    return (part for part in _walk(_tops("iter_nodes", root)) if type(part) is NodeProto)


def iter_tensors(root: Root) -> Iterator[TensorProto]:
    """Each initializer and tensor attribute. A sparse one gives its values and its indices."""
    parts = _walk(_tops("iter_tensors", root))
    holders = (part for part in parts if type(part) is not NodeProto or part.attribute)
    return chain.from_iterable(map(_tensors, holders))


def _tops(function: str, root: Root) -> list[_Part]:
    if isinstance(root, GraphProto | FunctionProto):
        return [root]
    if not isinstance(root, ModelProto):
        raise not_ours(function, "a ModelProto, GraphProto or FunctionProto", root)
    training = [g for info in root.training_info for g in (info.initialization, info.algorithm)]
    return [root.graph, *training, *root.functions]


def _walk(tops: list[_Part]) -> Iterator[_Part]:
    pending = [iter(tops)]
    while pending:
        for part in pending[-1]:
            yield part
            inner: list[_Part]
            if type(part) is NodeProto:
                if not part.attribute or not (inner := _subgraphs(part.attribute)):
                    continue
            elif isinstance(part, FunctionProto):
                inner = [*_subgraphs(part.attribute_proto), *part.node]
            else:
                inner = list(part.node)
            pending.append(iter(inner))
            break
        else:
            pending.pop()


def _subgraphs(attributes: tuple[AttributeProto, ...]) -> list[_Part]:
    graphs: list[_Part] = []
    for attribute in attributes:
        if attribute.g is not _NO_GRAPH:
            graphs.append(attribute.g)
        graphs += attribute.graphs
    return graphs


def _tensors(part: _Part) -> list[TensorProto]:
    tensors: list[TensorProto] = []
    sparse: list[SparseTensorProto] = []
    if isinstance(part, GraphProto):
        tensors += part.initializer
        sparse += part.sparse_initializer
    else:
        for attribute in part.attribute if isinstance(part, NodeProto) else part.attribute_proto:
            if attribute.has_t():
                tensors.append(attribute.t)
            tensors += attribute.tensors
            if attribute.sparse_tensor is not _NO_SPARSE:
                sparse.append(attribute.sparse_tensor)
            sparse += attribute.sparse_tensors
    for each in sparse:
        tensors += filter(None, (each.values_or_none, each.indices_or_none))
    return tensors
