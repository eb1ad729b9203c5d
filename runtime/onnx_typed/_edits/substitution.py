"""Puts values into drafts, with all that they are built on.

It stands under every edit that adds nodes. A chain of any length needs no recursion.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, groupby
from typing import cast

from onnx_messages.onnx import GraphProto, TensorProto

from .._ir.block import Block, outputs_of, reads_of
from .._ir.frame import Context, Frame
from .._ir.lineage import Lineage
from .._ir.made import Made
from .._ir.module import Module
from .._ir.node import INPUT, SKIPPED, WEIGHT, Node, leaf, new_id, new_ids
from .._ir.ref import Home, Ref, Source
from .._ops.catalog import NEWEST_OPSETS
from .copying import add_input, copy_declaration, copy_together, is_large, set_results
from .draft import Draft, emptied

_new = tuple.__new__
_FEWEST_TOGETHER = 8
_NOTHING_CAPTURED: Mapping[int, int] = {}
_NOTHING_PLACED: dict[Ref, int] = {}


def is_shared(constant: Ref) -> bool:
    """Whether it goes in the outermost graph, and not in the body that uses it."""
    return is_large(constant.tensor) or (isinstance(constant.source, Made) and bool(constant.name))


def stale_error(ref: Ref) -> ValueError:
    return ValueError(
        f"{ref.describe()} is from an earlier graph, and has since been replaced;"
        " take it from this graph, or make all the replacements in one call"
    )


def body_frame(source: Source, node: Node, number: int, context: Context) -> Frame:
    """That of a node's body. `context` is for a node that is in no graph."""
    if isinstance(source, Frame):
        return source.body(node.key, number)
    assert isinstance(source, Made)
    captures = source.rare.captures or {}
    return Frame(node.bodies[number][1], context._replace(lineage=Lineage()), captures.get)


class Substitution:
    """Places values in one graph or function, or in its bodies."""

    home: Home | None = None
    """The body that is being collected from a trace."""
    changes_operators = False
    """Whether a subclass must see each node that is copied, in `add_operator`."""

    def __init__(self, root: Draft) -> None:
        self.root, self._lineage = root, root.session.lineage
        self._cones: dict[Ref, list[Node]] = {}
        self._asked: Ref | None = None
        self.modules: dict[int, Module] = {}
        """The other models that nodes have been copied from, by `id`."""
        self.doubts_copies = False
        """Whether what is placed may read values of other types than it was made or read with."""

    def place(self, ref: Ref, draft: Draft) -> int:
        """The id by which a draft can read a value."""
        self._asked, pending = ref, [ref]
        while not (found := self.known(ref, draft)):
            # What is pending was missing when it was asked for, but may have come in since.
            last = pending[-1]
            if type(last[0]) is Made:
                self._place_made(pending, draft)
            elif self.known(last, draft) or not (needs := self._place_read(last, draft)):
                pending.pop()
            else:
                pending += needs
        return found

    def known(self, ref: Ref, draft: Draft) -> int:
        """The id of a value that needs no node added; otherwise 0."""
        source, id = ref
        around: Draft | None = draft
        while around is not None:
            if type(source) is Made:
                found = around.placed.get(ref)
            else:
                copies = around.copies.get(source)  # type: ignore[call-overload]
                found = copies and copies.get(id)
            if found:
                if not around.is_placing_last:
                    around.follow(found)
                return found
            around = around.parent
        return self.existing(ref, draft)

    def existing(self, ref: Ref, draft: Draft) -> int:
        """The id of a value that the graph had before; otherwise 0."""
        source, id = ref
        lineage = self._lineage
        if lineage.replaced[id] and lineage.has_replaced(id, source.lineage) and ref.tensor is None:
            raise stale_error(ref)
        owner = draft.owner_of(id)
        if owner is None:
            if self.root.source.is_closed:
                return 0
            outside = self.root.source.outer(id)
            self.doubts_copies |= outside is not None and outside != ref
            return id if outside is not None and outside.id == id else 0
        if not lineage.owns(id, source.lineage) and not _is_same_leaf(owner.block.node(id), ref):
            return 0
        if source.lineage is None or source.lineage.stamp != self.root.source.lineage.stamp:
            self.doubts_copies = True
        self.use(id, owner)
        return id

    def use(self, id: int, owner: Draft) -> None:
        owner.follow(id)
        node = owner.block.node(id)
        if len(node.outputs) > 1 and not owner.block.name_of(id):
            # It was skipped, and so needs a name.
            owner.claims.setdefault(id, "")

    def _place_made(self, pending: list[Ref], draft: Draft) -> None:
        """Add the made values at the end of `pending`, each after those that it needs."""
        known, placed = self.known, draft.placed
        # Only new nodes that go last need not be placed after what they read.
        recalled = placed.get if draft.is_placing_last else _NOTHING_PLACED.get
        while pending and type(made := (ref := pending[-1])[0]) is Made:
            if ref in placed:
                pending.pop()
                continue
            node, captures = made.node, made.rare.captures
            if node.kind is WEIGHT or node.kind is INPUT:
                placed[pending.pop()] = self._add_leaf(ref, draft)
                continue
            reads = [*made.arguments, *captures.values()] if captures else made.arguments
            ids, needs = [], []
            for each in reads:
                ids.append(id := SKIPPED if each is None else recalled(each) or known(each, draft))
                if not id and each is not None:
                    needs.append(each)
            if needs:
                pending += reversed(needs)
            else:
                self._add_made(made, ids, draft)
                pending.pop()

    def _add_made(self, made: Made, ids: list[int], draft: Draft) -> None:
        """`ids` are those of its arguments, and then of what its bodies capture."""
        node, captures = made.node, made.rare.captures
        inputs = tuple(ids[: len(node.inputs)])
        captured = (
            dict(zip(captures, ids[-len(captures) :], strict=True))
            if captures
            else _NOTHING_CAPTURED
        )
        ref = _new(Ref, (made, node.outputs[0]))
        if made.place.home is not None:
            self._check_home(ref)
        outputs = self.add_operator(ref, node, inputs, captured, draft, True, made.rare.is_verbatim)
        draft.placed[ref] = outputs[0]
        if len(outputs) > 1:
            pairs = zip(node.outputs, outputs, strict=True)
            draft.placed.update({Ref(made, old): new for old, new in pairs})
        is_as_made = outputs is node.outputs and not node.bodies and not self.doubts_copies
        if is_as_made and draft.parent is None and outputs[0] in draft.unsettled:
            # It reads what it was made with, and so has the types that it had at the call.
            draft.typing.types.update(zip(outputs, made.types, strict=True))
            draft.unsettled.remove(outputs[0])
        if made.name and outputs[0] in draft.added:
            self._wish(draft, outputs[0], made.name, is_claim=draft.parent is None)

    def _check_home(self, ref: Ref) -> None:
        home = ref.source.home
        if home is not None and not home.is_open and home is not self.home:
            raise ValueError(
                f"{ref.describe()} was made in a body's function, and is used outside that body;"
                " return it from the function, or make it before"
            )

    def _place_read(self, ref: Ref, draft: Draft) -> Sequence[Ref]:
        """Copy a node of another graph and those that it needs, in their order."""
        frame = ref.source
        assert isinstance(frame, Frame)
        done = draft.copies.setdefault(frame, {SKIPPED: SKIPPED})
        cone = self._cones.pop(ref, None) or self._cone(ref, frame, draft)
        needs = []
        free = frame.block.free
        for each in sorted(free.keys() & chain.from_iterable(map(reads_of, cone)) if free else ()):
            if found := self.known(frame.resolve(each), draft):
                done[each] = found
            else:
                needs.append(frame.resolve(each))
        if needs:
            self._cones[ref] = cone
            return needs[::-1]
        if not cone[-1].is_leaf:
            self._check_home(ref)
            _refuse_future(frame.context.opsets, ref)
        if (module := frame.context.module) is not self.root.source.context.module:
            self.modules[id(module)] = module
        is_outermost = frame.site is None and frame.context.function is None
        self.copy_nodes(frame, cone, done, draft, keeps_ids=is_outermost)
        return ()

    def _cone(self, ref: Ref, frame: Frame, draft: Draft) -> list[Node]:
        done = draft.copies[frame]
        may_exist = draft.parent is not None or self._lineage.is_related_to(frame.lineage)
        known = _Known(lambda id: self.known(Ref(frame, id), draft), frame.block, done)
        return frame.block.in_order(frame.block.needed_by([ref.id], known if may_exist else done))

    def copy_nodes(
        self,
        frame: Frame,
        nodes: Iterable[Node],
        done: dict[int, int],
        draft: Draft,
        *,
        keeps_ids: bool,
        is_trusted: bool = True,
    ) -> None:
        """`done` maps the frame's ids to the draft's, and gains those of the nodes.

        Args:
            is_trusted: Whether they get the inputs that their shapes were declared for.
        """
        is_trusted = is_trusted and not self.doubts_copies
        can_join = not self.changes_operators and (draft.parent is None or not keeps_ids)
        is_taken = draft.open().definitions.__getitem__

        def is_plain(node: Node) -> bool:
            if node.bodies or node.notes or not can_join:
                return False
            if not node.inputs and (node.is_leaf or is_large(node.constant)):
                return False
            return not keeps_ids or not any(map(is_taken, node.outputs))

        kept: list[int] = []
        for are_plain, some in groupby(nodes, is_plain):
            run = list(some)
            if are_plain and len(run) >= _FEWEST_TOGETHER:
                copy_together(frame, run, done, draft, keeps_ids=keeps_ids, is_trusted=is_trusted)
                kept += chain.from_iterable(map(outputs_of, run)) if keeps_ids else ()
                continue
            for node in run:
                ref = _new(Ref, (frame, node.outputs[0]))
                kept += self._copy_node(ref, done, draft, keeps_ids, is_trusted)
        self._lineage.note_copies(kept, frame.lineage)

    def _copy_node(
        self, ref: Ref, done: dict[int, int], draft: Draft, keeps_ids: bool, is_trusted: bool
    ) -> Sequence[int]:
        """Gives the ids that it has kept."""
        node, block = ref.node, cast(Frame, ref.source).block
        if not node.inputs and (node.is_leaf or is_large(node.constant)):
            if ref.id not in done:
                self._copy_leaf(ref, done, draft)
            return ()
        inputs = tuple(map(done.__getitem__, node.inputs))
        outputs = self.add_operator(ref, node, inputs, done, draft, keeps_ids, is_trusted)
        is_added = draft.added.get(outputs[0]) is ref
        # Beside another version of itself, the symbols that it declares stand for other sizes.
        is_trusted = is_trusted and (outputs[0] == ref.id or not keeps_ids)
        for old, new in zip(node.outputs, outputs, strict=True):
            done.setdefault(old, new)
            if is_added:
                draft.block.names[new] = block.name_of(old)
                copy_declaration(block, old, draft, new, is_trusted)
        return outputs if is_added and outputs[0] == ref.id else ()

    def _copy_leaf(self, ref: Ref, done: dict[int, int], draft: Draft) -> None:
        node = ref.node
        id = done[ref.id] = self.known(ref, draft) or self._add_leaf(ref, draft)
        if node.notes and (owner := draft.owner_of(id)) and id in owner.added:
            # Its notes' parameters are leaves too, and so may come later.
            for each in node.reads:
                if each not in done:
                    self._copy_leaf(Ref(ref.source, each), done, owner)
            owner.put(owner.block.node(id).relinked((), (), node.mapped_notes(done.__getitem__)))

    def _add_leaf(self, ref: Ref, draft: Draft) -> int:
        if ref.node.kind is INPUT:
            return self._add_input(ref)
        # Weights go in the outermost graph, and so are stored once.
        return self.add_weight(ref, self.root if is_shared(ref) else draft)

    def add_weight(self, ref: Ref, draft: Draft) -> int:
        source, stored = ref.source, ref.node.constant
        id = ref.id if draft.owner_of(ref.id) is None else new_id()
        draft.add(leaf(WEIGHT, id, stored), ref)
        if draft.parent is None and type(source) is Made:
            draft.typing.types[id] = source.types[0]
        if isinstance(source, Frame):
            draft.block.names[id] = ref.name
        elif name := ref.name:
            self._wish(draft, id, name, is_claim=draft.parent is None)
        elif isinstance(stored, TensorProto):
            draft.block.names[id] = stored.name
        return id

    def _add_input(self, ref: Ref) -> int:
        root, source = self.root, ref.source
        if isinstance(source, Frame):
            is_bound = source.site is not None or source.context.function is not None
        else:
            is_bound = isinstance(source, Made) and source.rare.is_bound
        if is_bound or root.in_function:
            where = "a function" if root.in_function else "a graph outside its body or function"
            raise ValueError(f"the input {ref.name!r} cannot be read from {where}")
        own = root.source.block
        if isinstance(source, Frame) and own.ids[ref.name] in own.inputs:
            # That is most likely a mistake.
            raise ValueError(
                f"{(self._asked or ref).describe()} is from another graph, which has its own input"
                f" {ref.name!r}; take it from this one by name, or apply that graph to values of"
                " this one"
            )
        id = ref.id if root.block.definitions[ref.id] is None else new_id()
        add_input(root, id, source.declaration_of(ref.id), ref, ref.node.stored)
        self._wish(root, id, ref.name, is_claim=True)
        return id

    def _wish(self, draft: Draft, id: int, name: str, *, is_claim: bool) -> None:
        draft.block.names[id] = name
        if is_claim:
            draft.claims[id] = name

    def add_operator(
        self,
        origin: Ref,
        node: Node,
        inputs: tuple[int, ...],
        others: Mapping[int, int],
        draft: Draft,
        keeps_ids: bool = True,
        is_verbatim: bool = False,
    ) -> tuple[int, ...]:
        """Add an operator, and give its outputs. `others` maps the rest of what it reads."""
        source, outputs = origin.source, node.outputs
        if not keeps_ids:
            outputs = tuple(new_ids(len(outputs)))
        elif owner := draft.owner_of(outputs[0]):
            if _is_same_call(owner.block.node(outputs[0]), node, inputs, others):
                owner.follow(outputs[0])
                return outputs
            outputs = tuple(new_ids(len(outputs)))
        elif len(outputs) > 1 and any(map(draft.owner_of, outputs)):
            outputs = tuple([new_id() if draft.owner_of(id) else id for id in outputs])

        new = node
        if outputs is not node.outputs or inputs != node.inputs:
            new = _new(Node, (node.kind, inputs, outputs, inputs, *node[4:]))
        if node.bodies or node.notes:
            bodies = []
            for number, (name, _) in enumerate(node.bodies):
                body = body_frame(source, origin.node, number, draft.source.context)
                copy = self.copy_body(body, number, others, draft, outputs[0], is_verbatim)
                bodies.append((name, copy))
            notes = node.mapped_notes(others.__getitem__) if isinstance(source, Frame) else ()
            new = new.relinked(inputs, tuple(bodies), notes)
        if type(source) is Made:
            draft.add(new, origin, source.place.prefix, node.message.name if node.message else "")
        else:
            block = cast(Frame, source).block
            draft.add(new, origin, block.unnamed[origin[1]] or "", block.label_of(node))
        return outputs

    def copy_body(
        self,
        frame: Frame,
        number: int,
        captured: Mapping[int, int],
        parent: Draft,
        key: int,
        is_trusted: bool,
    ) -> Block:
        """Its values get new ids, as the body that it is a copy of may be in the graph too."""
        block = frame.block
        assert isinstance(block.message, GraphProto)
        draft = parent.new_child(key, number, emptied(block.message))
        draft.place_last()
        done = {SKIPPED: SKIPPED} | {id: captured[id] for id in block.free}
        for id in block.parameters:
            done[id] = new_id()
            add_input(draft, done[id], block.inputs[id], Ref(frame, id))
            draft.block.names[done[id]] = block.name_of(id)
            draft.block.doubted[done[id]] = not is_trusted or block.doubted[id]
        for node in block.leaves:
            if node.key not in done:
                done[node.key] = self._add_weight_of_body(Ref(frame, node.key), draft)
        self.copy_nodes(frame, block.order, done, draft, keeps_ids=False, is_trusted=is_trusted)
        results = [(done[id], frame.resolve(id)) for id in block.outputs]
        set_results(draft, results, block.output_infos)
        for old, new in zip(block.outputs, draft.block.outputs, strict=True):
            if block.infos[old] is None:
                draft.block.infos[new] = None
            draft.block.doubted[new] = not is_trusted or block.doubted[old]
        return draft.block

    def _add_weight_of_body(self, ref: Ref, draft: Draft) -> int:
        stored = ref.node.stored
        is_weight = is_large(stored)
        if is_weight and self.root.block.definitions[ref.id] is not None:
            return ref.id
        owner, id = (self.root, ref.id) if is_weight else (draft, new_id())
        owner.add(leaf(WEIGHT, id, stored), ref)
        owner.block.names[id] = ref.name
        return id


class _Known:
    """The ids at which a copy stops."""

    def __init__(self, find: Callable[[int], int], block: Block, done: dict[int, int]) -> None:
        self._find, self._block, self._done = find, block, done

    def __contains__(self, id: object) -> bool:
        is_open = isinstance(id, int) and id not in self._done and self._block.definitions[id]
        if is_open and isinstance(id, int) and (found := self._find(id)):
            self._done[id] = found
        return id in self._done


def _is_same_leaf(own: Node, ref: Ref) -> bool:
    """An input or a constant does not depend on any other value."""
    if own.kind is INPUT:
        return ref.node.kind is INPUT
    return own.constant is not None and ref.tensor is not None


def _is_same_call(own: Node, node: Node, inputs: Sequence[int], others: Mapping[int, int]) -> bool:
    """Whether a node of an unrelated graph computes just what ours of that id does."""
    is_alike = (own.kind, own.inputs, own.outputs) == (node.kind, inputs, node.outputs)
    captures = (id for _, body in node.bodies for id in body.free)
    return (
        is_alike
        and own.bodies == node.bodies
        and own.attributes == node.attributes
        and all(others[id] == id for id in captures)
    )


def _refuse_future(opsets: Mapping[str, int], ref: Ref) -> None:
    for domain, newest in NEWEST_OPSETS.items():
        if opsets.get(domain, 0) > newest:
            raise ValueError(
                f"{ref.describe()} is from a model of opset {opsets[domain]}, whose operators"
                f" may mean something new: the newest that onnx-typed knows is {newest}"
            )
