"""To and from protobuf's own mutable messages, of any descriptor pool."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from itertools import compress
from operator import attrgetter, methodcaller
from typing import Any

from google.protobuf import message as upb

from .decoding import decode_buffer
from .encoding import encode_readable
from .errors import MAX_DEPTH, DecodeError, EncodeError
from .rope import flatten
from .state import S, State


def to_pb(message: State, cls: Any = None) -> upb.Message:
    if cls is None:
        cls = message._schema.full
    else:
        is_class = isinstance(cls, type) and issubclass(cls, upb.Message)
        _require_same_type(type(message), "to_pb", cls if is_class else None)
    pb: upb.Message = cls.FromString(flatten(encode_readable(message)))
    return pb


def from_pb(cls: type[S], pb: Any) -> S:
    _require_same_type(cls, "from_pb", pb if isinstance(pb, upb.Message) else None)
    # upb's writer recurses without a limit, and a deep enough message overflows the C stack.
    if _is_too_deep(pb):
        raise DecodeError(f"the {cls.__qualname__} is nested more than {MAX_DEPTH} deep")
    try:
        return decode_buffer(cls, type(pb).SerializePartialToString(pb))
    except upb.EncodeError:
        raise EncodeError(f"the {cls.__qualname__} is over protobuf's limit of 2 GiB") from None


def _require_same_type(cls: type[State], method: str, pb: Any) -> None:
    expected = cls._schema.descriptor.full_name
    given = pb.DESCRIPTOR.full_name if pb is not None else "something else"
    if given != expected:
        raise TypeError(f"{cls.__qualname__}.{method} takes protobuf's {expected}, not {given}")


def _is_too_deep(pb: Any) -> bool:
    level: dict[Any, list[Any]] = {pb.DESCRIPTOR: [pb]}
    for _ in range(MAX_DEPTH + 1):
        below: dict[Any, list[Any]] = defaultdict(list)
        for descriptor, parents in level.items():
            for field in _recursive_fields(descriptor):
                if children := _children(field, parents):
                    below[children[0].DESCRIPTOR] += children
        if not below:
            return False
        level = below
    return True


def _children(field: Any, parents: list[Any]) -> list[Any]:
    if field.is_extension:
        parents = [p for p in parents if field.is_repeated or p.HasExtension(field)]
        values: Any = [parent.Extensions[field] for parent in parents]
    elif field.is_repeated:
        values = filter(None, map(attrgetter(field.name), parents))
    else:
        present = compress(parents, map(methodcaller("HasField", field.name), parents))
        values = map(attrgetter(field.name), present)
    if not field.is_repeated:
        return list(values)
    is_map = field.message_type.GetOptions().map_entry
    return [child for value in values for child in (value.values() if is_map else value[:])]


def _message_fields(descriptor: Any) -> list[Any]:
    extensions = descriptor.file.pool.FindAllExtensions(descriptor)
    return [field for field in (*descriptor.fields, *extensions) if field.message_type]


@lru_cache(maxsize=1024)
def _recursive_fields(descriptor: Any) -> list[Any]:
    """The fields through which a message can be nested without end."""
    return [field for field in _message_fields(descriptor) if _has_cycle(field.message_type)]


@lru_cache(maxsize=1024)
def _has_cycle(descriptor: Any) -> bool:
    level = {descriptor}
    for _ in range(MAX_DEPTH):
        if not (level := {f.message_type for each in level for f in _message_fields(each)}):
            return False
    return True
