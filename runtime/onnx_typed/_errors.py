"""The error for an argument of the wrong class."""

from google.protobuf.message import Message


def not_ours(function: str, expected: str, value: object) -> TypeError:
    got = type(value).__qualname__
    if isinstance(value, Message):
        got = f"the mutable {got} of onnx or protobuf; convert it with {got}.from_pb()"
    return TypeError(f"{function} takes {expected}, not {got}")
