"""Follows the effect of replacements through the nodes that read them."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cache

from onnx_messages.onnx import NodeProto

from . import late
from .imports import FunctionId, called_by
from .schema import Form
from .scope import Scope
from .shapes import RANK, SIZES, VALUES, carried
from .view import View

Levels = dict[str, int]
_MEASURES = ("Shape", "Size")


@cache
def _unusual() -> frozenset[str]:
    """The operators whose outputs do not simply differ as much as their inputs."""
    schemas = [cls._schema for cls in late.operators.values()]
    return frozenset([*_MEASURES, *(each.op_type for each in schemas if each.sizing)])


def decides_shapes(view: View, names: Collection[str]) -> bool:
    """Whether the values of some names may decide a shape. It looks back from where one is set."""
    scope = view.scope
    if scope.bodies or scope.domains - {""} or view.outer or view.imports.function:
        return True
    pending: list[str] = []
    for index in scope.indexes_of(_unusual()):
        form = view.imports.kind(node := scope.nodes[index])[1]
        pending += _sizing(node, form) if form else node.input
    seen = set(pending)
    while pending:
        index = scope.producers.get(pending.pop(), -1)
        if index >= 0 and scope.op_types[index] not in _MEASURES:
            pending += (new := set(scope.reads[index]) - seen)
            seen |= new
    return not seen.isdisjoint(names)


def _sizing(node: NodeProto, form: Form) -> list[str]:
    slots = [form.slots[name] for name in form.schema.sizing if name in form.slots]
    return [node.input[slot] for slot in slots if slot < len(node.input)]


class Spread:
    """How far each value may differ from what it was.

    Args:
        seeds: By scope, the replaced names, with how far their replacements may differ.
    """

    def __init__(self, seeds: Mapping[Scope, Levels], functions: Mapping[FunctionId, View]) -> None:
        self._seeds, self._functions = seeds, functions
        self._calls: dict[tuple[FunctionId, int], int] = {}
        self.levels: dict[Scope, Levels] = {}

    def through(self, view: View, start: Levels) -> list[int]:
        """Follow the changes through a scope, and give the levels of its outputs."""
        scope = view.scope
        levels = self.levels.setdefault(scope, {})
        for name, level in (*start.items(), *self._seeds.get(scope, {}).items()):
            levels[name] = max(level, levels.get(name, 0))
        changed = {name for name, level in levels.items() if level}
        resized = {name for name in changed if levels[name] > VALUES}
        always = set(scope.bodies)
        if scope.domains - {""} or self._functions:
            always.update(
                i for i, node in enumerate(scope.nodes) if view.imports.kind(node)[1] is None
            )
        reads, writes, op_types, unusual = scope.reads, scope.writes, scope.op_types, _unusual()

        def level_of(name: str) -> int:
            return levels.get(name, 0) or (name in changed and name != "")

        for index in scope.order:
            names = reads[index]
            if index not in always:
                if changed.isdisjoint(names):
                    continue
                if op_types[index] not in unusual and resized.isdisjoint(names):
                    changed.update(writes[index])
                    continue
            results = self._node(view, index, {name: level_of(name) for name in names})
            for name, level in zip(writes[index], results, strict=False):
                if level and name:
                    changed.add(name)
                    if level > VALUES:
                        resized.add(name)
                        levels[name] = max(level, levels.get(name, 0))
        return list(map(level_of, scope.output_names))

    def _node(self, view: View, index: int, given: Levels) -> Sequence[int]:
        node = view.scope.nodes[index]
        form, level = view.imports.kind(node)[1], max(given.values(), default=0)
        if form is None and called_by(node) in self._functions:
            level = max(level, self._call(called_by(node), level))
        elif form is None:
            # A custom operator may take sizes in any input that is not of floats.
            changed = [name for name, each in given.items() if each]
            if any("int" in (view.type_of(name) or "") for name in changed):
                level = max(level, SIZES)
        elif node.op_type in _MEASURES:
            level = max(level - 1, 0)
        else:
            schema = form.schema
            sizing = max(map(given.__getitem__, _sizing(node, form)), default=0)
            sets_rank = schema.vectors and not schema.shape and sizing > VALUES
            ranks_by_size = node.op_type == "Squeeze" and len(node.input) < 2 and not node.attribute
            ranks_by_size |= node.op_type == "GatherND"
            level = RANK if sets_rank or (ranks_by_size and level > VALUES) else level
            level = max(level, SIZES if sizing else 0)
        if index in view.scope.bodies:
            return self._bodies(view, index, given, level)
        return [level] * len(node.output)

    def _bodies(self, view: View, index: int, given: Levels, level: int) -> Sequence[int]:
        node = view.scope.nodes[index]
        fed = max((given[name] for name in node.input), default=0)
        is_if, inner = node.op_type == "If", []
        for _, scope in view.scope.bodies[index]:
            inputs = carried(node.op_type, scope.input_names)
            start = {name: given[name] for name in scope.free} | dict.fromkeys(inputs, fed)
            results = self.through(view.body(scope), start)
            while inputs and max(results, default=0) > start[inputs[0]]:
                start |= dict.fromkeys(inputs, max(results))
                results = self.through(view.body(scope), start)
            inner.append(results)
        if is_if and len(inner) == 2:
            return [max(*pair, SIZES if fed else 0) for pair in zip(*inner, strict=False)]
        level = max([level, *(each for results in inner for each in results)])
        stops_elsewhere = node.op_type == "Loop" and any(inner[0][:1])
        return [max(level, SIZES if stops_elsewhere else 0)] * len(node.output)

    def _call(self, function: FunctionId, level: int) -> int:
        if (function, level) not in self._calls:
            view = self._functions[function]
            results = self.through(view, dict.fromkeys(view.scope.input_names, level))
            self._calls[function, level] = max(results, default=0)
        return self._calls[function, level]
