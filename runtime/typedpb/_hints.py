"""Errors for attributes that do not exist, which name our spelling of protobuf's."""

from __future__ import annotations

_SPELLINGS = {
    "ByteSize": "serialized_size",
    "ClearField": "clear_...()",
    "CopyFrom": "the message itself, which needs no copying",
    "DESCRIPTOR": "descriptor()",
    "FromString": "parse_from()",
    "HasField": "has_...()",
    "ListFields": "to_dict()",
    "MergeFrom": "a + b",
    "ParseFromString": "parse_from()",
    "SerializeToString": "to_bytes()",
    "WhichOneof": "the oneof's own getter",
}

CONVERTERS: dict[str, str] = {}
"""For a generated module, what to call to get protobuf's messages, if not just `to_pb`."""


def no_attribute(message: object, name: str) -> AttributeError:
    text = f"{type(message).__qualname__!r} object has no attribute {name!r}"
    if name in _SPELLINGS:
        converter = CONVERTERS.get(type(message).__module__, "to_pb(cls)")
        text += (
            f"; it is not one of protobuf's mutable messages, so use {_SPELLINGS[name]},"
            f" or {converter} for a library that takes those"
        )
    return AttributeError(text, name=name, obj=message)
