"""A block's nodes as lists, and their topological order."""

from __future__ import annotations

from functools import cached_property
from itertools import chain

from .node import Node


class Cycle(Exception):
    """A node reads a value that needs it."""

    def __init__(self, node: Node, id: int) -> None:
        self.node, self.id = node, id


class Listing:
    def __init__(self, leaves: list[Node], nodes: list[Node]) -> None:
        self.leaves, self.nodes = leaves, nodes

    @cached_property
    def order(self) -> list[Node]:
        """Each node stays where it is, unless an earlier one needs it. Raises Cycle."""
        nodes = self.nodes
        index_of = {id: index for index, node in enumerate(nodes) for id in node.outputs}.get
        entered, done, order = bytearray(len(nodes)), bytearray(len(nodes)), []
        pending = list(reversed(range(len(nodes))))
        while pending:
            index = pending.pop()
            if done[index]:
                continue
            node = nodes[index]
            needs = [i for id in node.reads if (i := index_of(id)) is not None and not done[i]]
            if not needs:
                done[index] = True
                order.append(node)
                continue
            entered[index] = True
            for need in needs:
                if entered[need]:
                    raise Cycle(node, next(id for id in node.reads if index_of(id) == need))
            needs.sort(reverse=True)
            pending += index, *needs
        return order

    @cached_property
    def ranks(self) -> dict[int, int]:
        """By key, where each node is in that order, after the leaves."""
        return {node.key: rank for rank, node in enumerate(chain(self.leaves, self.order))}
