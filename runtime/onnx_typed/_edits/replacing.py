"""`replace`, and the step that it shares with `rewrite`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from .._ir.block import START
from .._ir.frame import Frame
from .._ir.made import Made
from .._ir.node import INPUT, WEIGHT
from .._ir.ref import Ref
from .copying import add_identity
from .draft import Draft
from .edit import Edit, Part, arrange
from .interface import note_symbols


class Replacement(NamedTuple):
    part: Part
    draft: Draft
    old: Ref
    new: int


def prepare(root: Draft) -> None:
    """Make the tables that replacing needs on the old graph, for its other edits to share."""
    if not root.is_changed:
        block = root.source.block
        _ = block.users, block.positions, block.ids, block.label_counts
        root.source.complete_types()


def place_replacement(part: Part, draft: Draft, old: Ref, new: Ref) -> int:
    """Add a new value right after the one that it is to replace."""
    before = len(draft.added)
    draft.place_after(max(draft.position_of(old.id), START))
    is_weight = isinstance(new.source, Made) and new.node.kind is WEIGHT is old.node.kind
    if is_weight and draft.parent is not None and not part.substitution.known(new, draft):
        id = draft.placed[new] = part.substitution.add_weight(new, draft)
    else:
        id = part.substitution.place(new, draft)
    added = islice(reversed(draft.added), len(draft.added) - before)
    draft.causes.update(dict.fromkeys(added, old.node))
    return id


def redirect(replacement: Replacement, spared: set[int]) -> list[int]:
    """Let the old value's users, and the outputs, have the new one. Gives the users' keys.

    Args:
        spared: The keys of the new nodes that go on reading old values. It gains any that is added.
    """
    part, draft, old, new = replacement
    draft.session.lineage.replaced[old.id] = draft.session.lineage.stamp
    users = draft.redirect(old.id, new, spared)
    draft.suspects.append(new)
    if old.id in draft.kept:
        draft.kept = {new, *draft.kept} - {old.id}
    heir = new
    if old.id in draft.block.output_ids:
        heir = new if _can_be_output(draft, new, old.name) else _identity(draft, old, new)
        spared.update({heir} - {new})
        draft.claims[heir] = old.name
        draft.replacements[heir] = old
        draft.redirect_output(old.id, heir)
    draft.replacements.setdefault(heir, old)
    part.retyping.inherit(draft, old, heir)
    _pass_on_notes(draft, old, heir)
    return users


def _can_be_output(draft: Draft, id: int, name: str) -> bool:
    node = draft.block.definitions[id]
    if node is None or node.key not in draft.added or draft.claims.get(id, name) not in (name, ""):
        return False
    is_main = draft.parent is None and not draft.in_function
    return node.kind is not INPUT and (node.kind is not WEIGHT or is_main)


def _identity(draft: Draft, old: Ref, new: int) -> int:
    draft.place_after(max(draft.position_of(old.id), START))
    id = add_identity(draft, new)
    draft.causes[id] = old.node
    return id


def _pass_on_notes(draft: Draft, old: Ref, new: int) -> None:
    before, node = old.node, draft.block.definitions[new]
    if before.notes and node is not None and node.key in draft.added and not node.notes:
        position, output = before.position_of(old.id), node.position_of(new)
        notes = [each._replace(output=output) for each in before.notes if each.output == position]
        draft.put(node.relinked(node.inputs, node.bodies, tuple(notes)))


def replace(source: Frame, changes: Sequence[tuple[Ref, Ref]], keeps_shapes: bool) -> Frame:
    """Each old value is one that a frame of `source` defines."""
    with Edit(source, changes_meaning=True, keeps_shapes=keeps_shapes) as edit:
        edit.root.drops_inputs = source.is_closed
        places = [(*edit.draft_of(old.source), old, new) for old, new in changes]  # type: ignore[arg-type]
        roots = {part.root: None for part, *_ in places}
        for root in roots:
            prepare(root)
        # Inputs and weights have no order between them, and so keep the caller's.
        places.sort(key=lambda each: (_depth(each[1]), max(each[1].position_of(each[2].id), START)))
        found = []
        for part, draft, old, new in places:
            id = place_replacement(part, draft, old, new)
            if id != old.id:
                found.append(Replacement(part, draft, old, id))
        found, users = _redirect_all(found)
        _order_inputs(edit.root)
        for root in roots:
            arrange(root)
        for (part, draft, old, id), keys in zip(found, users, strict=True):
            if draft.is_in_graph and draft.frame.find(id) is not None:
                part.retyping.compare(draft, old, id, keys)
        return edit.finish()


def _depth(draft: Draft) -> int:
    return 0 if draft.parent is None else 1 + _depth(draft.parent)


def _redirect_all(found: Sequence[Replacement]) -> tuple[list[Replacement], list[list[int]]]:
    """One replacement sees another, unless they are built on each other."""
    if len(found) == 1:
        return list(found), [redirect(found[0], set(found[0].draft.added))]
    by_old = {each.old.id: each for each in found}
    drafts = {root: None for each in found for root in each.draft.root.walk()}
    added = [node for draft in drafts for node in draft.block.nodes_at(draft.added)]
    new_nodes = {id: node for node in added for id in node.outputs}
    for draft in reversed(drafts):
        if (
            draft.parent is not None
            and draft.is_changed
            and draft.holder_key not in draft.parent.added
        ):
            draft.parent.commit(draft.holder_key)

    def needs(id: int) -> Iterable[int]:
        if id in by_old:
            return [by_old[id].new]
        return new_nodes[id].reads if id in new_nodes else ()

    targets: dict[int, int] = {}
    resolved, users = [], []
    for group in _components(by_old, needs):
        spared = {new_nodes[id].key for id in group if id in new_nodes}
        replacements = [by_old[id] for id in group if id in by_old]
        replacements = [each._replace(new=targets.get(each.new, each.new)) for each in replacements]
        for each in replacements:
            targets[each.old.id] = each.new
            resolved.append(each)
            users.append(redirect(each, spared))
    return resolved, users


def _components(
    starts: Iterable[int], needs: Callable[[int], Iterable[int]]
) -> Iterator[list[int]]:
    """The strongly connected components, each after those that it needs, by a path-based search."""
    numbers: dict[int, int] = {}
    path: list[int] = []
    bounds: list[int] = []
    pending: list[tuple[int, Iterator[int]]] = [(-1, iter(starts))]
    while pending:
        number, following = pending[-1]
        for id in following:
            seen = numbers.get(id)
            if seen is None:
                numbers[id] = len(path)
                pending.append((len(path), iter(needs(id))))
                bounds.append(len(path))
                path.append(id)
                break
            while bounds and 0 <= seen < bounds[-1]:
                bounds.pop()
        else:
            pending.pop()
            if bounds and bounds[-1] == number:
                group = path[bounds.pop() :]
                del path[number:]
                numbers.update(dict.fromkeys(group, -1))
                yield group


def _order_inputs(root: Draft) -> None:
    """A new input takes the place of one of its name, or else of the first that goes."""
    old = root.source.block
    if root.block.inputs.keys() <= old.inputs.keys():
        return
    note_symbols(root)
    root.close()
    block = root.block
    new = {block.name_of(id): id for id in block.inputs if id not in old.inputs}
    others = [id for name, id in new.items() if old.ids[name] not in old.inputs]
    order = []
    for id in old.inputs:
        if id in block.inputs:
            order.append(id)
        elif old.name_of(id) in new:
            order.append(new[old.name_of(id)])
        elif old.node(id).stored is None:
            order += others
    block.inputs = {id: block.inputs[id] for id in (*order, *block.inputs)}
