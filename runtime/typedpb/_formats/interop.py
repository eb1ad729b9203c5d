"""To and from protobuf's own mutable messages, of any descriptor pool."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from itertools import compress
from operator import attrgetter, methodcaller
from typing import Any

from google.protobuf import message as upb
from google.protobuf.descriptor import Descriptor, FieldDescriptor

from .._store.parsing import parse_buffer
from .._store.state import S, Stored
from .._store.writing import encode
from .._wire.rope import flatten
from ..errors import MAX_DEPTH, DecodeError, EncodeError


def to_pb(message: Stored, cls: object) -> upb.Message:
    if cls is None:
        cls = message._schema.full
    if not (isinstance(cls, type) and issubclass(cls, upb.Message)):
        raise _other_type(type(message), "to_pb", "something else")
    if cls.DESCRIPTOR.full_name != message._schema.descriptor.full_name:
        raise _other_type(type(message), "to_pb", cls.DESCRIPTOR.full_name)
    return cls.FromString(flatten(encode(message, readable=True)))


def from_pb(cls: type[S], pb: upb.Message) -> S:
    given = pb.DESCRIPTOR.full_name if isinstance(pb, upb.Message) else "something else"
    if given != cls._schema.descriptor.full_name:
        raise _other_type(cls, "from_pb", given)
    # upb's writer recurses without a limit, and a deep enough message overflows the C stack.
    if _is_too_deep(pb):
        raise DecodeError(f"the {cls.__qualname__} is nested more than {MAX_DEPTH} deep")
    try:
        return parse_buffer(cls, type(pb).SerializePartialToString(pb))
    except upb.EncodeError:
        raise EncodeError(f"the {cls.__qualname__} is over protobuf's limit of 2 GiB") from None


def _other_type(cls: type[Stored], method: str, given: str) -> TypeError:
    expected = cls._schema.descriptor.full_name
    return TypeError(f"{cls.__qualname__}.{method} takes protobuf's {expected}, not {given}")


def _is_too_deep(pb: upb.Message) -> bool:
    level: dict[Any, list[upb.Message]] = {pb.DESCRIPTOR: [pb]}
    for _ in range(MAX_DEPTH + 1):
        below: dict[object, list[upb.Message]] = defaultdict(list)
        for descriptor, parents in level.items():
            for field in _recursive_fields(descriptor):
                if children := _children(field, parents):
                    below[children[0].DESCRIPTOR] += children
        if not below:
            return False
        level = below
    return True


def _children(field: FieldDescriptor, parents: list[Any]) -> list[upb.Message]:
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
    is_map = field.message_type and field.message_type.GetOptions().map_entry
    return [child for value in values for child in (value.values() if is_map else value[:])]


def _message_fields(descriptor: Descriptor) -> list[FieldDescriptor]:
    extensions = descriptor.file.pool.FindAllExtensions(descriptor)
    return [field for field in (*descriptor.fields, *extensions) if field.message_type]


@lru_cache(maxsize=1024)
def _recursive_fields(descriptor: Descriptor) -> list[FieldDescriptor]:
    """The fields through which a message can be nested without end."""
    return [field for field in _message_fields(descriptor) if _has_cycle(field.message_type)]


@lru_cache(maxsize=1024)
def _has_cycle(descriptor: Descriptor) -> bool:
    level = {descriptor}
    for _ in range(MAX_DEPTH):
        if not (
            level := {m for each in level for f in _message_fields(each) if (m := f.message_type)}
        ):
            return False
    return True
