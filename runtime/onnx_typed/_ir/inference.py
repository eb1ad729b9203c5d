"""Infers the types of a block's values."""

from __future__ import annotations

from collections.abc import Iterable

from .._ops.inference import Fault, Inferred, inferred
from .._shapes.protos import of_proto, of_tensor
from .._shapes.types import UNKNOWN, Type, identified, with_hint
from .block import Block
from .calls import Outer, Setting, Typing, infer_holder, infer_node
from .node import INPUT, WEIGHT, Node

_LONGEST_SEARCH = 64
"""If a value needs more than so many others, it is quicker to infer all in their order."""


class Inference:
    """Infers a block's types, each when it is first asked for."""

    def __init__(self, block: Block, typing: Typing, outer: Outer, setting: Setting) -> None:
        self._block, self._typing, self._outer, self._setting = block, typing, outer, setting
        self._types = typing.types

    def type_of(self, id: int) -> Type:
        types, definitions = self._types, self._block.definitions
        pending = [id]
        entered: set[int] = set()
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
            elif len(entered) == _LONGEST_SEARCH and self._can_complete():
                self.complete()
            else:
                entered.add(last)
                pending += filter(None, node.reads)
        return types[id] or UNKNOWN

    def _can_complete(self) -> bool:
        """A draft whose nodes have changed would first have to list them again."""
        return not self._typing.is_complete and self._block.has("listing")

    def complete(self) -> None:
        block = self._block
        for id in block.free:
            self._types[id] = self._outer(id)
        self.infer_missing(block.leaves)
        self.infer_missing(block.order)
        self._typing.is_complete = True

    def infer_missing(self, nodes: Iterable[Node]) -> dict[int, Fault]:
        """Give types to those nodes that have none, and give their faults by key.

        All that they read must have its type by then.
        """
        types, block = self._types, self._block
        type_of, info_of = types.__getitem__, block.infos.__getitem__
        is_special = block.output_ids.union(block.holders).__contains__
        faults: dict[int, Fault] = {}
        # Nodes that were read together share their equal attributes and declared types. So `id`
        # finds most repeated calls, with no message hashed. The block keeps those messages alive.
        seen: dict[tuple[object, ...], Type] = {}
        for node in nodes:
            kind, inputs, outputs, _, message, attributes, _, stored, _ = node
            key = outputs[0]
            if type_of(key) is not None:
                continue
            call = None
            if kind is not INPUT and len(outputs) == 1 and not is_special(key):
                if attributes is None:
                    attributes = stored if message is None else message.attribute  # type: ignore[assignment]
                entry = info_of(key)
                call = (kind, id(attributes), entry and id(entry[1].type), *map(type_of, inputs))
                if (found := seen.get(call)) is not None:
                    types[key] = found
                    continue
            result = self.infer(node)
            if result.fault is not None:
                faults[key] = result.fault
            elif call and types[key] == result.types[0] and not block.doubted[key]:
                seen[call] = result.types[0]
        return faults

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
