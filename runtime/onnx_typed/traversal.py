"""Every node or tensor of a model, wherever it is."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from onnx_messages.onnx import FunctionProto, GraphProto, ModelProto, NodeProto, TensorProto
from typedpb import find
from typedpb.errors import wrong_type

Root: TypeAlias = ModelProto | GraphProto | FunctionProto


def iter_nodes(root: Root) -> Iterator[NodeProto]:
    """Each node, followed by those of its subgraphs; then training graphs and functions."""
    return find(_checked("iter_nodes", root), NodeProto)


def iter_tensors(root: Root) -> Iterator[TensorProto]:
    """Each initializer and tensor attribute. A sparse one gives its values and its indices."""
    return find(_checked("iter_tensors", root), TensorProto)


def _checked(function: str, root: Root) -> Root:
    if not isinstance(root, Root):
        raise wrong_type(function, "a ModelProto, GraphProto or FunctionProto", root)
    return root
