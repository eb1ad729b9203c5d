"""The classes that values make, though they are defined above them."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .._graph.graph import Graph
    from .operator import Op


@cache
def operator_class(op_type: str) -> type[Op]:
    from onnx_ops import op

    found: type[Op] = getattr(op, op_type)
    return found


def graph_class() -> type[Graph]:
    from .._graph.graph import Graph

    return Graph
