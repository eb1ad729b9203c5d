"""How a model file says that a tensor's data is in another file.

A loaded model has no such references: `load` turns each into `raw_data`, and `save` turns it back.
"""

from __future__ import annotations

import reprlib
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from onnx_messages.onnx import StringStringEntryProto, TensorProto
from typedpb import Message, Payload
from typedpb.extending import transform_containing

from .elements import ELEMENTS, describe, raw_size, wrong_size

M = TypeVar("M", bound=Message)

_DATA_FIELDS = ("raw_data", "external_data", "data_location", *{e.field for e in ELEMENTS.values()})
_NO_DATA = dict.fromkeys(_DATA_FIELDS)


class Reference(NamedTuple):
    location: str
    offset: int
    size: int


def has_reference(tensor: TensorProto) -> bool:
    return tensor.data_location == TensorProto.DataLocation.EXTERNAL


def reference_of(tensor: TensorProto) -> Reference:
    """ValueError if it makes no sense."""
    label = describe(tensor)
    if tensor.data_type == TensorProto.DataType.STRING:
        raise ValueError(f"{label} holds strings, which cannot be external")
    entries = {entry.key: entry.value for entry in tensor.external_data}
    if "location" not in entries:
        raise ValueError(f"{label} is external, but has no location")
    offset, length = (_number(entries.get(key, ""), key, label) for key in ("offset", "length"))
    # A type from a newer ONNX can still be carried, if its length is given.
    size = length if length and tensor.data_type not in ELEMENTS else raw_size(tensor)
    if length not in (0, size):
        raise wrong_size(tensor, length, size, "bytes of external data")
    return Reference(entries["location"], offset, size)


def _number(text: str, key: str, label: str) -> int:
    text = text.strip()
    if text and not (text.isascii() and text.isdigit() and len(text) < 20):
        raise ValueError(
            f"{label} has the external {key} {reprlib.repr(text)}, which is not a size"
        )
    return int(text or 0)


def refuse_reference(tensor: TensorProto) -> None:
    """Raise if the tensor still refers to a file, with the reason why `load` did not read it."""
    if has_reference(tensor):
        raise ValueError(
            f"{describe(tensor)} keeps its data in {reprlib.repr(reference_of(tensor).location)},"
            " in a folder that is unknown; open the model with load(path)"
        )


def with_data(tensor: TensorProto, data: bytes | Payload | None) -> TensorProto:
    """The tensor with `data` as its only data."""
    return tensor.copy(**_NO_DATA).copy(raw_data=data)


def spells_out_default(tensor: TensorProto) -> bool:
    """Whether a tensor with a reference had `data_location=DEFAULT` set, as `onnx.load` leaves it.

    It must come back so to be equal. onnxruntime refuses other keys, so their order is the sign.
    """
    return [entry.key for entry in tensor.external_data] == ["length", "offset", "location"]


def with_reference(tensor: TensorProto, reference: Reference) -> TensorProto:
    """The tensor with its data at this place, and nowhere else."""
    place = list(zip(("location", "offset", "length"), map(str, reference), strict=True))
    if tensor.has_data_location() and (not has_reference(tensor) or spells_out_default(tensor)):
        place.reverse()
    return tensor.copy(**_NO_DATA).copy(
        external_data=[StringStringEntryProto(key=key, value=value) for key, value in place],
        data_location=TensorProto.DataLocation.EXTERNAL,
    )


def map_external(message: M, function: Callable[[TensorProto], TensorProto]) -> M:
    """Apply `function` at least to each tensor that has a reference, or data that is not in memory.

    It passes over most of the others unread.
    """
    clue = StringStringEntryProto(key="location").to_bytes()
    return transform_containing(message, TensorProto, function, clue)


def with_location(message: M, location: str) -> M:
    """The message with each of its references to the same offset in the file `location`."""

    def relocate(tensor: TensorProto) -> TensorProto:
        if not has_reference(tensor):
            return tensor
        return with_reference(tensor, reference_of(tensor)._replace(location=location))

    return map_external(message, relocate)


def unread_payloads(message: Message) -> list[Payload]:
    """The weights that are not in memory. ValueError if a tensor has only a reference."""
    found = []

    def note(tensor: TensorProto) -> TensorProto:
        refuse_reference(tensor)
        if not (payload := tensor.raw_data_payload).is_in_memory:
            found.append(payload)
        return tensor

    map_external(message, note)
    return found
