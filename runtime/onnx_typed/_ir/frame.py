"""A block in its place: in a model, in a function, or inside a node."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias, cast

from onnx_messages.onnx import ModelProto, NodeProto, ValueInfoProto

from .._shapes.protos import input_symbols
from .._shapes.types import UNKNOWN, Type
from .block import Block
from .calls import Setting, Typing
from .inference import Inference
from .lineage import Lineage
from .module import Function, Module
from .node import Node, new_id
from .ref import Home, Ref
from .writing import write_graph, write_node

Resolver: TypeAlias = Callable[[int], Ref | None]
_new = tuple.__new__


class Context(NamedTuple):
    """What all the frames of one graph or function have in common."""

    module: Module
    lineage: Lineage
    function: Function | None = None
    setting: Setting = Setting()
    home: Home | None = None
    """The body that was being traced when the graph was applied to other values."""

    @property
    def opsets(self) -> Mapping[str, int]:
        return self.module.opsets if self.function is None else self.function.opsets


class Site(NamedTuple):
    """Where a body is."""

    frame: Frame
    key: int
    number: int
    """Which of that node's bodies it is."""


def _nothing_outside(id: int) -> None:
    return None


class Frame:
    """The source of a block's values.

    Args:
        outer: Gives the values that the block can capture, and None for other ids.
        typing: By default, that which its site's inference gives, or else none yet.
    """

    def __init__(
        self,
        block: Block,
        context: Context,
        outer: Resolver | None = None,
        site: Site | None = None,
        typing: Typing | None = None,
    ) -> None:
        self.block, self.context, self.site = block, context, site
        self.outer = outer or _nothing_outside
        self.is_closed = outer is None
        self.lineage, self.home = context.lineage, context.home
        self.serial = new_id()
        self.known_typing = typing
        # Rules ask for this at every value, so it is the table's own lookup.
        self.node_of = cast("Callable[[int], Node]", block.definitions.__getitem__)

    @classmethod
    def of(cls, model: ModelProto) -> Frame:
        """Raises ValueError for an undefined name, a cycle or a missing opset."""
        module = Module.of(model)
        return cls(module.read(model.graph), Context(module, Lineage()))

    def with_setting(self, setting: Setting) -> Frame:
        """The same values, with their types inferred anew in another way."""
        outer = None if self.is_closed else self.outer
        return Frame(self.block, self.context._replace(setting=setting), outer)

    @property
    def typing(self) -> Typing:
        if self.known_typing is None:
            if self.site is not None:
                self.known_typing = self.site.frame.typings_at(self.site.key)[self.site.number]
            else:
                given: dict[int, Type] | None = None if self.context.function is None else {}
                self.known_typing = Typing(input_symbols(self.block.inputs.values()), given)
        return self.known_typing

    @property
    def inference(self) -> Inference:
        return Inference(self.block, self.typing, self._captured_type, self.context.setting)

    def _captured_type(self, id: int) -> Type:
        found = self.outer(id)
        return UNKNOWN if found is None else found.type

    def typings_at(self, key: int) -> tuple[Typing, ...]:
        """Those of a node's bodies."""
        self.type_of(key)
        found = self.typing.bodies[key]
        assert found is not None
        return found

    def type_of(self, id: int) -> Type:
        return (self.known_typing or self.typing).types[id] or self.inference.type_of(id)

    def complete_types(self) -> None:
        if not self.typing.is_complete:
            self.inference.complete()

    def name_of(self, id: int) -> str:
        return self.block.name_of(id)

    def declaration_of(self, id: int) -> ValueInfoProto | None:
        return self.block.declaration_of(id)

    def find(self, id: int) -> Ref | None:
        """One of its own values, or of those around it."""
        return _new(Ref, (self, id)) if self.block.definitions[id] else self.outer(id)

    def locate(self, ref: Ref) -> Ref | None:
        """A value as this graph has it: its own, or of a body, a function or what is around."""
        source, id = ref
        if (found := self.find(id)) is not None or not isinstance(source, Frame):
            return found
        if source.site is not None:
            holder = self.locate(Ref(source.site.frame, source.site.key))
            if holder is None or not isinstance(frame := holder.source, Frame):
                return None
            has_body = source.site.number < len(holder.node.bodies)
            return frame.body(holder.id, source.site.number).find(id) if has_body else None
        function = source.context.function
        own = self.context.module.functions.get(function.id) if function else None
        return self.function(own).find(id) if own and self.is_closed else None

    def resolve(self, id: int) -> Ref:
        found = self.find(id)
        assert found is not None
        return found

    def count_outputs(self, node: Node) -> int:
        return self.block.count_outputs(node)

    def inputs_of(self, node: Node) -> Sequence[Ref | None]:
        is_own, outer = self.node_of, self.outer
        return [_new(Ref, (self, id)) if is_own(id) else outer(id) for id in node.inputs]

    def body(self, key: int, number: int) -> Frame:
        block = self.node_of(key).bodies[number][1]
        return Frame(block, self.context, self.find, Site(self, key, number))

    def bodies(self, node: Node) -> Iterator[Frame]:
        return (self.body(node.key, number) for number in range(len(node.bodies)))

    def walk(self) -> Iterator[Frame]:
        """This frame, and those of every body in it."""
        yield self
        for key in sorted(self.block.holders):
            for body in self.bodies(self.node_of(key)):
                yield from body.walk()

    def function(self, function: Function) -> Frame:
        """That of one of its model's functions, for no call in particular."""
        typing = self._function_typings.setdefault(function, Typing(frozenset(), {}))
        return Frame(function.block, self.context._replace(function=function), typing=typing)

    @cached_property
    def _function_typings(self) -> dict[Function, Typing]:
        return {}

    def functions(self) -> Iterator[Frame]:
        """A body is shown and edited without them."""
        return map(self.function, self.context.module.functions.values() if self.is_closed else ())

    @cached_property
    def captured_names(self) -> Mapping[int, str]:
        """A name for each value that it captures. One that was made may have none of its own."""
        names: dict[int, str] = {}
        taken: set[str] = set()
        for id in self.block.free:
            wish = name = self.resolve(id).name or "captured"
            while name in taken:
                name = f"{wish}_{len(taken)}" if name == wish else f"{name}_"
            names[id] = name
            taken.add(name)
        return names

    def write(self) -> ModelProto:
        module = self.context.module
        if self.context.function is not None:
            module = module._replace(opsets={**module.opsets, **self.context.opsets})
        return module.write(write_graph(self.block, self.captured_names))

    def write_node(self, node: Node) -> NodeProto:
        return write_node(self.block, node, self.captured_names)
