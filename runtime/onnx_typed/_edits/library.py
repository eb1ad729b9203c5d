"""A model's functions, while an edit adds those that its new nodes call."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import count
from typing import TypeAlias

from onnx_messages.onnx import FunctionProto

from .._ir.block import Block
from .._ir.module import Function
from .._ir.node import Kind
from .._ir.reading import FunctionId
from .._ops.catalog import SCHEMAS
from .draft import kinds_in
from .target import Target

Convert: TypeAlias = "Callable[[Function, Library], Function]"
"""Gives a function in a model's opsets, calling others by the names that they have there."""


class Library:
    """Args:
    edited: The functions that are still drafts, and so have no message to compare yet.
    """

    def __init__(
        self,
        functions: Mapping[FunctionId, Function],
        target: Target,
        convert: Convert,
        edited: Collection[FunctionId] = (),
    ) -> None:
        self.functions, self.target = dict(functions), target
        self.added: list[Function] = []
        self._convert, self._edited = convert, edited
        self._admitted = {each: each for each in functions.values()}
        self._namesakes: dict[FunctionId, tuple[dict[FunctionProto, Function], Iterator[int]]] = {}
        """By the name that is wished for: those that have it with a number, and the next ones."""

    def alias(self, old: Function, new: Function) -> None:
        """Calls of a function as it was before the edit are calls of the edited one."""
        self._admitted[old] = new

    def admit(self, function: Function) -> Function:
        """Bring in a function, under a name that no other has."""
        if function not in self._admitted:
            fits = [self.admit(each).id == name for name, each in function.callees.items()]
            opsets = function.opsets.items()
            fits += [self.target.version(domain, version) == version for domain, version in opsets]
            is_ready = all(fits) and function.is_written
            self._admitted[function] = self._named(
                function if is_ready else self._convert(function, self)
            )
        return self._admitted[function]

    def _named(self, function: Function) -> Function:
        """One that is equal but for its number, or else this one under the next free number."""
        wish, message = function.header.name, function.message
        if function.id not in self._namesakes:
            self._namesakes[function.id] = {}, count()
        seen, numbers = self._namesakes[function.id]
        while message not in seen:
            number = next(numbers)
            name = f"{wish}_{number}" if number else wish
            other = self.functions.get((function.id[0], name, function.id[2]))
            if other is None:
                if number:
                    function = Function(message.with_name(name), function.opsets, function.callees)
                seen[message] = self.functions[function.id] = function
                self.added.append(function)
            elif other.id not in self._edited:
                seen.setdefault(other.message.with_name(wish), other)
        return seen[message]


def callees_of(block: Block) -> dict[FunctionId, Function]:
    functions = filter(None, (kind.function for kind in kinds_in(block)))
    return {each.id: each for each in sorted(functions, key=lambda each: each.id)}


def shared_opsets(function: Function, model: Mapping[str, int]) -> dict[str, int]:
    """A function's opsets, raised or lowered to its model's where its nodes mean the same.

    ONNX needs each of its nodes to have one form in both, and so new ones too.
    """
    own = function.opsets
    shared = {domain: model.get(domain, version) for domain, version in own.items()}
    for kind in kinds_in(function.block):
        schema, domain = SCHEMAS.get((kind.domain, kind.op_type)), kind.domain
        if not schema or schema.form_at(own[domain]) is not schema.form_at(shared[domain]):
            shared[domain] = own[domain]
    return shared


def reached(
    kinds: Iterable[Kind], functions: Mapping[FunctionId, Function]
) -> tuple[set[FunctionId], set[str]]:
    """The functions that some operators call, directly or not; and the domains of all those."""
    called: set[FunctionId] = set()
    domains: set[str] = set()
    pending = list(kinds)
    while pending:
        kind = pending.pop()
        domains.add(kind.domain)
        if kind.function is not None and kind.function.id not in called:
            called.add(kind.function.id)
            pending += kinds_in(functions[kind.function.id].block)
    return called, domains


def call_kind(function: Function, version: int | None) -> Kind:
    return Kind(function.id[0], function.id[1], version=version, function=function)
