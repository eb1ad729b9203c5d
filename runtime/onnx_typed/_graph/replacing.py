"""`replace` and `rewrite`."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from onnx_messages.onnx import TensorProto, ValueInfoProto
from typedpb.errors import wrong_type

from .edit import Edit
from .editing import edited
from .literals import like
from .operator import Op, Output
from .scope import Scope, describe_node
from .shapes import VALUES, Comparison, loosen_new
from .signatures import Traced, making_in
from .source import Source
from .staleness import Spread, decides_shapes
from .types import proto_of
from .values import HOME, Const, Value, describe, info_of, type_of
from .view import View, holder
from .writer import identity


class Replacement(NamedTuple):
    view: View
    name: str
    new: Value
    level: int
    """How far its shape may differ."""
    leaves: Iterable[Value]
    """The values of the graph that it is built on."""


def replace(source: Source, changes: object, keep_shapes: bool) -> Source:
    if not isinstance(changes, Mapping):
        raise wrong_type("replace", "a mapping from old values to new ones", changes)
    comparison = Comparison(source.own, keep_shapes)
    found: dict[Hashable, Replacement] = {}
    for given, new in _through_holders(source, changes):
        view, name = source.definition_of(given)
        old = view.value(name)
        if old._edge in found:
            raise ValueError(f"{name!r} is replaced twice")
        is_name = isinstance(new, str) and type_of(old) != "string"
        new = (
            source.named(new)
            if is_name or (isinstance(new, str) and view.scope.defines(new))
            else new
        )
        new = like(old, new, f"the replacement of {name!r}")
        if source.own(new) != old:
            level = comparison.level(old, new)
            found[old._edge] = Replacement(view, name, new, level, comparison.leaves.values())

    def change(edit: Edit) -> None:
        edit.root.drops_inputs = source.outer is None
        for group in _groups(source, found):
            for each in group:
                _write(edit, each)
            for each in group:
                writer, draft = edit.draft_of(each.view)
                writer.switched[draft, each.name] = draft.redirects[each.name]
        _mark_stale(edit, list(found.values()))

    return edited(source, change)


def _through_holders(source: Source, changes: Mapping[Any, Any]) -> Iterator[tuple[Any, Any]]:
    """The changes, but that a constant in an attribute is replaced by copying its operator."""
    copies: dict[Any, dict[str, Any]] = {}
    for old, new in changes.items():
        if held := holder(old):
            copies.setdefault(source.latest(held[0]), {})[held[1]] = new
        else:
            yield old, new
    for op, inputs in copies.items():
        yield from zip(op.outputs, op.copy(**inputs).outputs, strict=True)


def _groups(source: Source, found: Mapping[Hashable, Replacement]) -> Iterator[list[Replacement]]:
    """The replacements, each after those whose old values it is built on, and so reads as new.

    Those that are built on one another in a circle form one group, and read the old values. This is
    the path-based search for strongly connected components.
    """

    def needs(value: Value) -> Iterator[Value]:
        if value._edge in found:
            yield found[value._edge].new
        elif source.own(value) is None:
            yield from _parts(value)

    numbers: dict[Hashable, int] = {}
    path: list[Hashable] = []
    starts: list[int] = []
    in_order = sorted(found.values(), key=lambda each: (_depth(each.view), _position(each)))
    if len(in_order) == 1:
        yield in_order
        return
    pending: list[tuple[int, Iterator[Value]]] = [(-1, (e.view.value(e.name) for e in in_order))]
    while pending:
        number, following = pending[-1]
        for value in following:
            value = source.latest(value)
            seen = numbers.get(value._edge)
            if seen is None:
                numbers[value._edge] = len(path)
                pending.append((len(path), needs(value)))
                starts.append(len(path))
                path.append(value._edge)
                break
            while 0 <= seen < starts[-1] if starts else False:
                starts.pop()
        else:
            pending.pop()
            if starts and starts[-1] == number:
                group = path[starts.pop() :]
                del path[number:]
                numbers.update(dict.fromkeys(group, -1))
                yield [found[edge] for edge in group if edge in found]


def _parts(value: Value) -> Iterator[Value]:
    """What a value that is not in the graph is directly built on."""
    if isinstance(value, Output):
        yield value._op
    elif isinstance(value, Op):
        yield from (each for each in value._loaded() if each is not None)
        for body in (each for bodies in value._bodies.values() for each in bodies):
            if isinstance(body, Traced):
                yield from body.outputs
            elif isinstance(body, View):
                yield from map(body.value, body.scope.free)


def _depth(view: View) -> int:
    return 0 if view.outer is None else 1 + _depth(view.outer)


def _position(replacement: Replacement) -> int:
    return replacement.view.scope.producers.get(replacement.name, -1)


def _write(edit: Edit, replacement: Replacement) -> None:
    view, name, new = replacement[:3]
    writer, draft = edit.draft_of(view)
    scope, position = view.scope, _position(replacement)
    draft.anchor = max(draft.anchor, position)
    if type(new) is Const and new._view is None and name in scope.weights and draft.parent:
        writer.add_constant(new, draft, here=True)
    key = writer.place(new, draft)
    if name in scope.outputs:
        is_outermost = draft.parent is None and not draft.in_function
        can_take = key in draft.makers or (is_outermost and key in draft.weights)
        if not can_take or draft.claims.get(key, name) != name:
            key = writer.place(identity(new, draft), draft)
        draft.claims[key] = name
    draft.redirects[name] = key
    draft.is_disordered |= draft.position(key) > position
    if key in draft.makers and type_of(new) is None and (known := view.type_of(name)):
        draft.infos[key] = ValueInfoProto(type=proto_of(known))


def _mark_stale(edit: Edit, replacements: Sequence[Replacement]) -> None:
    source = edit.source
    seeds: dict[Scope, dict[str, int]] = {}
    if not any(each.level for each in replacements):
        return
    for each in replacements:
        seeds.setdefault(each.view.scope, {})[each.name] = each.level

    if all(each.level <= VALUES for each in replacements):
        views = {each.view.scope: each.view for each in replacements}
        if not any(decides_shapes(view, seeds[scope]) for scope, view in views.items()):
            return

    def spread() -> Mapping[Scope, Mapping[str, int]]:
        result = Spread(seeds, source.functions)
        for view in source.views():
            result.through(view, {})
        return result.levels

    def level(value: Value) -> int:
        view = value._view if isinstance(value._view, View) else source.view
        return levels.get(view.scope, {}).get(value._name or "", 0)

    levels = spread()
    worst = max(max(each.values(), default=0) for each in levels.values())
    if worst <= VALUES:
        return
    # A replacement may be built on something that another has changed.
    for each in replacements:
        if max(map(level, each.leaves), default=0) > levels[each.view.scope][each.name]:
            for other in replacements:
                seeds[other.view.scope][other.name] = worst
            levels = spread()
            break
    for draft in edit.all_drafts():
        loosen_new(draft, worst)
        draft.stale = {name: n for name, n in levels.get(draft.scope, {}).items() if n > VALUES}


def rewrite(source: Source, rules: Sequence[Callable[[Op], Any]], keep_shapes: bool) -> Source:
    for rule in rules:
        if not callable(rule):
            raise wrong_type("rewrite", "functions, each as an argument of its own", rule)
    rewriting = _Rewriting(rules, keep_shapes)

    def change(edit: Edit) -> None:
        for each in rewriting.found:
            _write(edit, each)
        _mark_stale(edit, rewriting.found)

    try:
        for own in source.views():
            view = View(own.scope, own.imports, own.outer)
            view.key, view.call, view.symbols = own.key, own.call, own.symbols
            view.bound = dict(own.bound)
            rewriting.visit(view, HOME.get() if own is source.view else view.key)
        return edited(source, change) if rewriting.found else source
    finally:
        # Each view and its values hold one another.
        for view in rewriting.views:
            view.bound, view.inner = (
                dict(source.bound) if view.scope is source.view.scope else {},
                None,
            )


class _Rewriting:
    def __init__(self, rules: Sequence[Callable[[Op], Any]], keep_shapes: bool) -> None:
        self._rules = rules
        self._earlier: set[Hashable] = set()
        self._comparison = Comparison(partial(_unless_new, self._earlier), keep_shapes)
        self.views: list[View] = []
        self.found: list[Replacement] = []

    def visit(self, view: View, home: Hashable) -> None:
        scope, rules, at = view.scope, self._rules, view.at
        self.views.append(view)
        view.inner = {}
        with making_in(home):
            for index in scope.order:
                if type(op := at(index)) is Const:
                    continue
                if index in scope.bodies:
                    for _, body in scope.bodies[index]:
                        inner = view.inner[body] = view.body(body)
                        self.visit(inner, inner.key)
                for rule in rules:
                    try:
                        result = rule(op)
                        if result is not None and result is not op:
                            self._record(view, op, result)
                            break
                    except Exception as error:
                        label = getattr(rule, "__name__", rule)
                        error.add_note(
                            f"in the rule {label}, at {describe_node(scope.nodes[index])}"
                        )
                        raise

    def _record(self, view: View, op: Op, result: Any) -> None:
        for old, given in zip(
            outputs := op.outputs, _one_each(view, op, outputs, result), strict=False
        ):
            name = old._name
            if given is None or name is None:
                continue
            if not isinstance(given, Value | TensorProto) and not hasattr(given, "dtype"):
                expected = "None, a value, or a list with one for each output"
                raise TypeError(
                    f"a rule must return {expected}, not {type(given).__name__}, for {describe(op)}"
                )
            new = like(old, given, f"the replacement of {describe(old)}")
            if new != old:
                level = self._comparison.level(old, new)
                self.found.append(
                    Replacement(view, name, new, level, self._comparison.leaves.values())
                )
                self._earlier.add(new._edge)
                view.bound[name] = _standing_in(new, old, level)


def _unless_new(earlier: set[Hashable], value: Value) -> Value | None:
    is_new = value._view is None and value._edge not in earlier
    return None if is_new and isinstance(value, Op | Output) else value


def _one_each(view: View, op: Op, outputs: Sequence[Value], result: Any) -> Sequence[Any]:
    if isinstance(result, list | tuple):
        if len(result) == len(outputs):
            return result
        count = len(result)
    elif len(outputs) == 1 or not any(
        view.scope.uses[each._name or ""] for each in outputs[1:] if each._name
    ):
        return [result]
    elif type(result) is type(op) and result._view is None and len(result.outputs) == len(outputs):
        return result.outputs
    else:
        count = 1
    node = describe_node(view.node_at(op._index))
    raise ValueError(
        f"{node} has {len(outputs)} outputs, but the rule gave {count}; None keeps one"
    )


def _standing_in(new: Value, old: Value, level: int) -> Value:
    """A new operator as later rules see it: with what is known of the value that it replaces."""
    if new._view is not None or not isinstance(new, Op):
        return new
    info = info_of(old) if level <= VALUES else None
    if info is None and new._type is not None:
        return new
    twin = object.__new__(type(new))
    for slot in (slot for cls in type(new).__mro__[:-1] for slot in vars(cls)["__slots__"]):
        if hasattr(new, slot):
            setattr(twin, slot, getattr(new, slot))
    twin._info, twin._type = info, new._type or type_of(old)
    return twin
