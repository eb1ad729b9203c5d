"""The errors, and the limits that protobuf sets on a message."""

import reprlib

from google.protobuf import message as upb

MAX_BYTES = 2**31 - 1
MAX_DEPTH = 100
TOO_DEEP = f"nested more than {MAX_DEPTH} deep"

CONVERTERS: dict[str, str] = {}
"""For a generated module, what to call to get protobuf's messages, if not just `to_pb`."""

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


class DecodeError(ValueError):
    """The input is not a valid message."""


class EncodeError(ValueError):
    """The message cannot be written in a form that protobuf could read back."""


def check_size(label: str, size: int) -> None:
    if size > MAX_BYTES:
        raise DecodeError(f"{label}: {size:,} bytes is over protobuf's limit of 2 GiB")


def too_deep(label: str) -> EncodeError:
    return EncodeError(f"{label} is {TOO_DEEP}, which protobuf cannot read back")


def wrong_type(label: str, expected: str, value: object) -> TypeError:
    """The error for an argument of the wrong class. `label` names what it was given to."""
    got = "None" if value is None else type(value).__qualname__
    if isinstance(value, upb.Message):
        got = f"protobuf's mutable {got}; convert it with {got}.from_pb()"
    elif type(value) in (str, bytes, int, float, bool):
        got += f" {reprlib.repr(value)}"
    return TypeError(f"{label} takes {expected}, not {got}")


def no_attribute(message: object, name: str) -> AttributeError:
    """The error for an attribute that does not exist, with our spelling if it is protobuf's."""
    text = f"{type(message).__qualname__!r} object has no attribute {name!r}"
    if name in _SPELLINGS:
        converter = CONVERTERS.get(type(message).__module__, "to_pb(cls)")
        text += f"; it is not one of protobuf's mutable messages, so use {_SPELLINGS[name]},"
        text += f" or {converter} for a library that takes those"
    return AttributeError(text, name=name, obj=message)
