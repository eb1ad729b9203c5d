"""The walk over nodes, which is the same code for every library with ONNX's field names."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

FLOAT, INT, STRING, TENSOR, INTS = 1, 2, 3, 4, 7


def visit(nodes: Iterable[Any], views: bool = True) -> Iterator[tuple[Any, ...]]:
    """`views` is for upb, whose repeated fields hold no Python values until they are sliced."""
    for node in nodes:
        if views:
            yield node.op_type, node.name, node.input[:], node.output[:]
        else:
            yield node.op_type, node.name, node.input, node.output
        for attribute in node.attribute[:] if views else node.attribute:
            kind = attribute.type
            if kind == INT:
                value = attribute.i
            elif kind == INTS:
                value = attribute.ints[:] if views else attribute.ints
            elif kind == FLOAT:
                value = attribute.f
            elif kind == TENSOR:
                value = attribute.t
            elif kind == STRING:
                value = attribute.s
            else:
                raise ValueError(f"the inputs have no attribute of type {kind}")
            yield attribute.name, kind, value


def of_views(model: Any) -> Iterator[tuple[Any, ...]]:
    return visit(model.graph.node)


def of_values(model: Any) -> Iterator[tuple[Any, ...]]:
    return visit(model.graph.node, views=False)


def walk(records: Callable[[Any], Iterator[Any]], model: Any, passes: int) -> object:
    """Read every node, keeping nothing. Returns one more pass, not yet started, to be checked."""
    for _ in range(passes):
        deque(records(model), maxlen=0)
    return records(model)


def names(*models: Any) -> Iterator[str]:
    """The nodes' names, not read until they are checked."""
    return (node.name for model in models for node in model.graph.node)
