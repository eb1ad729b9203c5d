"""`prune` and `sort`."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import compress
from operator import not_

from .._ir.block import outputs_of
from .._ir.frame import Frame
from .._ir.node import INPUT, Node
from .draft import Draft
from .edit import Edit


def prune(source: Frame) -> Frame:
    with Edit(source) as edit:
        edit.prunes = True
        for part in edit.parts():
            prune_draft(part.root)
        return edit.finish()


def prune_draft(draft: Draft) -> None:
    prune_bodies(draft)
    block = draft.block
    leaves, nodes = needed(draft, [id for id in block.inputs if block.node(id).kind is INPUT])
    if len(leaves) < len(block.leaves) or len(nodes) < len(block.nodes):
        draft.keep_only(leaves, nodes)
    drop_strays(draft)


def prune_bodies(draft: Draft) -> None:
    """These go first, as they may then capture less."""
    for key in sorted(draft.block.holders):
        children = draft.children_of(draft.block.node(key))
        for child in children:
            prune_draft(child)
            child.close()
        if any(child.is_changed for child in children):
            draft.commit(key)


def needed(
    draft: Draft, kept: Iterable[int], cuts: Collection[int] = ()
) -> tuple[list[Node], list[Node]]:
    """The leaves and operators that the outputs and some other values need, as far as `cuts`."""
    block = draft.block
    live = {*block.outputs, *draft.kept, *kept}.difference(cuts)
    is_dead, need, stops = live.isdisjoint, live.update, set(cuts)
    for node in reversed(block.order):
        if not is_dead(node.outputs):
            need(node.reads)
            if stops and not stops.isdisjoint(node.reads):
                live -= stops.intersection(node.reads)
    noted = [node.key for node in block.leaves if node.notes and node.key in live]
    need(block.needed_by(noted, stops))

    def alive(nodes: list[Node]) -> list[Node]:
        return list(compress(nodes, map(not_, map(is_dead, map(outputs_of, nodes)))))

    return alive(block.leaves), alive(block.nodes)


def drop_strays(draft: Draft) -> None:
    """Remove the entries of `value_info` that name nothing."""
    block = draft.block
    captured = set(block.free.values())
    strays = [each for each in block.strays if each.id or each.declaration.info.name in captured]
    if len(strays) < len(block.strays):
        draft.open().strays = tuple(strays)


def sort(source: Frame) -> Frame:
    with Edit(source) as edit:
        for part in edit.parts():
            for draft in part.root.walk_all():
                draft.sort()
        return edit.finish()
