"""Operations on a message and all that it holds."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from operator import is_
from typing import Any, TypeVar

from .._schema.fields import Child, Children, Holder, Map
from .._schema.schema import Schema
from .._wire.canonical import without_unknown
from ..errors import MAX_DEPTH, too_deep, wrong_type
from ..maps import FrozenMap
from .editing import derive, with_unknown_fields
from .reading import has, held
from .state import Edits, S, Stored, base_bytes, layers, rebased

T = TypeVar("T", bound=Stored)


@cache
def _routes(schema: Schema, target: Schema) -> list[Holder]:
    """The fields through which a `target` can be reached. Those that can nest further come last."""
    routes = [
        field for field, child in schema.holders.items() if target.cls in child._schema.reachable
    ]
    return sorted(routes, key=lambda field: schema.cls in schema.holders[field]._schema.reachable)


def _check_call(function: str, message: object, cls: object) -> None:
    if not isinstance(message, Stored):
        raise wrong_type(function, "a message", message)
    if not (isinstance(cls, type) and issubclass(cls, Stored)):
        raise TypeError(f"{function} takes a generated message class, not {cls!r}")


def find(message: Stored, cls: type[T]) -> Iterator[T]:
    """Every `cls` in `message`, at any depth, each followed by those inside it."""
    _check_call("find", message, cls)
    return _find(message, cls)


def _find(root: Stored, cls: type[T]) -> Iterator[T]:
    pending = [iter([root])]
    while pending:
        for message in pending[-1]:
            if type(message) is cls:
                yield message
            inner: list[Stored] = []
            edits = message._edits  # Only an edit can set a field to the default instance.
            for field in _routes(message._schema, cls._schema):
                value = getattr(message, field.name)
                if value is not field.default or (edits and edits.get(field.name) is value):
                    inner += _messages_in(field, value)
            if inner:
                pending.append(iter(inner))
                break
        else:
            pending.pop()


def _messages_in(field: Holder, value: Any) -> Iterable[Stored]:
    found: Iterable[Stored] = value.values() if isinstance(field, Map) else value
    return found if field.repeated else (value,)


def transform(message: S, cls: type[T], function: Callable[[T], T]) -> S:
    """Apply `function` to every `cls` in `message`, at any depth, innermost first.

    Whatever it returns unchanged stays shared.
    """
    return transform_containing(message, cls, function, b"")


def transform_containing(message: S, cls: type[T], function: Callable[[T], T], clue: bytes) -> S:
    """`transform`, but it may pass over any message whose bytes lack `clue`, without reading it.

    It never passes over a message with a payload that is not in memory.
    """
    _check_call("transform", message, cls)
    return _transform(message, cls=cls, function=function, clue=clue, depth=0)


def _transform(
    message: S, *, cls: type[Stored], function: Callable[..., Stored], clue: bytes, depth: int
) -> S:
    _check_depth(message, depth)
    edits = message._edits or ()
    skip_base = clue not in base_bytes(message)
    if skip_base and not edits:
        return message
    if fields := [
        f for f in _routes(message._schema, cls._schema) if f.name in edits or not skip_base
    ]:
        visit = partial(_transform, cls=cls, function=function, clue=clue, depth=depth + 1)
        message = _map_fields(message, fields, visit, lambda _, run: None if clue in run else run)
    if type(message) is not cls:
        return message
    result = function(message)
    if type(result) is not cls:
        raise TypeError(f"the function gave {type(result).__qualname__} for {cls.__qualname__}")
    return result


def discard_unknown(message: S, depth: int = 0) -> S:
    _check_depth(message, depth)
    schema, edits = message._schema, layers(message)[1]
    stripped = without_unknown(schema.descriptor, base_bytes(message))
    message = with_unknown_fields(message, {}) if stripped is None else rebased(message, stripped)
    fields = [field for field in schema.holders if stripped is None or field.name in edits]
    if not fields:
        return message
    return _map_fields(
        message,
        fields,
        partial(discard_unknown, depth=depth + 1),
        lambda field, run: without_unknown(field.owner, run),
    )


def _check_depth(message: Stored, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise too_deep(message._schema.label)


def _map_fields(
    message: S,
    fields: list[Holder],
    function: Callable[[Stored], Stored],
    shortcut: Callable[[Children, bytes], bytes | None],
) -> S:
    """Map `function` over the messages in `fields`. `shortcut` may answer for many at once."""
    changes: Edits = {}
    for field in fields:
        if not has(message, field):
            continue
        new = old = held(message, field)
        match field:
            case Child():
                new = function(old)
            case Children():
                new = old.mapped(function, partial(shortcut, field))
            case Map():
                values = list(map(function, old.values()))
                if not all(map(is_, values, old.values())):
                    new = FrozenMap(dict(zip(old, values, strict=True)))
        if new is not old:
            changes[field.name] = new
    return derive(message, changes) if changes else message


def require_complete(message: S, error: type[Exception]) -> S:
    if message._schema.can_be_incomplete and (missing := list(missing_required(message))):
        raise error(f"{message._schema.label} lacks required fields: {', '.join(missing)}")
    return message


def missing_required(message: Stored, path: str = "", depth: int = 0) -> Iterator[str]:
    """The path of each required field that is not set."""
    schema = message._schema
    if not schema.can_be_incomplete:
        return
    _check_depth(message, depth)
    for field in schema.fields:
        if not has(message, field):
            if field.descriptor.is_required:
                yield path + field.name
        elif field in schema.holders and schema.holders[field]._schema.can_be_incomplete:
            value = getattr(message, field.name)
            if isinstance(field, Child):
                yield from missing_required(value, f"{path}{field.name}.", depth + 1)
                continue
            for key, child in value.items() if isinstance(value, Mapping) else enumerate(value):
                yield from missing_required(child, f"{path}{field.name}[{key!r}].", depth + 1)
