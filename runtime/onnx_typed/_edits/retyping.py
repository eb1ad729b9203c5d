"""Infers again what a change may have reached, and keeps each declaration true.

A declaration that is in doubt is no hint until its node is settled. It then keeps its bytes if it
still holds, and is written anew if not.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, groupby

from onnx_messages.onnx import GraphProto, ValueInfoProto

from .._ir.block import outputs_of, reads_of
from .._ir.calls import infer_node
from .._ir.frame import Frame
from .._ir.inference import run_block
from .._ir.made import Made
from .._ir.node import INPUT, Node
from .._ir.ref import Ref
from .._ops.inference import Fault
from .._shapes.protos import of_proto, to_proto
from .._shapes.sizes import Size, shown, symbols_in
from .._shapes.types import Type, dims_of, identified, implies, shape_text, with_hint
from .draft import Draft
from .likeness import computes_the_same, has_the_same_shape

_WIDEST_CHECKED = 16


def with_type(info: ValueInfoProto, type: Type) -> ValueInfoProto:
    proto = to_proto(type)
    return info if proto is None or proto == info.type else info.with_type(proto)


class Retyping:
    """For one graph or function, and its bodies."""

    def __init__(self, root: Draft, keeps_shapes: bool) -> None:
        self._root, self.keeps_shapes = root, keeps_shapes
        self._faults: dict[int, Fault] = {}
        """By key. A rule may yet replace such a node."""
        self._reinferred: dict[tuple[Draft, int], bool] = {}
        """The nodes all of whose bodies' types are in doubt, and whether their hints still hold."""
        self._reached_outputs: set[Draft] = set()
        self._declared_twice: dict[Draft, list[int]] = {}
        """New outputs that have an entry in `value_info` only until the edit is settled."""
        self._written: dict[int, ValueInfoProto] = {}
        """By `id`, the declarations that this edit wrote, which a later step may improve on."""
        self.trusts_declarations = False
        """Whether those in doubt are still true, and can only gain from what is inferred."""
        self.refreshes = False
        """Whether a true declaration is written anew too, if more is known now."""

    @cached_property
    def _rests_on_hints(self) -> bool:
        return self._root.source.typing.rests_on_hints()

    def inherit(self, draft: Draft, old: Ref, new: int) -> None:
        """Let a replacement take over the old value's declaration, if that proves to hold."""
        assert isinstance(old.source, Frame)
        declaration, block = old.source.block.infos[old.id], draft.block
        if declaration is None and old.id not in block.output_ids:
            return
        hint = block.output_declarations.get(old.id)
        if declaration is None and hint is not None and draft.typing.hinted[old.id]:
            # It is an output no longer, but may stay, with the shape that this gave it.
            draft.declare(old.id, hint)
        node = block.definitions[new]
        if node is None or node.key not in draft.added or node.kind is INPUT:
            return
        # A made value may have come with its type, which no declaration has added to.
        is_same = block.infos[new] is None and draft.typing.types[new] == old.type
        if declaration is not None and block.infos[new] is None:
            draft.declare(new, declaration.info)
        if not is_same or node.key in draft.unsettled:
            block.doubted[new] = True
            draft.unsettled.add(node.key)

    def compare(self, draft: Draft, old: Ref, new: int, users: Sequence[int]) -> None:
        """Put in doubt all that a replacement may have changed, from the keys of its users on."""
        before, after = old.type, draft.frame.type_of(new)
        if after.shape is None and draft.parent is not None:
            # A loop may have lost the rank of its state only through the old value.
            self._reached_outputs.add(draft)
        if after == before and not self._rests_on_hints and not draft.in_function:
            return
        is_same = computes_the_same(draft, old, new)
        is_kept = self.keeps_shapes or is_same
        if before.shape is not None and after.shape != before.shape and is_kept:
            is_kept = dims_of(with_hint(after, before)) == dims_of(before)
        draft.session.keeps_hints = is_kept and draft.session.keeps_hints is not False
        is_alike = is_kept or (after.shape is None and has_the_same_shape(draft, old, new))
        hint = before if is_alike else Type(before.element)
        promised = with_hint(after, hint)
        if promised is not after and not _looks_the_same(promised, after):
            after = self._promise(draft, old, new, promised)
        if not is_same and (_differs(before, after) or (after.shape is None and not is_alike)):
            draft.session.changes_types = True
        trusts = is_kept or not self._rests_on_hints
        if after == before and trusts:
            return
        if old.id in draft.source.block.output_ids:
            self._reached_outputs.add(draft)
        elif trusts and after[:2] == before[:2] and all(_is_unmoved(draft, key) for key in users):
            return
        self.doubt(draft, users, keeps_hints=is_kept)

    def _promise(self, draft: Draft, old: Ref, new: int, type: Type) -> Type:
        """Declare what is known of a value only because it replaces another."""
        owner = draft.owner_of(new)
        if owner is None or new in owner.block.inputs:
            return draft.frame.type_of(new)
        if owner.causes.get(owner.block.node(new).key) is not old.node:
            # A rule may have been given it, with the type that it had.
            draft.session.epoch += 1
        block = owner.open()
        info = block.declaration_of(new) or old.source.declaration_of(old.id) or ValueInfoProto()
        if self._declared(info)[:2] != type[:2]:
            info = with_type(info, type)
        block.doubted[new] = None
        if old.id in draft.source.block.output_ids and draft.claims.get(new) == old.name:
            draft.declare_output(new, info)
            if draft.source.block.infos[old.id] is None:
                self._declared_twice.setdefault(draft, []).append(new)
        owner.declare(new, info.with_name(block.name_of(new)))
        owner.typing.types[new] = None
        return owner.frame.type_of(new)

    def doubt(self, draft: Draft, keys: Iterable[int], *, keeps_hints: bool = False) -> None:
        """Forget the types of some nodes, and of all that is built on them."""
        block, typing = draft.open(), draft.typing
        pending, seen = list(keys), set()
        while pending:
            key = pending.pop()
            node = block.definitions[key]
            if node is None or key in seen:
                continue
            # One that is in doubt already, and has not been inferred since, leads to no others.
            is_pending = key in draft.unsettled and key not in draft.added
            if is_pending and typing.types[key] is None and (keeps_hints or block.doubted[key]):
                continue
            seen.add(key)
            self._doubt_node(draft, node, keeps_hints)
            for id in node.outputs:
                pending += block.users[id] or ()
                if id in block.output_ids:
                    self._reached_outputs.add(draft)

    def _doubt_node(self, draft: Draft, node: Node, keeps_hints: bool) -> None:
        block, typing = draft.open(), draft.typing
        if node.bodies and self._reinferred.get((draft, node.key)) not in (False, keeps_hints):
            self._reinferred[draft, node.key] = keeps_hints
            for child in draft.children_of(node):
                for each in (*child.block.leaves, *child.block.nodes):
                    self._doubt_node(child, each, keeps_hints)
            draft.commit(node.key)
        draft.unsettled.add(node.key)
        for id in node.outputs:
            typing.types[id] = None
            if not keeps_hints:
                block.doubted[id] = True

    def settle_all(self, draft: Draft) -> None:
        for (key, _), child in list(draft.children.items()):
            if any(each.unsettled or each in self._reached_outputs for each in child.walk()):
                self.settle_bodies(draft, key)
        if draft.unsettled:
            self._settle_in_order(draft)
        draft.flush_outputs()
        if twice := self._declared_twice.pop(draft, None):
            draft.open().infos.update(dict.fromkeys(twice))

    def _settle_in_order(self, draft: Draft) -> None:
        block = draft.open()
        nodes = block.in_order(filter(block.definitions.__getitem__, draft.unsettled))
        is_plain = block.holders.union(block.doubted.flat()).isdisjoint
        for are_plain, run in groupby(nodes, lambda node: is_plain(node.outputs)):
            if are_plain:
                self._infer(draft, list(run))
            else:
                for node in run:
                    self.settle(draft, node)
        draft.unsettled.clear()

    def _infer(self, draft: Draft, nodes: list[Node]) -> None:
        """Give types to nodes that have no declaration to mend."""
        frame, types = draft.frame, draft.typing.types
        outputs = dict.fromkeys(chain.from_iterable(map(outputs_of, nodes)))
        for id in set(chain.from_iterable(map(reads_of, nodes))).difference(outputs):
            if id and types[id] is None:
                frame.type_of(id)
        types.update(outputs)
        faults = frame.inference.infer_missing(nodes)
        if draft.parent is None and not draft.in_function:
            for key in self._faults.keys() & outputs if self._faults else ():
                del self._faults[key]
            self._faults.update(faults)

    def raise_faults(self) -> None:
        """Refuse an edit after which a node of the main graph cannot run."""
        for key, fault in self._faults.items():
            if node := self._root.block.definitions[key]:
                _raise_if_new(self._root, node, fault)
        self._faults.clear()

    def settle_bodies(self, draft: Draft, key: int) -> None:
        """Settle the changes inside a node, and put it in doubt if they reach its outputs."""
        children = draft.children_of(draft.block.node(key))
        if key in draft.unsettled:
            # It is inferred again anyway, but may have kept hints that no longer hold.
            inner = (each for child in children for each in child.walk())
            if not draft.session.keeps_hints and not self._reached_outputs.isdisjoint(inner):
                self.doubt(draft, [key])
            return
        for child in children:
            self.settle_all(child)
        draft.commit(key)
        if not self._reached_outputs.isdisjoint(children):
            self._reached_outputs.difference_update(children)
            self.doubt(draft, [key], keeps_hints=bool(draft.session.keeps_hints))

    def settle(self, draft: Draft, node: Node) -> None:
        """Give a node its types. Those before it must have been settled."""
        draft.open()
        frame, key = draft.frame, node.outputs[0]
        types = draft.typing.types
        for id in node.reads:
            if id and types[id] is None:
                frame.type_of(id)
        if node.bodies:
            node = self._settle_inside(draft, node)
        doubted = draft.block.doubted
        if any(map(doubted.__getitem__, node.outputs)):
            results = draft.frame.inference.results(node).types
            for id, type in zip(node.outputs, results, strict=True):
                self._redeclare(draft, id, identified(type, id))
        fault = draft.frame.inference.infer(node).fault
        draft.unsettled.discard(key)
        if fault is not None and draft.parent is None and not draft.in_function:
            self._faults[key] = fault
        elif self._faults:
            self._faults.pop(key, None)

    def infer_bodies(self, draft: Draft, node: Node) -> None:
        """Let the drafts of a node's bodies have the types that its inputs now give them."""
        draft.commit(node.key)
        for id in filter(None, draft.block.node(node.key).reads):
            draft.frame.type_of(id)
        draft.frame.inference.infer(draft.block.node(node.key))
        for child in draft.children_of(node):
            child.set_typing(None)

    def _settle_inside(self, draft: Draft, node: Node) -> Node:
        self._reinferred.pop((draft, node.key), None)
        self.infer_bodies(draft, node)
        for child in draft.children_of(node):
            self.settle_all(child)
            self._reached_outputs.discard(child)
        draft.commit(node.key)
        return draft.block.node(node.key)

    def _declared(self, info: ValueInfoProto) -> Type:
        return of_proto(info.type, self._root.typing.symbols)

    def _redeclare(self, draft: Draft, id: int, type: Type) -> None:
        block = draft.open()
        if not block.doubted[id]:
            return
        block.doubted[id] = draft.typing.hinted[id] = None
        listed, entry = block.inputs.get(id), block.infos[id]
        if listed is None and entry is None and id not in block.output_ids:
            return
        before = _before(draft, id)
        if self.trusts_declarations and (known := block.declaration_of(id)):
            type = with_hint(type, self._declared(known))
        elif before is not None:
            type = with_hint(type, self._lasting_hint(draft, id, before, type))
        if entry is not None and (info := self._mended(entry.info, type, before)) is not entry.info:
            draft.declare(id, info)
        if listed is not None and isinstance(block.message, GraphProto):
            block.inputs[id] = self._mended(listed, type, before)
        if id in block.output_ids and isinstance(block.message, GraphProto):
            old = block.output_declarations.get(id) or block.output_infos[block.outputs.index(id)]
            if (info := self._mended(old, type, before)) is not old:
                draft.declare_output(id, info)

    def _mended(self, info: ValueInfoProto, type: Type, before: Ref | None) -> ValueInfoProto:
        declared = self._declared(info)
        if type.element is None:
            type = type._replace(element=declared.element)
        if info.has_type():
            if before is not None and _looks_the_same(before.type, type):
                return info
            may_say_more = self.refreshes or declared.shape is None or id(info) in self._written
            if implies(type, declared) and not may_say_more:
                return info
        mended = with_type(info, type)
        if mended is not info:
            self._written[id(mended)] = mended
        return mended

    def _lasting_hint(self, draft: Draft, id: int, before: Ref, type: Type) -> Type:
        """What a declaration added to a shape, and still does though values have changed."""
        frame, old = before.source, before.type
        is_hinted = isinstance(frame, Frame) and frame.typing.hinted[before.id] is not None
        if not isinstance(frame, Frame) or not is_hinted or old.shape is None:
            return Type(old.element)
        if type.shape is None and not _has_same_rank(draft, id, before):
            return Type(old.element)
        # A symbol that names nothing else is only a name for whatever the size is.
        is_own = frame.block is self._root.source.block or frame.lineage is draft.session.lineage
        names = self._lone_symbols if is_own else ()
        return Type(old.element, tuple([each if each in names else None for each in old.shape]))

    @cached_property
    def _lone_symbols(self) -> set[Size | None]:
        counts: Counter[Size | None] = Counter()
        self._root.source.complete_types()
        for frame in self._root.source.walk():
            for id, inferred in frame.typing.hinted.flat().items():
                shape = frame.type_of(id).shape or ()
                counts.update(each for each in shape if each not in (inferred.shape or ()))
        symbols = self._root.source.typing.symbols
        return {
            size
            for size, count in counts.items()
            if count == 1
            and isinstance(name := shown(size), str)
            and symbols_in(size) == {name}
            and name not in symbols
        }


def _looks_the_same(before: Type, after: Type) -> bool:
    """As far as a declaration can tell."""
    return before[:2] == after[:2] or to_proto(before) == to_proto(after)


def _differs(before: Type, after: Type) -> bool:
    """In its shape, or in the values from which shapes may follow."""
    return before.values != after.values or shape_text(before.shape) != shape_text(after.shape)


def _before(draft: Draft, id: int) -> Ref | None:
    """The value that a declaration was written for."""
    if id in draft.replacements:
        return draft.replacements[id]
    node = draft.block.node(id)
    if node.key not in draft.added:
        return Ref(draft.source, id) if draft.source.block.definitions[id] else None
    origin = draft.added[node.key]
    if origin is None or not isinstance(origin.source, Frame) or not origin.source.block.is_written:
        return None
    original = origin.node.outputs[node.position_of(id)]
    # A graph that was applied to other shapes still has the declarations for its own.
    return None if origin.source.block.doubted[original] else Ref(origin.source, original)


def _has_same_rank(draft: Draft, id: int, before: Ref) -> bool:
    """Whether only data have changed, or it is the same operator on values of the same types."""
    node, old, source = draft.block.node(id), before.node, before.source
    if not draft.session.changes_types and (
        node.key not in draft.added or id in draft.replacements
    ):
        return True
    if node.kind is INPUT:
        site = source.site if isinstance(source, Frame) else None
        if draft.parent is None or site is None:
            return False
        return _has_same_rank(draft.parent, draft.holder_key, Ref(site.frame, site.key))
    if node.kind is not old.kind or len(node.reads) != len(old.reads) or id in draft.replacements:
        return False
    frame = draft.frame
    if node.bodies or any(frame.type_of(each).shape is None for each in filter(None, node.reads)):
        # Types that say so little can look the same though ranks have changed.
        return False
    pairs = zip(filter(None, node.reads), filter(None, old.reads), strict=False)
    return all(_looks_the_same(frame.type_of(a), source.type_of(b)) for a, b in pairs) and all(
        frame.type_of(a).values == source.type_of(b).values
        for a, b in zip(filter(None, node.inputs), filter(None, old.inputs), strict=False)
    )


def _is_unmoved(draft: Draft, key: int) -> bool:
    """Whether a node gives the same types, now that a small input of it has other values."""
    node, frame = draft.block.definitions[key], draft.frame
    if node is None:
        return True
    if node.bodies or node.is_leaf or len(node.inputs) > _WIDEST_CHECKED:
        return False
    if frame.typing.types[key] is None:
        return False
    inputs = tuple([frame.type_of(id) if id else None for id in draft.redirected(node)])
    result = infer_node(node, inputs, frame.context.setting, run_block)
    known = draft.typing.types
    return result.fault is None and result.types == tuple([known[id] for id in node.outputs])


def _raise_if_new(draft: Draft, node: Node, fault: Fault) -> None:
    """An edit does not judge what was wrong before it."""
    origin = draft.added.get(node.key, Ref(draft.source, node.key))
    if origin is not None and isinstance(origin.source, Made):
        origin = origin.source.rare.original
    if origin is not None and isinstance(frame := origin.source, Frame):
        origin.type  # noqa: B018
        if frame.inference.results(origin.node).fault is not None:
            return
    raise ValueError(f"after this edit, {draft.block.describe(node)} cannot run: {fault[1]}")
