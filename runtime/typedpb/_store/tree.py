"""Operations on a message and all that it holds."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from operator import is_
from typing import TypeAlias, TypeVar, cast

from .._schema.fields import Child, Children, Holder, Map
from .._schema.schema import Schema
from .._wire.canonical import without_unknown
from ..errors import MAX_DEPTH, too_deep, wrong_type
from ..maps import FrozenMap
from .editing import derive, with_unknown_fields
from .reading import has, held
from .state import Edits, S, Stored, base_bytes, layers, rebased

T = TypeVar("T", bound=Stored)
Visit: TypeAlias = Callable[[Stored], Stored]
Shortcut: TypeAlias = Callable[[Children, bytes], bytes | None]
"""Gives the new records of a whole run from its old ones, or None to visit each message."""


@cache
def _routes(schema: Schema, target: Schema) -> list[Holder]:
    """The fields through which a `target` can be reached. Those that can nest further come last."""

    def can_hold(field: Holder, cls: type) -> bool:
        return cls in schema.holders[field]._schema.reachable

    routes = [field for field in schema.holders if can_hold(field, target.cls)]
    return sorted(routes, key=lambda field: can_hold(field, schema.cls))


def _check_call(function: str, message: object, cls: object) -> None:
    if not isinstance(message, Stored):
        raise wrong_type(function, "a message", message)
    if not (isinstance(cls, type) and issubclass(cls, Stored)):
        raise TypeError(f"{function} takes a generated message class, not {cls!r}")


def find(message: Stored, cls: type[T]) -> Iterator[T]:
    """Every `cls` in `message`, at any depth, each followed by those inside it."""
    _check_call("find", message, cls)
    return _find([iter([message])], cls)


def _find(pending: list[Iterator[Stored]], cls: type[T]) -> Iterator[T]:
    """Depth first, without recursion: `pending` has an iterator for each level that is open."""
    while pending:
        for message in pending[-1]:
            if type(message) is cls:
                yield message
            inner: list[Stored] = []
            edits = message._edits  # Only an edit can set a field to the default instance.
            for field in _routes(message._schema, cls._schema):
                value = getattr(message, field.name)
                if value is field.default and not (edits and edits.get(field.name) is value):
                    continue
                if type(field) is Map:
                    inner += value.values()
                elif field.repeated:
                    inner += value
                else:
                    inner.append(value)
            if inner:
                pending.append(iter(inner))
                break
        else:
            pending.pop()


def transform(message: S, cls: type[T], function: Callable[[T], T]) -> S:
    """Apply `function` to every `cls` in `message`, innermost first. What it keeps stays shared."""
    return transform_containing(message, cls, function, b"")


def transform_containing(message: S, cls: type[T], function: Callable[[T], T], clue: bytes) -> S:
    """`transform`, but it may pass over a message in memory whose bytes lack `clue`, unread."""
    _check_call("transform", message, cls)
    return _transform(cls, function, clue, 0, message)


def _transform(cls: type[S], function: Callable[[S], S], clue: bytes, depth: int, message: T) -> T:
    _require_depth(message, depth)
    edits = message._edits or ()
    has_clue = clue in base_bytes(message)
    if not has_clue and not edits:
        return message
    fields = _routes(message._schema, cls._schema)
    if fields and not has_clue:
        fields = [field for field in fields if field.name in edits]
    if fields:
        visit = partial(_transform, cls, function, clue, depth + 1)
        message = _map_fields(message, fields, visit, lambda _, run: None if clue in run else run)
    if type(message) is not cls:
        return message
    result = function(cast(S, message))
    if type(result) is not cls:
        raise TypeError(f"the function gave {type(result).__qualname__} for {cls.__qualname__}")
    return cast(T, result)


def discard_unknown(message: S, depth: int = 0) -> S:
    _require_depth(message, depth)
    schema = message._schema
    _, edits = layers(message)
    stripped = without_unknown(schema.descriptor, base_bytes(message))
    if stripped is None:
        # It is too deep for upb, so this strips one level and visits all that it holds.
        message = with_unknown_fields(message, {})
        fields = list(schema.holders)
    else:
        message = rebased(message, stripped)
        fields = [field for field in schema.holders if field.name in edits]
    visit = partial(discard_unknown, depth=depth + 1)
    return _map_fields(message, fields, visit, lambda field, run: without_unknown(field.owner, run))


def _require_depth(message: Stored, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise too_deep(message._schema.label)


def _map_fields(message: S, fields: list[Holder], function: Visit, shortcut: Shortcut) -> S:
    """Map `function` over the messages in `fields`. `shortcut` may answer for many at once."""
    changes: Edits = {}
    for field in filter(partial(has, message), fields):
        old = held(message, field)
        if isinstance(field, Children):
            new = old.mapped(function, partial(shortcut, field))
        elif isinstance(field, Child):
            new = function(old)
        else:
            new = _map_values(old, function)
        if new is not old:
            changes[field.name] = new
    return derive(message, changes) if changes else message


def _map_values(entries: FrozenMap[object, Stored], function: Visit) -> FrozenMap[object, Stored]:
    """The very same map, if `function` changes none of its values."""
    values = list(map(function, entries.values()))
    if all(map(is_, values, entries.values())):
        return entries
    return FrozenMap(dict(zip(entries, values, strict=True)))


def require_complete(message: S, error: type[Exception]) -> S:
    if message._schema.can_be_incomplete:
        missing = ", ".join(missing_required(message))
        if missing:
            raise error(f"{message._schema.label} lacks required fields: {missing}")
    return message


def missing_required(message: Stored, path: str = "", depth: int = 0) -> Iterator[str]:
    """The path of each required field that is not set."""
    _require_depth(message, depth)
    schema = message._schema
    if not schema.can_be_incomplete:
        return
    for field in schema.fields:
        if not has(message, field):
            if field.descriptor.is_required:
                yield path + field.name
        elif field in schema.holders and schema.holders[field]._schema.can_be_incomplete:
            value = getattr(message, field.name)
            if isinstance(field, Child):
                yield from missing_required(value, f"{path}{field.name}.", depth + 1)
                continue
            children = value.items() if isinstance(field, Map) else enumerate(value)
            for key, child in children:
                yield from missing_required(child, f"{path}{field.name}[{key!r}].", depth + 1)
