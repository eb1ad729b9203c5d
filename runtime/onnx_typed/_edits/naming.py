"""Names new nodes and values, and moves the old names that are in their way.

The names follow from what the graph holds, and not from the edits that led to it.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from operator import attrgetter

from onnx_messages.onnx import NodeProto

from .._ir.block import Block
from .._ir.made import Made
from .._ir.node import INPUT, WEIGHT, Node
from .._ir.table import Table
from .._ops.schema import at
from .draft import Draft

_LONGEST_STEM = 120


def taken(name: str) -> ValueError:
    return ValueError(f"the name {name!r} is taken")


class _Fresh:
    """Makes names that are not taken, by numbering them."""

    def __init__(self, is_taken: Callable[[str], object]) -> None:
        self.is_taken = is_taken
        self._numbers: dict[str, int] = {}

    def __call__(self, wish: str) -> str:
        is_taken = self.is_taken
        number = self._numbers.get(wish)
        if number is None:
            if not is_taken(wish):
                return wish
            if not is_taken(name := f"{wish}_1"):
                return name
            number = self._last_taken(wish)
        number += 1
        while is_taken(name := f"{wish}_{number}"):
            number += 1
        self._numbers[wish] = number
        return name

    def _last_taken(self, wish: str) -> int:
        """By doubling and halving, so that a chain of edits does not count from 1 each time."""
        low, high = 1, 2
        while self.is_taken(f"{wish}_{high}"):
            low, high = high, 2 * high
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.is_taken(f"{wish}_{middle}") else (low, middle)
        return low


def set_name(block: Block, id: int, name: str) -> None:
    block.names[id], block.ids[name] = name, id


def name_all(root: Draft, reserved: Collection[str]) -> None:
    """No new value takes a `reserved` name."""
    drafts = sorted((draft for draft in root.walk() if draft.is_changed), key=attrgetter("path"))
    if any(draft.added for draft in drafts):
        inner, own, given = root.block.inner_labels, root.block.label_counts, set[str]()
        fresh = _Fresh(lambda label: own[label] or label in given or label in inner)
        for draft in drafts:
            _label_nodes(draft, fresh, given)
        nameless = {id: draft.block for draft in drafts for id in _nameless_constants(draft)}
        for draft in drafts:
            _wish_for_weights(draft, nameless)
    _Values(root, reserved).name()


def _label_nodes(draft: Draft, fresh: _Fresh, given: set[str]) -> None:
    block, source = draft.open(), draft.source.block
    heirs = _heirs_of_nodes(draft)
    # Those that take over a name go first, so that no other is given it.
    causes = draft.causes | heirs
    for node in block.nodes_at(heirs | draft.added if heirs else draft.added):
        if node.kind is WEIGHT or node.kind is INPUT:
            continue
        key = node.outputs[0]
        cause, wish = causes.get(key), block.labels[key]
        if cause is not None:
            _carry_metadata(draft, node, cause.message, is_heir=key in heirs)
            if key in heirs:
                wish = source.label_of(cause) or wish
        if not wish:
            stem = block.unnamed[key] or (
                _stem(source, cause) if cause and key not in heirs else ""
            )
            wish = f"{stem}/{node.kind.op_type}" if stem else node.kind.op_type
        label = block.labels[key] = fresh(wish)
        block.label_counts[label] = 1
        if draft.parent is not None:
            given.add(label)


def _heirs_of_nodes(draft: Draft) -> dict[int, Node]:
    """By key, each new node that stands in for one that is gone, with that one."""
    block, heirs, seen = draft.block, {}, set()
    for key, before in draft.causes.items():
        # A copy keeps the name, also when it is wrapped in other nodes.
        if before.key not in seen and _is_copy_of_gone(draft, key, before):
            heirs[key] = before
            seen.add(before.key)
    for new, old in draft.replacements.items():
        node, before = block.definitions[new], old.node
        is_gone = block.definitions[before.key] is None and not before.is_leaf
        if node is None or node.is_leaf or node.key not in draft.added or node.key in heirs:
            continue
        if is_gone and before.key not in seen:
            heirs[node.key] = before
            seen.add(before.key)
    return heirs


def _is_copy_of_gone(draft: Draft, key: int, old: Node) -> bool:
    origin = draft.added.get(key)
    if origin is None or not isinstance(origin.source, Made):
        return False
    original = origin.source.rare.original
    return bool(original and original.id == old.key) and draft.block.definitions[old.key] is None


def wish_for_heirs(draft: Draft) -> None:
    """A rule may copy a body before it is named. The copy keeps what its replacements inherit."""
    block, source = draft.open(), draft.source.block
    for key, old in _heirs_of_nodes(draft).items():
        block.labels[key] = source.label_of(old) or block.labels[key]
        _carry_metadata(draft, block.node(key), old.message, is_heir=True)
    for new, replaced in draft.replacements.items():
        if block.names[new] == "" and (
            block.definitions[replaced.id] is None or new in draft.claims
        ):
            block.names[new] = replaced.name


def _stem(source: Block, cause: Node) -> str:
    stem = source.label_of(cause) or source.name_of(cause.key)
    # Replacing a replacement again and again must not make ever longer names.
    return stem if len(stem) <= _LONGEST_STEM else stem.rpartition("/")[0]


def _carry_metadata(draft: Draft, node: Node, old: NodeProto | None, *, is_heir: bool) -> None:
    if old is None or old is node.message or (node.message is not None and not is_heir):
        return
    doc_string = old.doc_string if is_heir else ""
    if doc_string or old.metadata_props:
        kind = node.kind
        overload = (kind.function and kind.function.id[2]) or None
        message = node.message or NodeProto(domain=kind.domain or None, overload=overload)
        message = message.copy(doc_string=doc_string or None, metadata_props=old.metadata_props)
        draft.put(node._replace(message=message, changed_attributes=node.attributes))


def _wish_for_weights(draft: Draft, nameless: dict[int, Block]) -> None:
    """A weight with no name is called after the first node and input that read it."""
    block, has_none = draft.block, nameless.keys().isdisjoint
    for node in block.nodes_at((*draft.added, *draft.rewritten) if nameless else ()):
        for slot, id in () if has_none(node.inputs) else enumerate(node.inputs):
            if owner := nameless.pop(id, None):
                form = node.kind.form or node.kind.declared
                name = at(form.inputs, slot).name if form and form.inputs else f"input{slot}"
                owner.names[id] = f"{block.label_of(node) or node.kind.op_type}.{name}"


def _nameless_constants(draft: Draft) -> Iterator[int]:
    block = draft.block
    for node in block.nodes_at(draft.added):
        if not node.inputs and block.names[node.outputs[0]] == "" and _is_constant(node):
            yield node.outputs[0]


def _is_constant(node: Node) -> bool:
    return node.kind is WEIGHT or (not node.inputs and node.kind.op_type == "Constant")


class _Values:
    """Names the values of a draft, and then those of its bodies."""

    def __init__(
        self, draft: Draft, reserved: Collection[str], outer: _Values | None = None
    ) -> None:
        self._draft, self._block = draft, draft.open()
        self._reserved, self._outer = reserved, outer
        self._inner = self._block.inner_names if self._block.holders else frozenset[str]()
        ids, inner = self._block.ids, self._inner
        outside = self._is_outside = reserved.__contains__ if outer is None else outer.can_see()
        self._fresh = _Fresh(lambda name: ids[name] or name in inner or outside(name))
        self._named: set[int] = set()

    def can_see(self) -> Callable[[str], bool]:
        """Tells whether a body would see a name around it."""
        ids, outside = self._block.ids, self._is_outside
        return lambda name: ids[name] is not None or outside(name)

    def name(self) -> None:
        draft, block = self._draft, self._block
        self._clear_hidden_names()
        self._grant_claims()
        self._name_heirs()
        for node in block.nodes_at(draft.added):
            self._name_outputs(node)
        for id, name in draft.claims.items():
            if not name and (maker := block.definitions[id]) and not block.name_of(id):
                set_name(block, id, self._fresh(maker.kind.op_type.lower()))
        block.unnamed, block.doubted, block.is_written = Table(), Table(), True
        self._name_bodies()

    def _give(self, id: int, name: str) -> None:
        set_name(self._block, id, name)
        self._named.add(id)
        self._draft.exposed.add(name)

    def _move(self, name: str) -> None:
        """Give another name to the value that has this one."""
        if id := self._block.ids[name]:
            set_name(self._block, id, self._fresh(name))
            self._block.ids[name] = None

    def _clear_hidden_names(self) -> None:
        """A body must not have a name of its own for what it reads, or newly sees, outside."""
        draft, outer = self._draft, self._outer
        if outer is None:
            return
        new = draft.block.free.keys() - draft.source.block.free.keys()
        owners = ((id, draft.owner_of(id)) for id in new)
        names = [o.block.name_of(id) if o else draft.frame.resolve(id).name for id, o in owners]
        draft.exposed.update(names, outer._draft.exposed)
        for name in sorted(draft.exposed):
            self._move(name)

    def _grant_claims(self) -> None:
        draft, block = self._draft, self._block
        for id, name in draft.claims.items():
            if not name or block.definitions[id] is None or block.ids[name] == id:
                continue
            holder = block.ids[name]
            may_move = holder is not None and self._may_move(holder, id, name)
            if draft.parent is not None and (self._is_outside(name) or (holder and not may_move)):
                # Inside a body, no name is part of an interface.
                continue
            if name in self._reserved or (holder and not may_move):
                raise taken(name)
            self._move(name)
            self._give(id, name)

    def _may_move(self, holder: int, claimant: int, name: str) -> bool:
        """An old value gives up its name to what replaces it, or takes its place as an output."""
        draft, source = self._draft, self._draft.source.block
        replaced = draft.replacements.get(claimant)
        replaces = replaced is not None and replaced.id == holder
        if self._block.node(holder).kind is INPUT:
            if replaces and holder in source.output_ids and draft.parent is None:
                raise ValueError(
                    f"{name!r} is both an input and an output, which would now have to differ;"
                    " give the output another name first, with with_outputs"
                )
            return False
        outputs = self._block.output_ids
        succeeds = claimant in outputs and holder in source.output_ids and holder not in outputs
        return holder not in self._named and (replaces or succeeds)

    def _name_heirs(self) -> None:
        """A new value takes the name of the one that it replaces, if that is gone."""
        draft, block = self._draft, self._block
        for new, old in draft.replacements.items():
            node, name = block.definitions[new], old.name
            if node is None or node.key not in draft.added or not name:
                continue
            draft.take_entry(new, old.id)
            if new not in self._named and block.ids[name] is None and not self._is_outside(name):
                self._give(new, name)
                if node.kind is WEIGHT and old.node.kind is WEIGHT:
                    draft.take_position(new, old.id)

    def _name_outputs(self, node: Node) -> None:
        block, key = self._block, node.outputs[0]
        for position, id in enumerate(node.outputs):
            if id in self._named:
                continue
            wish = block.names[id]
            if not wish:
                if len(node.outputs) > 1 and self._can_skip(node, position):
                    block.infos[id] = None
                    continue
                wish = self._name_of_original(key, position)
            if not wish:
                prefix = block.unnamed[key]
                wish = (
                    self._name_of_weight(id) if node.kind is WEIGHT else node.kind.op_type.lower()
                )
                wish = f"{prefix}/{wish}" if prefix else wish
            name = block.names[id] = self._fresh(wish)
            block.ids[name] = id

    def _name_of_original(self, key: int, position: int) -> str:
        """For an output of a copy that came in with its original's replacement."""
        draft = self._draft
        old = draft.causes.get(key)
        if old is None or position >= len(old.outputs) or not _is_copy_of_gone(draft, key, old):
            return ""
        return draft.source.name_of(old.outputs[position])

    def _name_of_weight(self, id: int) -> str:
        """For one that no new node reads."""
        replaced = self._draft.replacements.get(id)
        return (replaced and replaced.name) or "const"

    def _can_skip(self, node: Node, position: int) -> bool:
        """Whether an output is optional, and nothing reads it."""
        block, id = self._block, node.outputs[position]
        form = node.kind.form or node.kind.declared
        if block.users[id] or id in block.output_ids:
            return False
        if node.changed_attributes is None and node.message is not None:
            # It was skipped in the node that this is a copy of.
            return position < len(node.message.output) and not node.message.output[position]
        if form is None or form.schema.counts_outputs:
            return False
        return at(form.outputs, position).mark == "?"

    def _name_bodies(self) -> None:
        draft = self._draft
        draft.exposed.intersection_update(self._inner)
        for key in sorted(self._block.holders) if draft.exposed else ():
            for child in draft.children_of(self._block.node(key)):
                body = child.block
                if any(body.ids[name] or name in body.inner_names for name in draft.exposed):
                    child.open()
        for (key, _), child in list(draft.children.items()):
            if child.is_changed:
                _Values(child, self._reserved, self).name()
                draft.commit(key)


def rename(draft: Draft, names: Mapping[int, str], is_outside: Callable[[str], bool]) -> None:
    """Give some of a draft's values other names, all at once."""
    block = draft.open()
    ids = block.ids
    ids.update(dict.fromkeys(map(block.name_of, names)))
    for id, name in names.items():
        if ids[name] is not None or is_outside(name):
            raise taken(name)
        ids[name] = id
    block.names.update(names)
    if block.holders:
        draft.exposed.update(names.values())
