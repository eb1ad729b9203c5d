"""Operations on a message and all that it holds."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from operator import is_
from typing import Any, TypeVar

from .canonical import without_unknown
from .checks import wrong_type
from .chunks import Chunks, Run
from .editing import derive
from .errors import MAX_DEPTH, EncodeError
from .maps import FrozenMap
from .reading import has, stored
from .schema import Field
from .state import Edits, S, State, base_bytes, edited, layers, parsed
from .unknown import read as read_unknown
from .unknown import replace as replace_unknown

T = TypeVar("T", bound=State)


def transform(
    message: S, cls: type[T], function: Callable[[T], T], *, containing: bytes = b""
) -> S:
    """Apply `function` to every `cls` in `message`, at any depth, innermost first.

    Whatever it returns unchanged stays shared. `containing` promises that only messages whose
    encoding holds those bytes will change, which lets most of a parsed message go unread.
    """

    if not isinstance(message, State):
        raise wrong_type("transform", "a message", message)
    if not (isinstance(cls, type) and issubclass(cls, State)):
        raise TypeError(f"transform takes a generated message class, not {cls!r}")

    result: S = _Transform(cls, function, containing).visit(message, 0)
    return result


class _Transform:
    """Not a closure: one that calls itself is a cycle, which would keep weights alive."""

    def __init__(self, cls: type[State], function: Callable[[Any], Any], containing: bytes) -> None:
        self._cls = cls
        self._function = function
        self._containing = containing

    def visit(self, message: Any, depth: int) -> Any:
        _check_depth(message, depth)
        cls, edits = self._cls, message._edits or ()
        skip_base = self._containing not in base_bytes(message)
        if skip_base and not edits:
            return message
        fields = [
            field
            for field in message._schema.holders
            if (field.name in edits or not skip_base) and cls in field.child._schema.reachable
        ]
        if fields:
            visit = partial(self.visit, depth=depth + 1)
            message = _map_fields(message, fields, visit, self._skip_run)
        if type(message) is not cls:
            return message
        result = self._function(message)
        if type(result) is not cls:
            raise TypeError(f"the function gave {type(result).__qualname__} for {cls.__qualname__}")
        return result

    def _skip_run(self, run: Run) -> Run | None:
        return run if type(run.wire) is bytes and self._containing not in run.wire else None


def discard_unknown(message: S, depth: int = 0) -> S:
    _check_depth(message, depth)
    schema = message._schema
    base, edits = layers(message)
    wire = base_bytes(base)
    fields = [field for field in schema.holders if field.name in edits]
    stripped = without_unknown(schema, wire)
    if stripped is None:
        fields = schema.holders
        if read_unknown(message):
            message = replace_unknown(message, {})
    elif len(stripped) < len(wire):
        base = parsed(type(message), stripped)
        message = edited(base, edits) if edits else base
    if not fields:
        return message
    return _map_fields(message, fields, lambda m: discard_unknown(m, depth + 1), _strip_run)


def _strip_run(run: Run) -> Run | None:
    field = run.parsed_as
    if not field or type(run.wire) is not bytes:
        return None
    stripped = without_unknown(field.parent, run.wire)
    if stripped is None:
        return None
    unchanged = len(stripped) == len(run.wire)
    return run if unchanged else Run.parsed(field, stripped, run.count, run.depth)


def _check_depth(message: State, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise EncodeError(f"{message._schema.label} is nested more than {MAX_DEPTH} deep")


def _map_fields(
    message: S,
    fields: list[Field],
    function: Callable[[Any], Any],
    shortcut: Callable[[Run], Run | None],
) -> S:
    """Map `function` over the messages in `fields`. `shortcut` may answer for a whole run."""

    def map_items(items: Any) -> Any:
        mapped = tuple(map(function, items))
        return items if all(map(is_, mapped, items)) else mapped

    def map_run(run: Run) -> Run:
        if answer := shortcut(run):
            return answer
        items = run.items
        mapped = map_items(items)
        return run if mapped is items else Run(mapped)

    changes: Edits = {}
    for field in fields:
        if not has(message, field):
            continue
        new = old = stored(message, field)
        if type(old) is Chunks:
            runs = list(map(map_run, old.runs))
            new = old if all(map(is_, runs, old.runs)) else Chunks(runs)
        elif field.kind == "map":
            values = old.values()
            if (mapped := map_items(values)) is not values:
                new = FrozenMap(dict(zip(old, mapped, strict=True)))
        else:
            new = map_items(old) if field.repeated else function(old)
        if new is not old:
            changes[field.name] = new
    return derive(message, changes) if changes else message


def children(field: Field, value: Any) -> Iterator[tuple[object, State]]:
    """The messages in a value, with their keys. Runs that are as parsed are passed over."""
    if type(value) is Chunks:
        start = 0
        for run in value.runs:
            if not run.parsed_as:
                yield from enumerate(run.items, start)
            start += run.count
    elif field.kind == "map":
        yield from value.items()
    elif field.repeated:
        yield from enumerate(value)
    else:
        yield None, value


def missing_required(message: State, path: str = "", depth: int = 0) -> Iterator[str]:
    """The path of each required field that is not set."""
    schema = message._schema
    if not schema.can_be_incomplete:
        return
    _check_depth(message, depth)
    for field in schema.fields:
        if not has(message, field):
            if field.descriptor.is_required:
                yield path + field.name
        elif field.child and field.child._schema.can_be_incomplete:
            for key, child in children(field, getattr(message, field.name)):
                step = field.name if key is None else f"{field.name}[{key!r}]"
                yield from missing_required(child, f"{path}{step}.", depth + 1)
