"""Errors for attributes that do not exist, which name our spelling of protobuf's."""

from __future__ import annotations

_SPELLINGS = {
    "ByteSize": "serialized_size",
    "ClearField": "clear_...()",
    "CopyFrom": "the message itself, which needs no copying",
    "FromString": "parse_from()",
    "HasField": "has_...()",
    "ListFields": "to_dict()",
    "MergeFrom": "a + b",
    "ParseFromString": "parse_from()",
    "SerializeToString": "to_bytes(), or to_pb(cls) for a function that takes protobuf's classes",
    "WhichOneof": "the oneof's own getter",
}


def no_attribute(message: object, name: str) -> AttributeError:
    text = f"{type(message).__qualname__!r} object has no attribute {name!r}"
    if name in _SPELLINGS:
        text += f"; it is not one of protobuf's mutable messages, so use {_SPELLINGS[name]}"
    return AttributeError(text, name=name, obj=message)
