"""A block in its place: in a model, in a function, or inside a node."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from onnx_messages.onnx import ModelProto, NodeProto, ValueInfoProto

from .._ops.inference import Inferred, inferred
from .._shapes.protos import input_symbols, of_proto, of_tensor
from .._shapes.types import UNKNOWN, Type, identified, with_hint
from .block import Block
from .calls import Outer, Setting, Typing, infer_holder, infer_node
from .lineage import Lineage
from .module import Function, Module
from .node import INPUT, WEIGHT, Node, new_id
from .ref import Home, Ref
from .writing import write_graph, write_node

Resolver: TypeAlias = Callable[[int], Ref | None]
_new = tuple.__new__


class Inference:
    """Infers a block's types, each when it is first asked for."""

    def __init__(self, block: Block, typing: Typing, outer: Outer, setting: Setting) -> None:
        self._block, self._typing, self._outer, self._setting = block, typing, outer, setting
        self._types = typing.types

    def type_of(self, id: int) -> Type:
        types, definitions = self._types, self._block.definitions
        pending, entered = [id], set()
        while pending:
            last = pending[-1]
            if types[last] is not None:
                pending.pop()
            elif (node := definitions[last]) is None:
                types[last] = self._outer(last)
            elif node.is_leaf:
                self.infer(node)
            elif last in entered:
                # Only in a cycle, which an edit will soon refuse, can one still be missing.
                types.update({each: UNKNOWN for each in node.reads if each and not types[each]})
                self.infer(node)
            else:
                entered.add(last)
                pending += filter(None, node.reads)
        return types[id] or UNKNOWN

    def complete(self) -> None:
        block, types = self._block, self._types
        for id in block.free:
            types[id] = self._outer(id)
        for some in (block.leaves, block.order):
            for node in some:
                if types[node.outputs[0]] is None:
                    self.infer(node)
        self._typing.is_complete = True

    def infer(self, node: Node) -> Inferred:
        """Give a node's outputs their types. Its inputs must have theirs."""
        result = self.results(node)
        block, types = self._block, self._types
        for id, type in zip(node.outputs, result.types, strict=True):
            if block.infos[id] or id in block.output_declarations or node.kind is INPUT:
                type = self._with_hint(id, identified(type, id))
            elif result.has_unknown_sizes:
                type = identified(type, id)
            types[id] = type
        return result

    def results(self, node: Node) -> Inferred:
        """The types of a node's outputs, with no help from their declarations."""
        kind = node.kind
        if kind is WEIGHT and node.stored is not None:
            return Inferred((of_tensor(node.stored),))
        if kind is INPUT:
            return inferred([self._of_input(node)], 1)
        inputs = tuple(map(self._types.__getitem__, node.inputs))
        if not node.bodies:
            return infer_node(node, inputs, self._setting, run_block)
        result, self._typing.bodies[node.key] = infer_holder(
            node,
            inputs,
            len(node.outputs),
            symbols=self._typing.symbols,
            outer=self.type_of,
            setting=self._setting,
            run=run_block,
        )
        return result

    def _of_input(self, node: Node) -> Type:
        given = self._typing.given
        if given is not None and node.key in given:
            return given[node.key]
        # A caller may feed an input that has a default, so only its element type is the default's.
        default = Type(of_tensor(node.stored).element) if node.stored is not None else UNKNOWN
        if given is not None:
            return default
        return with_hint(of_proto(self._block.inputs[node.key].type, self._typing.symbols), default)

    def _with_hint(self, id: int, type: Type) -> Type:
        info = self._block.declaration_of(id)
        if info is None:
            return type
        hint = of_proto(info.type, self._typing.symbols)
        is_trusted = self._setting.trusts_hints and not self._block.doubted[id]
        found = with_hint(type, hint if is_trusted else Type(hint.element))
        if found.shape == type.shape:
            return found
        self._typing.hinted[id] = type
        return identified(found, id)


def run_block(block: Block, typing: Typing, outer: Outer, setting: Setting) -> None:
    Inference(block, typing, outer, setting).complete()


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

    @classmethod
    def of(cls, model: ModelProto) -> Frame:
        """Raises ValueError for an undefined name, a cycle or a missing opset."""
        module = Module.of(model)
        return cls(module.read(model.graph), Context(module, Lineage()))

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

    def node_of(self, id: int) -> Node:
        node = self.block.definitions[id]
        assert node is not None
        return node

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
        return list(map(self.find, node.inputs))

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
