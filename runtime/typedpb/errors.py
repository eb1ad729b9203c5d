"""The two errors of the wire, and the limits that protobuf sets on it."""

MAX_BYTES = 2**31 - 1
MAX_DEPTH = 100


class DecodeError(ValueError):
    """The input is not a valid message."""


class EncodeError(ValueError):
    """The message cannot be written in a form that protobuf could read back."""
