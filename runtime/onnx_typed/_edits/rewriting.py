"""`rewrite`: replacements that rules make, one node after another."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeAlias

from .._ir.frame import Frame
from .._ir.node import Node, new_id
from .._ir.ref import Ref
from .draft import Draft
from .edit import Edit, Part, arrange
from .interface import note_symbols
from .naming import wish_for_heirs
from .replacing import Replacement, place_replacement, prepare, redirect
from .substitution import Substitution

Decide: TypeAlias = Callable[[Frame, Node], Sequence[Ref | None] | None]
"""For an operator: None, or else for each output its replacement or None."""

_new = tuple.__new__
_REWRITES: ContextVar[tuple[Rewriting, ...]] = ContextVar("REWRITES", default=())


class _Forward(NamedTuple):
    new: int
    serial: int
    """A value from a frame with a later one was read with this replacement in place."""


def rewrite(
    source: Frame, decide: Decide, keeps_shapes: bool, opsets: Mapping[str, int] | None = None
) -> Frame:
    """`opsets` are those to write every node in, if they are to change."""
    forwards: dict[int, _Forward] = {}
    swept: dict[int, Ref] = {}
    placing = partial(_Forwarding, forwards, swept)
    with Edit(
        source, changes_meaning=True, keeps_shapes=keeps_shapes, substitution=placing
    ) as edit:
        rewriting = Rewriting(edit, decide, forwards, swept)
        token = _REWRITES.set((*_REWRITES.get(), rewriting))
        try:
            for part in edit.parts():
                rewriting.visit(part, part.root)
        finally:
            _REWRITES.reset(token)
        # What the rules were given stays as it is.
        edit.session.epoch += 1
        edit.opsets = opsets
        if edit.root.is_changed:
            edit.root.open()
            note_symbols(edit.root)
        return edit.finish()


def rewriting_of(source: Frame) -> Rewriting | None:
    """The rewrite of a graph from whose rule this is called, if there is one."""
    for each in reversed(_REWRITES.get()):
        if each.source is source:
            return each
    return None


def _forwarded(forwards: Mapping[int, _Forward], ref: Ref, edit_lineage: object) -> int:
    """The id of what has replaced a value, unless the value was read since then."""
    source, id = ref
    serial = source.serial if isinstance(source, Frame) and source.lineage is edit_lineage else 0
    while (forward := forwards.get(id)) is not None and serial < forward.serial:
        id, serial = forward
    return id


class _Forwarding(Substitution):
    """Takes a value that a rule has replaced to mean its replacement, as `replace` does."""

    def __init__(
        self, forwards: Mapping[int, _Forward], swept: Mapping[int, Ref], root: Draft
    ) -> None:
        super().__init__(root)
        self._forwards, self._swept = forwards, swept

    def existing(self, ref: Ref, draft: Draft) -> int:
        lineage = draft.session.lineage
        is_affected = ref.id in self._forwards or ref.id in self._swept
        if is_affected and lineage.owns(ref.id, ref.source.lineage):
            id = _forwarded(self._forwards, ref, lineage)
            self.doubts_copies |= id != ref.id
            if id != ref.id and (owner := draft.owner_of(id)) is not None:
                self.use(id, owner)
                return id
            if id != ref.id and self.root.source.outer(id) is not None:
                return id
            if self._swept.get(id, ref) != ref and draft.owner_of(id) is None:
                return self.place(self._swept[id], draft)
        if ref.source.lineage is lineage and (owner := draft.owner_of(ref.id)) is not None:
            self.doubts_copies |= owner.typing.types[ref.id] is not ref.type
            self.use(ref.id, owner)
            return ref.id
        return super().existing(ref, draft)


class Rewriting:
    def __init__(
        self, edit: Edit, decide: Decide, forwards: dict[int, _Forward], swept: dict[int, Ref]
    ) -> None:
        self.source = edit.source
        self._edit, self._decide, self._forwards = edit, decide, forwards
        self._swept = swept
        """The values that were removed as unused, as they last were. A rule may yet return one."""
        self._targets: set[int] = set()
        self._changed: dict[Draft, None] = {}
        """The graph and the functions that have changed since they were last shown whole."""

    def visit(self, part: Part, draft: Draft) -> None:
        decide = self._decide
        for node in draft.source.block.order:
            key = node.outputs[0]
            if draft.is_changed:
                if (current := draft.flush_node(key)) is None:
                    continue
                node = current
            if node.bodies:
                node = self._visit_bodies(part, draft, node)
            if key in draft.unsettled:
                part.retyping.settle(draft, node)
                node = draft.block.node(key)
            if not node.inputs and node.constant is not None:
                continue
            frame = draft.frame if draft.root.is_changed else draft.source
            if (results := decide(frame, node)) is not None:
                self._replace(part, draft, frame, node, results)

    def _visit_bodies(self, part: Part, draft: Draft, node: Node) -> Node:
        children = draft.children_of(node)
        if node.key in draft.unsettled:
            part.retyping.infer_bodies(draft, node)
        for child in children:
            self.visit(part, child)
        if any(child.is_changed for child in children):
            self._edit.session.epoch += 1
            for child in children:
                arrange(child)
                child.removed.clear()
                if child.replacements:
                    wish_for_heirs(child)
            draft.commit(node.key)
            part.retyping.settle_bodies(draft, node.key)
        return draft.block.node(node.key)

    def _replace(
        self, part: Part, draft: Draft, frame: Frame, node: Node, results: Sequence[Ref | None]
    ) -> None:
        prepare(draft.root)
        before, found = len(draft.added), []
        for id, new in zip(node.outputs, results, strict=False):
            if new is not None:
                old = _new(Ref, (frame, id))
                if (placed := place_replacement(part, draft, old, new)) != id:
                    found.append(Replacement(part, draft, old, placed))
        if not found:
            return
        # What was just added may be built on the old values.
        spared = set(islice(reversed(draft.added), len(draft.added) - before))
        if not self._targets.isdisjoint(node.outputs):
            draft.flush()
        for each, users in [(each, redirect(each, spared)) for each in found]:
            part.retyping.compare(draft, each.old, each.new, users)
            self._forwards[each.old.id] = _Forward(each.new, new_id())
            self._targets.add(each.new)
        self._changed[draft.root] = None
        draft.root.renew_frame()

    @property
    def frame(self) -> Frame:
        return self._edit.root.frame

    def current(self, ref: Ref) -> Ref | None:
        """One of the graph's values, with the replacements so far in place."""
        edit, session = self._edit, self._edit.session
        for root in self._changed:
            self._sweep(root)
        self._changed.clear()
        # Values that are still to be visited can now be read, and must not change.
        session.epoch += 1
        function = ref.source.context.function if isinstance(ref.source, Frame) else None
        is_own = function and self.source.is_closed and function.id in edit.module.functions
        root = edit.function(function.id).root if function and is_own else edit.root
        id = _forwarded(self._forwards, ref, session.lineage)
        return root.frame.locate(Ref(ref.source, id))

    def latest(self, ref: Ref) -> Ref:
        """As `current`, but also for a value that nothing uses any more."""
        if (found := self.current(ref)) is not None:
            return found
        return self._swept.get(_forwarded(self._forwards, ref, self._edit.session.lineage), ref)

    def _sweep(self, root: Draft) -> None:
        """Remove the nodes that are unused now, so that they count as no value's users."""
        session = self._edit.session
        session.epoch += 1
        for draft in root.walk():
            draft.flush()
        frames = {draft: draft.frame for draft in root.walk() if draft.is_changed}
        session.epoch += 1
        root.close(frees_weights=False)
        for draft, frame in frames.items():
            self._swept.update({id: Ref(frame, id) for id in draft.removed})
            draft.removed.clear()
            draft.placed.clear()
            draft.copies.clear()
