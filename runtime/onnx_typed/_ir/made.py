"""The source of values that were made, and are in no graph yet."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from typing import NamedTuple

from onnx_messages.onnx import ValueInfoProto

from .._ops.call import Stored
from .._shapes.protos import input_symbols, of_proto, of_tensor
from .._shapes.types import Type, identified
from .node import INPUT, WEIGHT, Node, leaf, new_id
from .ref import Home, Ref


class Place(NamedTuple):
    """Where in a program operators are being made."""

    home: Home | None = None
    prefix: str = ""
    """What `scope` puts before their names."""


PLACE: ContextVar[Place] = ContextVar("PLACE", default=Place())  # noqa: B039


class Rare(NamedTuple):
    """What few made values have."""

    captures: Mapping[int, Ref] | None = None
    """What its bodies read from outside."""
    info: ValueInfoProto | None = None
    """An input's declaration."""
    is_bound: bool = False
    """Whether it is an input that an operator supplies, as it does those of a body."""
    original: Ref | None = None
    """The operator of a graph that it is a copy of."""
    is_verbatim: bool = False
    """Whether that copy changes nothing."""
    holder: tuple[Ref, str] | None = None
    """For a constant that an older opset holds in an attribute: the operator, and its input."""


USUAL = Rare()


class Made:
    """One node, with its inputs and the types of its outputs."""

    __slots__ = ("arguments", "name", "node", "place", "rare", "types")

    lineage = None

    def __init__(
        self,
        node: Node,
        arguments: Sequence[Ref | None],
        types: tuple[Type, ...],
        name: str = "",
        rare: Rare = USUAL,
    ) -> None:
        self.node, self.arguments, self.types = node, arguments, types
        self.name = name
        """The name that its first output must have in a graph."""
        self.place, self.rare = PLACE.get(), rare

    @property
    def home(self) -> Home | None:
        return self.place.home

    @property
    def ref(self) -> Ref:
        return Ref(self, self.node.outputs[0])

    def node_of(self, id: int) -> Node:
        return self.node

    def type_of(self, id: int) -> Type:
        node = self.node
        return self.types[0 if id == node.outputs[0] else node.position_of(id)]

    def name_of(self, id: int) -> str:
        return self.name if id == self.node.outputs[0] else ""

    def declaration_of(self, id: int) -> ValueInfoProto | None:
        return self.rare.info

    def count_outputs(self, node: Node) -> int:
        return len(node.outputs)

    def inputs_of(self, node: Node) -> Sequence[Ref | None]:
        return self.arguments

    def resolve(self, id: int) -> Ref:
        assert self.rare.captures is not None
        return self.rare.captures[id]


def made_constant(stored: Stored, name: str = "", id: int | None = None) -> Ref:
    id = id or new_id()
    return Ref(Made(leaf(WEIGHT, id, stored), (), (of_tensor(stored),), name), id)


def made_input(info: ValueInfoProto, declared: Type | None = None) -> Ref:
    id = new_id()
    type = identified(declared or of_proto(info.type, input_symbols([info])), id)
    return Ref(Made(leaf(INPUT, id, None), (), (type,), info.name, Rare(info=info)), id)


def made_parameter(name: str, type: Type) -> Ref:
    """An input of a body or a function that is being traced."""
    id, rare = new_id(), Rare(info=ValueInfoProto(name=name), is_bound=True)
    return Ref(Made(leaf(INPUT, id, None), (), (identified(type, id),), name, rare), id)
