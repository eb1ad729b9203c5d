"""The opsets that nodes are written for, and the error when one has no form in them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from .._ops.catalog import DEFAULT_OPSETS, NEWEST_OPSETS, known_opsets
from .._ops.schema import Form, Schema

T = TypeVar("T")

PASS_ONE, CONVERT = "pass such an `opset`", "use convert_opset on the model first"
WAY_OUT = "<which depends on the caller>"


class Refusal(ValueError):
    """An operator that cannot be written in an opset."""

    def __init__(self, message: str, domain: str, possible: Sequence[int]) -> None:
        super().__init__(message)
        self.domain, self.possible = domain, possible


def _preferences(domain: str) -> list[int]:
    known = known_opsets(domain)
    split = known.index(DEFAULT_OPSETS.get(domain, 1))
    return [*known[split:], *reversed(known[:split])]


_PREFERENCES = {domain: _preferences(domain) for domain in NEWEST_OPSETS}


def with_suitable_opsets(
    fixed: Mapping[str, int], work: Callable[[dict[str, int]], T], way_out: str
) -> T:
    """Do `work` with the first opsets that it can be done with, for the domains not yet fixed."""
    choices = {domain: each for domain, each in _PREFERENCES.items() if domain not in fixed}
    while True:
        try:
            return work({domain: left[0] for domain, left in choices.items()} | dict(fixed))
        except Refusal as refusal:
            # A custom domain starts at the version of its first node, which another may not have.
            untried = () if refusal.domain in fixed else refusal.possible
            others = choices[refusal.domain][1:] if refusal.domain in choices else untried
            choices[refusal.domain] = [each for each in others if each in refusal.possible]
            if not choices[refusal.domain]:
                raise ValueError(str(refusal).replace(WAY_OUT, way_out)) from None


class Target:
    """The opsets of a model or a function that is being edited.

    Args:
        imported: Those that it has. Others are added as they are needed.
        choices: The versions to take for those.
    """

    def __init__(self, imported: Mapping[str, int], choices: Mapping[str, int]) -> None:
        self.opsets, self.choices = dict(imported), choices
        self.used: set[str] = set()

    def version(self, domain: str, wanted: int = 1) -> int:
        self.used.add(domain)
        if domain not in self.opsets:
            self.opsets[domain] = self.choices.get(domain, wanted)
        return self.opsets[domain]

    def form(self, schema: Schema) -> Form | None:
        version = self.version(schema.domain)
        return schema.form_at(version) if version <= NEWEST_OPSETS[schema.domain] else None
