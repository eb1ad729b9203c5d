"""To and from protobuf's own mutable messages, of any descriptor pool."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import Any, cast

from google.protobuf import message as upb
from google.protobuf.descriptor import Descriptor, FieldDescriptor

from .._store.parsing import parse_buffer
from .._store.state import S, Stored
from .._store.writing import encode
from .._wire.rope import flatten
from ..errors import MAX_DEPTH, TOO_DEEP, DecodeError, EncodeError


def to_pb(message: Stored, cls: Any) -> upb.Message:
    if cls is None:
        cls = message._schema.full
    _require_same_type(type(message), "to_pb", cls)
    return cast(upb.Message, cls.FromString(flatten(encode(message, readable=True))))


def from_pb(cls: type[S], pb: upb.Message) -> S:
    _require_same_type(cls, "from_pb", type(pb))
    # upb's writer recurses without a limit, and a deep enough message overflows the C stack.
    if _is_too_deep(pb):
        raise DecodeError(f"the {cls.__qualname__} is {TOO_DEEP}")
    try:
        return parse_buffer(cls, type(pb).SerializePartialToString(pb))
    except upb.EncodeError:
        raise EncodeError(f"the {cls.__qualname__} is over protobuf's limit of 2 GiB") from None


def _require_same_type(cls: type[Stored], method: str, other: object) -> None:
    expected = cls._schema.descriptor.full_name
    given = "something else"
    if isinstance(other, type) and issubclass(other, upb.Message):
        given = other.DESCRIPTOR.full_name
    if given != expected:
        raise TypeError(f"{cls.__qualname__}.{method} takes protobuf's {expected}, not {given}")


def _is_too_deep(pb: upb.Message) -> bool:
    level: dict[Any, list[upb.Message]] = {pb.DESCRIPTOR: [pb]}
    for _ in range(MAX_DEPTH + 1):
        below: dict[object, list[upb.Message]] = defaultdict(list)
        for descriptor, parents in level.items():
            for field in _message_fields(descriptor):
                if _can_recurse(field.message_type) and (children := _children(field, parents)):
                    below[children[0].DESCRIPTOR] += children
        if not below:
            return False
        level = below
    return True


def _children(field: FieldDescriptor, parents: list[Any]) -> list[upb.Message]:
    """The messages that all the parents have in this field."""
    if not field.is_repeated:
        if field.is_extension:
            return [parent.Extensions[field] for parent in parents if parent.HasExtension(field)]
        return [getattr(parent, field.name) for parent in parents if parent.HasField(field.name)]
    containers: Iterable[Any]
    if field.is_extension:
        containers = [parent.Extensions[field] for parent in parents]
    else:
        containers = filter(None, map(attrgetter(field.name), parents))
    if field.message_type and field.message_type.GetOptions().map_entry:
        return [child for container in containers for child in container.values()]
    return [child for container in containers for child in container[:]]


@lru_cache(maxsize=1024)
def _message_fields(descriptor: Descriptor) -> list[Any]:
    extensions = descriptor.file.pool.FindAllExtensions(descriptor)
    return [field for field in (*descriptor.fields, *extensions) if field.message_type]


@lru_cache(maxsize=1024)
def _can_recurse(descriptor: Descriptor) -> bool:
    """Whether messages can be nested in it without end."""
    level = {descriptor}
    for _ in range(MAX_DEPTH):
        level = {field.message_type for each in level for field in _message_fields(each)}
    return bool(level)
