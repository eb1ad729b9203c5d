"""What `diff` gives."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

_SIGNS = {"added": "+", "removed": "-", "changed": "~"}


@dataclass(frozen=True, repr=False)
class Difference:
    """One thing that differs between two models. It prints as one line."""

    kind: Literal["added", "removed", "changed"]
    path: str
    """Where it is, such as `graph.node['relu'].op_type`."""
    detail: str
    """What differs, in words."""
    before: object = None
    """What the first model has there, or `None`."""
    after: object = None
    """What the second model has there, or `None`."""
    count: int | None = None
    """For a tensor's values: how many differ."""
    largest: float | None = None
    """For a tensor's numbers: the largest gap, which is NaN if a number stands against a NaN."""

    def __repr__(self) -> str:
        return f"{_SIGNS[self.kind]} {self.path}: {self.detail}"


class Differences(tuple[Difference, ...]):
    """A tuple that prints one difference on each line."""

    __slots__ = ()

    def __repr__(self) -> str:
        return "\n".join(map(repr, self)) or "no differences"
