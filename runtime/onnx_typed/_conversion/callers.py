"""The types and attributes that a model's functions are called with."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce

from .._ir.calls import Setting, Typing, with_references_bound
from .._ir.frame import Frame
from .._ir.module import Function
from .._ir.node import Node
from .._ops.attributes import by_name
from .._shapes.types import UNKNOWN, Type, join


def calls_in(main: Frame) -> dict[Function, list[Frame]]:
    """For each function, a frame for each way in which it is called. Sizes are left unknown."""
    calls: dict[Function, list[Frame]] = defaultdict(list)
    pending, seen = [main] if main.context.module.functions else [], set()
    while pending:
        for frame, node, function in _call_nodes(pending.pop()):
            types = tuple([_outline(frame.type_of(id)) if id else UNKNOWN for id in node.inputs])
            given = with_references_bound(node.attributes, frame.context.setting.attributes or {})
            if (key := (function, types, given)) not in seen:
                seen.add(key)
                attributes = by_name([*function.header.attribute_proto, *given])
                setting = Setting(trusts_hints=False, attributes=attributes)
                context = main.context._replace(function=function, setting=setting)
                typing = Typing(frozenset(), dict(zip(function.block.inputs, types, strict=False)))
                pending.append(Frame(function.block, context, typing=typing))
                calls[function].append(pending[-1])
    return calls


def _call_nodes(root: Frame) -> Iterator[tuple[Frame, Node, Function]]:
    for frame in root.walk():
        for node in frame.block.nodes:
            if node.kind.function is not None:
                yield frame, node, node.kind.function


def _outline(type: Type) -> Type:
    return Type(type.element, type.shape and (None,) * len(type.shape))


def common_inputs(function: Function, calls: list[Frame]) -> dict[int, Type]:
    """What holds for each of a function's inputs in all of its calls."""
    return {
        id: reduce(join, [_outline(call.type_of(id)) for call in calls])
        for id in function.block.inputs
    }
