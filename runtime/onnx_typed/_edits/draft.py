"""A block while an edit changes it."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain, count, repeat
from math import inf
from operator import add, is_
from typing import TypeVar

from onnx_messages.onnx import FunctionProto, GraphProto, ValueInfoProto

from .._ir.block import START, Block, Declaration, Position, first_of, outputs_of, reads_of
from .._ir.calls import Typing
from .._ir.frame import Context, Frame, Site
from .._ir.lineage import Lineage
from .._ir.node import INPUT, WEIGHT, Kind, Node, new_id
from .._ir.reading import definitions_of
from .._ir.ref import Ref
from .._ir.table import Table
from .._ir.users import Links

V = TypeVar("V")
_DEEPEST_POSITION = 32


class Session:
    """What the drafts of one edit share."""

    def __init__(self, lineage: Lineage) -> None:
        self.lineage, self.serial = lineage, new_id()
        self.epoch = 0
        """It rises when values that see the drafts are handed out. A draft then forks first."""
        self.removed_kinds: set[Kind] = set()
        self.keeps_hints: bool | None = None
        """Whether each replacement so far has left hints true. None before the first."""
        self.changes_types = False
        """Whether a replacement or an input may differ from the old one in more than its data."""


class Draft:
    """It forks its block before the first change, so the graph that it came from stays as it is.

    Args:
        site: The draft around it, the key of the node that holds it, and which body of that it is.
    """

    def __init__(
        self, source: Frame, session: Session, site: tuple[Draft, int, int] | None = None
    ) -> None:
        self.source, self.session, self.block = source, session, source.block
        self.parent: Draft | None = site[0] if site else None
        self._key, self._number = site[1:] if site else (0, 0)
        self.root: Draft = self.parent.root if self.parent else self
        self.children: dict[tuple[int, int], Draft] = {}
        self.is_changed = False
        self._can_capture = self.parent is not None or not source.is_closed
        self._epoch = -1
        self._typing = None if site else source.typing
        self._frame = None if site else source
        self._links = Links()
        self._pending: dict[int, dict[int, int]] = {}
        """By key, the redirects that a node has yet to take."""
        self._pending_outputs: dict[int, int] = {}
        self._pending_infos: dict[int, ValueInfoProto] = {}
        """The new declarations of outputs, by their ids before or after the redirects."""
        self._is_disordered = self._has_lost_weights = self._is_emptied = False
        self._counter = count()
        self.place_after(START)

        self.added: dict[int, Ref | None] = {}
        """The keys of the new nodes, each with what it is a copy of."""
        self.rewritten: list[int] = []
        """The keys of old nodes that were written in another form."""
        self.placed: dict[Ref, int] = {}
        """The ids that made values have here."""
        self.copies: dict[Frame, dict[int, int]] = {}
        """The same for the values of other graphs."""
        self.suspects: list[int] = []
        """Values that may have lost their last use."""
        self.removed: list[int] = []
        """Values that did, and are gone."""
        self.kept: Collection[int] = ()
        """Values that stay, though nothing in the graph reads them."""
        self.drops_inputs = False
        self.replacements: dict[int, Ref] = {}
        """For each value that stands in for another, that one."""
        self.causes: dict[int, Node] = {}
        """For each node that came in with a replacement, the node that was replaced."""
        self.claims: dict[int, str] = {}
        """The names that new values must have."""
        self.exposed: set[str] = set()
        """Names that a body could not see before, and so must not have for a value of its own."""
        self.unsettled: set[int] = set()
        """The keys of the nodes whose types and declarations are yet to be settled."""

    @property
    def in_function(self) -> bool:
        return self.source.context.function is not None

    @property
    def is_in_graph(self) -> bool:
        """False once the node that holds it has been removed."""
        parent = self.parent
        return parent is None or (
            (self._key, self._number) in parent.children and parent.is_in_graph
        )

    @property
    def holder_key(self) -> int:
        return self._key

    @property
    def path(self) -> tuple[tuple[Position, int], ...]:
        """Drafts are written in the order of these."""
        parent = self.parent
        return (*parent.path, (parent.position_of(self._key), self._number)) if parent else ()

    @property
    def typing(self) -> Typing:
        if self._typing is None:
            assert self.parent is not None
            self._typing = self.parent.frame.typings_at(self._key)[self._number].fork()
        return self._typing

    @property
    def frame(self) -> Frame:
        """The source of its values as they are now."""
        frame, parent = self._frame, self.parent
        if parent is None:
            if frame is None:
                outer = None if self.source.is_closed else self.source.outer
                frame = self._frame = Frame(self.block, self._context, outer, None, self.typing)
            return frame
        around = parent.frame
        if frame is None or frame.site is None or frame.site.frame is not around:
            site = Site(around, self._key, self._number)
            frame = self._frame = Frame(self.block, around.context, around.find, site, self.typing)
        return frame

    @cached_property
    def _context(self) -> Context:
        return self.source.context._replace(lineage=self.session.lineage)

    def renew_frame(self) -> None:
        """Let values that are read from now on have a later frame than those read so far."""
        self._frame = None

    def set_typing(self, typing: Typing | None) -> None:
        """None takes it from the next inference of the node that holds it."""
        self._typing, self._frame = typing, None

    def open(self) -> Block:
        """The block, to change."""
        if self._epoch != self.session.epoch:
            if self.parent is not None:
                self.parent.open()
            self.block, self._epoch, self.is_changed = self.block.fork(), self.session.epoch, True
            self.set_typing(self._typing and self._typing.fork())
            self._links = Links()
        return self.block

    def _open_order(self) -> Block:
        """The block, to change its nodes."""
        block = self.block if self._epoch == self.session.epoch else self.open()
        if "listing" in block.__dict__:
            # These would otherwise be made from nodes that are half changed.
            _ = block.positions, block.ids, block.label_counts
            block.forget("listing")
        return block

    def child(self, key: int, number: int) -> Draft:
        """The draft of a body."""
        if (key, number) not in self.children:
            is_old = key not in self.added and self.source.block.definitions[key] is not None
            source = (self.source if is_old else self.frame).body(key, number)
            child = self.children[key, number] = Draft(source, self.session, (self, key, number))
            child.block = self.block.node(key).bodies[number][1]
        return self.children[key, number]

    def new_child(self, key: int, number: int, message: GraphProto) -> Draft:
        """The draft of an empty body, for a node that is about to be added."""
        source = Frame(empty_block(message), self.source.context)
        child = self.children[key, number] = Draft(source, self.session, (self, key, number))
        return child

    def children_of(self, node: Node) -> list[Draft]:
        return [self.child(node.key, number) for number in range(len(node.bodies))]

    def walk(self) -> list[Draft]:
        """This draft, and those that have been made of its bodies."""
        drafts = [self]
        for child in self.children.values():
            drafts += child.walk()
        return drafts

    def walk_all(self) -> Iterator[Draft]:
        """This draft, and one for every body in it."""
        yield self
        for key in sorted(self.block.holders):
            for child in self.children_of(self.block.node(key)):
                yield from child.walk_all()

    def owner_of(self, id: int) -> Draft | None:
        """The draft that defines a value which this one can read."""
        draft: Draft | None = self
        while draft is not None and draft.block.definitions[id] is None:
            draft = draft.parent
        return draft

    def position_of(self, id: int) -> Position:
        node = self.block.definitions[id]
        return (node and self.block.positions[node.outputs[0]]) or START

    def place_after(self, anchor: Position) -> None:
        """Put new nodes right after a position."""
        self._prefix = (*anchor, -self.session.serial)
        self._ceiling = (*self._prefix, inf)
        self.is_placing_last = False

    def place_last(self) -> None:
        self.place_after((inf, self.session.serial))
        self.is_placing_last = True

    def place_before(self, key: int) -> None:
        """Put new nodes right before one."""
        *start, last = self.position_of(key)
        self.place_after((*start, last - 0.5))

    def take_position(self, new: int, old: int) -> None:
        """Let a weight be written where one that is gone was."""
        if position := self.source.block.positions[old]:
            self._open_order().positions[new] = position

    def follow(self, id: int) -> None:
        """Put new nodes after one of its values."""
        if not self.is_placing_last and (position := self.position_of(id)) > self._ceiling:
            self.place_after(position)

    def add(self, node: Node, origin: Ref | None = None, prefix: str = "", label: str = "") -> None:
        """`label` is the name that it would like. Its outputs have none until wishes are set."""
        block, key = self._open_order(), node.outputs[0]
        for id in node.outputs:
            block.definitions[id] = node
            block.names[id] = ""
        block.unnamed[key] = prefix
        block.is_written = False
        self.added[key] = origin
        if node.kind is not WEIGHT:
            self.unsettled.add(key)
        if node.kind is WEIGHT or node.kind is INPUT:
            block.positions[key] = (-1, self.session.serial, next(self._counter))
        else:
            block.positions[key] = (*self._prefix, next(self._counter))
            block.labels[key] = label
        if node.bodies or self._can_capture or "users" in block.__dict__:
            self._link(node, node.reads)

    def add_all(
        self,
        nodes: list[Node],
        *,
        origins: Iterable[Ref],
        prefixes: Iterable[str],
        labels: Iterable[str],
        names: Iterable[str],
    ) -> None:
        """Add operators that have no bodies. `names` has a wish for each output of each."""
        block, definitions = self._open_order(), definitions_of([], nodes)
        outputs = list(map(outputs_of, nodes))
        keys = list(map(first_of, outputs))
        block.definitions.update(definitions)
        block.names.update(zip(chain.from_iterable(outputs), names, strict=True))
        block.labels.update(zip(keys, labels, strict=True))
        block.unnamed.update(zip(keys, prefixes, strict=True))
        block.is_written = False
        positions = map(add, repeat(self._prefix), zip(self._counter))
        block.positions.update(zip(keys, positions, strict=False))
        self.added.update(zip(keys, origins, strict=True))
        self.unsettled.update(keys)
        if "users" in block.__dict__:
            for node in nodes:
                self._link(node, node.reads)
        elif self._can_capture:
            self._capture(
                sorted(set(chain.from_iterable(map(reads_of, nodes))) - definitions.keys())
            )

    def reword(self, node: Node) -> None:
        """Change a node that was added, but not what it reads or gives."""
        definitions = self._open_order().definitions
        for id in node.outputs:
            definitions[id] = node

    def put(self, node: Node) -> None:
        """Change a node, or what its bodies hold."""
        block, key = self._open_order(), node.outputs[0]
        old = block.node(key)
        # This tells the writer that the message is out of date.
        block.names[key] = block.name_of(key)
        for id in node.outputs:
            block.definitions[id] = node
        before, after = set(old.reads), set(node.reads)
        self._unlink(old, before - after)
        self._link(node, after - before)

    def convert(self, node: Node) -> None:
        """Make a weight of a `Constant`, or the reverse."""
        block, key = self._open_order(), node.key
        if block.unnamed[key] is None and (label := block.label_of(block.node(key))):
            block.label_counts[label] = (block.label_counts[label] or 1) - 1 or None
        self.put(node)
        if node.is_leaf:
            block.labels[key] = None
        before = (-1, self.session.serial) if node.is_leaf else (*START, -self.session.serial)
        block.positions[key] = (*before, next(self._counter))

    def _link(self, node: Node, ids: Collection[int]) -> None:
        block, key = self.block, node.outputs[0]
        if node.bodies:
            block.holders = block.holders if key in block.holders else block.holders | {key}
            block.forget("inner_names", "inner_labels")
        if "users" in block.__dict__:
            self._links.add(block.users, ids, key)
        if self._can_capture:
            self._capture(node.reads)

    def _unlink(self, node: Node, ids: Collection[int]) -> None:
        if "users" in self.block.__dict__:
            self._links.remove(self.block.users, ids, node.outputs[0])
        self.suspects += ids

    def _capture(self, ids: Iterable[int]) -> None:
        block = self.block
        for id in ids:
            if id and block.definitions[id] is None:
                block.free.setdefault(id, "")

    def set_outputs(self, ids: Iterable[int], infos: Iterable[ValueInfoProto]) -> None:
        block = self.open()
        old, block.outputs, block.output_infos = block.outputs, tuple(ids), tuple(infos)
        block.forget("output_declarations", "output_ids")
        self.suspects += set(old).difference(block.outputs)
        if self._can_capture:
            self._capture(block.outputs)

    def declare(self, id: int, info: ValueInfoProto) -> None:
        """Give a value an entry in `value_info`: where it has one, or else last."""
        infos = self.open().infos
        old = infos[id]
        infos[id] = Declaration((1 << 32) + new_id() if old is None else old.place, info)

    def take_entry(self, new: int, old: int) -> None:
        """Let a value be declared where one that is gone was."""
        before, entry = self.source.block.infos[old], self.block.infos[new]
        if before and entry and self.block.infos[old] is None:
            self.open().infos[new] = entry._replace(place=before.place)

    def redirect(self, old: int, new: int, spared: Container[int] = ()) -> list[int]:
        """Let the users of one value read another, once they are flushed. Gives their keys."""
        block = self.open()
        keys = [key for key in block.users[old] or () if key not in spared]
        position = self.position_of(new)
        for key in keys:
            self._pending.setdefault(key, {})[old] = new
            if position >= (block.positions[key] or START) and not block.node(new).is_leaf:
                self._is_disordered = True
        self._is_disordered |= not block.is_sorted
        self.suspects.append(old)
        return keys

    def redirect_output(self, old: int, new: int) -> None:
        self._pending_outputs[old] = new

    def declare_output(self, id: int, info: ValueInfoProto) -> None:
        """Give an output another declaration. `output_infos` has it once they are flushed."""
        self._pending_infos[id] = self.open().output_declarations[id] = info

    def redirected(self, node: Node) -> tuple[int, ...]:
        """The inputs that a node will have once it is flushed."""
        changes = self._pending.get(node.outputs[0])
        return tuple(map(changes.get, node.inputs, node.inputs)) if changes else node.inputs

    def flush_node(self, key: int) -> Node | None:
        """Carry out the redirects of one node, and give it. None if it has been removed."""
        node = self.block.definitions[key]
        if key not in self._pending or node is None:
            return node
        inputs, changes = self.redirected(node), self._pending.pop(key)
        for number, (_, body) in enumerate(node.bodies):
            for old in changes.keys() & body.free:
                child = self.child(key, number)
                child.redirect(old, changes[old])
                child.redirect_output(old, changes[old])
                child.flush()
        notes = node.mapped_notes(lambda id: changes.get(id, id)) if node.notes else ()
        node = node.relinked(inputs, self._bodies_of(node) if node.bodies else (), notes)
        self.put(node)
        return node

    def flush(self) -> None:
        """Carry out the redirects."""
        for key in list(self._pending):
            self.flush_node(key)
        self._pending.clear()
        self.flush_outputs()

    def flush_outputs(self) -> None:
        changes, infos, block = self._pending_outputs, self._pending_infos, self.block
        if changes or infos:
            outputs = list(map(changes.get, block.outputs, block.outputs))
            latest = map(infos.get, outputs, map(infos.get, block.outputs, block.output_infos))
            self.set_outputs(outputs, latest)
            changes.clear()
            infos.clear()

    def _bodies_of(self, node: Node) -> tuple[tuple[str, Block], ...]:
        children = [self.children.get((node.key, number)) for number in range(len(node.bodies))]
        pairs = zip(node.bodies, children, strict=True)
        return tuple([(name, child.block if child else body) for (name, body), child in pairs])

    def commit(self, key: int) -> None:
        """Let a node hold its bodies as their drafts now have them."""
        node = self.block.node(key)
        self.put(node.relinked(node.inputs, self._bodies_of(node), node.notes))
        if self.parent is None or self._typing is not None:
            self._keep_typings(node)

    def _keep_typings(self, node: Node) -> None:
        if typings := self.typing.bodies[node.key]:
            children = [self.children.get((node.key, number)) for number in range(len(typings))]
            pairs = zip(children, typings, strict=True)
            self.typing.bodies[node.key] = tuple([(c and c._typing) or old for c, old in pairs])

    def close(self, *, frees_weights: bool = True) -> None:
        """Bring it and its bodies up to date, without what the edit has left unused.

        Freeing the weights that went takes a pass over all nodes, so it can be left for later.
        """
        if self._pending or self._pending_outputs:
            self.flush()
        for (key, number), child in list(self.children.items()):
            if self.block.definitions[key] is None:
                del self.children[key, number]
            elif child.is_changed:
                child.close(frees_weights=frees_weights)
                self.commit(key)
                self._check_captures(key, child)
        if self.suspects:
            self._sweep()
        if self._has_lost_weights and frees_weights:
            # A table's base would go on holding them.
            self.open().definitions = Table(self.block.definitions.flat())
            self._has_lost_weights, self._frame = False, None
        if self.is_changed and self._can_capture:
            block = self.open()
            block.free = {id: name for id, name in block.free.items() if self._is_used(id)}

    def _check_captures(self, key: int, child: Draft) -> None:
        new = child.block.free.keys() - child.source.block.free.keys()
        if new and key not in self.added:
            self._is_disordered |= max(map(self.position_of, new)) >= self.position_of(key)

    def _is_used(self, id: int) -> bool:
        block = self.block
        return bool(block.users[id]) or id in block.output_ids or id in self.kept

    def _sweep(self) -> None:
        while self.suspects:
            ids, self.suspects = self.suspects, []
            nodes = {node.outputs[0]: node for id in ids if (node := self.block.definitions[id])}
            for node in nodes.values():
                is_fixed = node.kind is INPUT and not self.drops_inputs
                if not is_fixed and not any(map(self._is_used, node.outputs)):
                    self.remove(node)

    def vacate(self, node: Node) -> None:
        """Remove a node, but not its values' users and declarations: new nodes will give them."""
        block, key = self._open_order(), node.outputs[0]
        self._unlink(node, node.reads)
        self._forget_node(node)
        if block.unnamed[key] is None:
            if label := block.label_of(node):
                block.label_counts[label] = (block.label_counts[label] or 1) - 1 or None
            for id in node.outputs:
                block.ids[block.name_of(id)] = None
        for id in node.outputs:
            block.definitions[id] = block.names[id] = None
        block.positions[key] = block.labels[key] = block.unnamed[key] = None
        block.inputs.pop(key, None)
        self.added.pop(key, None)

    def remove(self, node: Node) -> None:
        # This is made from the nodes, and so before one goes.
        _ = self.block.users
        self.vacate(node)
        self.removed += node.outputs
        block = self.block
        for id in node.outputs:
            block.infos[id] = block.users[id] = block.doubted[id] = None
            if self._typing is not None:
                self._typing.types[id] = self._typing.hinted[id] = self._typing.bodies[id] = None

    def _forget_node(self, node: Node) -> None:
        """Let go of what a node that is being removed holds, such as weights."""
        block = self.block
        self.session.removed_kinds.add(node.kind)
        self._has_lost_weights |= bool(node.bodies) or not node.reads
        if node.bodies:
            block.holders -= {node.key}
            block.forget("inner_names", "inner_labels")
            for number, (_, body) in enumerate(node.bodies):
                self.session.removed_kinds.update(kinds_in(body))
                self.children.pop((node.key, number), None)
        if not self._is_emptied:
            block.message, self._is_emptied = emptied(block.message), True

    def keep_only(self, leaves: list[Node], nodes: list[Node]) -> None:
        """Remove all other nodes at once."""
        block = self.open()
        alive = definitions_of(leaves, nodes)
        block.ids = Table({name: id for name, id in block.ids.flat().items() if id in alive})
        block.definitions, block.message = Table(alive), emptied(block.message)
        self._frame = None
        block.set_order(leaves, nodes)
        block.names, block.labels = _only(block.names, alive), _only(block.labels, alive)
        block.infos, block.unnamed = _only(block.infos, alive), _only(block.unnamed, alive)
        block.inputs = {id: info for id, info in block.inputs.items() if id in alive}
        if block.holders:
            block.holders = frozenset(node.key for node in nodes if node.bodies)
        block.forget("users", "label_counts", "inner_names", "inner_labels")
        self.suspects = []
        self.added = {key: origin for key, origin in self.added.items() if key in alive}
        if (typing := self._typing) is not None:
            typing.types, typing.hinted = _only(typing.types, alive), _only(typing.hinted, alive)
            typing.bodies = _only(typing.bodies, alive)

    def sort(self) -> None:
        """Put each node after those that it reads. Raises ValueError for a cycle."""
        if self.block.is_sorted and not self._is_disordered:
            return
        block = self.open()
        block.is_sorted = self._is_disordered = False
        order = block.order
        if block.holders and not all(map(is_, order, block.nodes)):
            self.exposed.update(block.inner_names.intersection(block.ids.flat()))
        block.set_order(block.leaves, order)
        block.is_sorted = True

    def restore_order(self) -> None:
        if self._is_disordered:
            self.sort()
        elif len(self._prefix) > _DEEPEST_POSITION:
            self.open().set_order(self.block.leaves, self.block.nodes)

    def release(self) -> None:
        """Part it from the drafts in it, so that what it holds is freed at once."""
        for child in self.children.values():
            child.release()
        self.children.clear()
        del self.root


def _only(table: Table[int, V], ids: Mapping[int, object]) -> Table[int, V]:
    return Table({id: each for id, each in table.flat().items() if id in ids})


def kinds_in(block: Block) -> set[Kind]:
    return {node.kind for each in block.walk() for node in each.nodes}


M = TypeVar("M", bound=GraphProto | FunctionProto)


def emptied(message: M) -> M:
    """A graph or a function without its nodes and weights."""
    if isinstance(message, GraphProto):
        return message.copy(node=None, initializer=None, sparse_initializer=None)  # type: ignore[return-value]
    return message.clear_node()  # type: ignore[return-value]


def empty_block(message: GraphProto | FunctionProto) -> Block:
    block = Block(message)
    block.positions, block.ids, block.label_counts = Table(), Table(), Table()
    return block
