"""The errors, and the limits that protobuf sets on a message."""

import reprlib

from google.protobuf import message as upb

MAX_BYTES = 2**31 - 1
MAX_DEPTH = 100


class DecodeError(ValueError):
    """The input is not a valid message."""


class EncodeError(ValueError):
    """The message cannot be written in a form that protobuf could read back."""


def too_deep(label: str) -> EncodeError:
    return EncodeError(
        f"{label} is nested more than {MAX_DEPTH} deep, which protobuf cannot read back"
    )


def wrong_type(label: str, expected: str, value: object) -> TypeError:
    """The error for an argument of the wrong class. `label` names what it was given to."""
    cls = type(value)
    got = cls.__qualname__
    if isinstance(value, upb.Message):
        got = f"protobuf's mutable {got}; convert it with {got}.from_pb()"
    elif cls in (str, bytes, int, float, bool):
        got += f" {reprlib.repr(value)}"
    return TypeError(f"{label} takes {expected}, not {'None' if value is None else got}")
