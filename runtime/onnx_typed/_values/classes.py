"""The classes that values make, though they are defined above them."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .._graph.graph import Graph
    from .._ops.schema import Schema
    from .operator import CustomOp, Op

CUSTOM_CLASSES: dict[Schema, type[CustomOp]] = {}
"""Each subclass of `CustomOp` enters itself."""


@cache
def operator_class(op_type: str) -> type[Op]:
    from onnx_ops import op

    found: type[Op] = getattr(op, op_type)
    return found


def custom_class(schema: Schema) -> type[CustomOp] | None:
    if schema not in CUSTOM_CLASSES:
        from onnx_ops import contrib  # noqa: F401
    return CUSTOM_CLASSES.get(schema)


def graph_class() -> type[Graph]:
    from .._graph.graph import Graph

    return Graph
