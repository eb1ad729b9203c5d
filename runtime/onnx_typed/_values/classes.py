"""The classes that values make, though they are defined above them."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from .._ir.node import Kind, Node
from .._ops.catalog import NEWEST_OPSETS, custom_form
from .._ops.fitting import fits
from .._ops.schema import Form, Schema

if TYPE_CHECKING:
    from .._graph.graph import Graph
    from .operator import CustomOp, Op

CUSTOM_CLASSES: dict[Schema, type[CustomOp]] = {}
"""Each subclass of `CustomOp` enters itself."""


@cache
def operator_class(op_type: str) -> type[Op]:
    from onnx_ops import op

    found: type[Op] = getattr(op, op_type)
    return found


def current_form(kind: Kind) -> Form | None:
    """A custom operator's definition as it is now, which a user may have changed since."""
    version = kind.version or (kind.declared and kind.declared.since)
    return custom_form(kind.domain, kind.op_type, version or NEWEST_OPSETS.get(kind.domain, 1))


def custom_class(node: Node) -> type[CustomOp] | None:
    """The newest class that a custom operator fits, though it was declared after that was read."""
    form, attributes = current_form(node.kind), node.attributes
    if form is None or any(each.ref_attr_name for each in attributes):
        return None
    if not fits(form, node.inputs, attributes, len(node.outputs)):
        return None
    if form.schema not in CUSTOM_CLASSES:
        from onnx_ops import contrib  # noqa: F401
    return CUSTOM_CLASSES.get(form.schema)


def graph_class() -> type[Graph]:
    from .._graph.graph import Graph

    return Graph
