"""A value as the graph layer holds it: an id, and the source that defines it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from onnx_messages.onnx import ValueInfoProto

from .._ops import opsets
from .._ops.attributes import by_name
from .._ops.call import Call, Stored
from .._shapes.types import Type
from .lineage import Lineage
from .node import INPUT, Node, new_id


class Home:
    """Stands for a body or a function that is being traced, in the operators made in it."""

    def __init__(self, outer: Home | None) -> None:
        self.serial, self.outer, self.is_open = new_id(), outer, True


class Source(Protocol):
    """What defines some values: a `Frame`, or a `Made`."""

    @property
    def home(self) -> Home | None: ...

    @property
    def lineage(self) -> Lineage | None: ...

    @property
    def node_of(self) -> Callable[[int], Node]: ...

    def type_of(self, id: int) -> Type: ...

    def name_of(self, id: int) -> str:
        """Empty if it has none."""

    def declaration_of(self, id: int) -> ValueInfoProto | None: ...

    def count_outputs(self, node: Node) -> int: ...

    def inputs_of(self, node: Node) -> Sequence[Ref | None]: ...

    def resolve(self, id: int) -> Ref:
        """A value that one of its nodes, or a body of one, reads."""


class Ref(NamedTuple):
    source: Source
    id: int

    @property
    def node(self) -> Node:
        return self.source.node_of(self.id)

    @property
    def type(self) -> Type:
        return self.source.type_of(self.id)

    @property
    def name(self) -> str:
        return self.source.name_of(self.id)

    @property
    def tensor(self) -> Stored | None:
        """Its values, if it is a constant."""
        return self.node.constant

    @property
    def title(self) -> str:
        """What makes it, such as `Const` or `TopK.outputs[1]`."""
        node = self.node
        if node.kind is not INPUT and node.constant is not None:
            return "Const"
        position = node.position_of(self.id)
        return node.kind.op_type + (f".outputs[{position}]" if position else "")

    def describe(self) -> str:
        return f"{self.title} {self.name!r}" if self.name else self.title


def call_of(source: Source, node: Node) -> Call:
    """A standard operator's arguments, in the newest schema's terms."""
    form = node.kind.form
    assert form is not None
    count = source.count_outputs(node)
    return opsets.read(form, source.inputs_of(node), by_name(node.attributes), count)
