"""Tensors whose data is in another file.

`load` attaches the file to a tensor's `location` entry. It goes wherever that entry goes, so the
tensor keeps its data when it is edited, moved to another model or pickled.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

import typedpb
from onnx_messages.onnx import ModelProto, StringStringEntryProto, TensorProto

from .datafile import DataFile, Reader
from .elements import ELEMENTS, describe, raw_size, wrong_size
from .staging import is_staged, locked

_BLOCK = 8 << 20
_PLACEMENT_KEYS = ("location", "offset", "length", "checksum", "basepath")
_NO_DATA = dict.fromkeys(["raw_data", *(element.field for element in ELEMENTS.values())])


def is_external(tensor: TensorProto) -> bool:
    return tensor.data_location == TensorProto.DataLocation.EXTERNAL


def map_external(model: ModelProto, function: Callable[[TensorProto], TensorProto]) -> ModelProto:
    """Apply `function` to each external tensor, without reading the parts that have none."""
    return typedpb.transform(
        model,
        TensorProto,
        lambda tensor: function(tensor) if is_external(tensor) else tensor,
        containing=StringStringEntryProto(key="location").to_bytes(),
    )


def regions(model: ModelProto) -> list[Region]:
    """Where each external tensor's data is."""
    found = []

    def note(tensor: TensorProto) -> TensorProto:
        found.append(region_of(tensor))
        return tensor

    map_external(model, note)
    return found


def read_in(model: ModelProto) -> ModelProto:
    """The model with its external data in `raw_data`."""
    return map_external(model, lambda tensor: inlined(tensor, region_of(tensor).read_bytes()))


def bind(model: ModelProto, folder: str) -> ModelProto:
    """Tie each external tensor to its file in `folder`, as that is now."""

    @cache
    def find(location: str) -> DataFile:
        if is_staged(location):
            # Unless it was killed, the `save` that wrote this model is about to replace it.
            with locked(folder):
                pass
        return DataFile.find(folder, location)

    def bind_tensor(tensor: TensorProto) -> TensorProto:
        return tensor.with_external_data(
            [
                typedpb.attach(entry, find(entry.value)) if entry.key == "location" else entry
                for entry in tensor.external_data
            ]
        )

    return map_external(model, bind_tensor)


class Region(NamedTuple):
    """Where one tensor's bytes are."""

    file: DataFile
    offset: int
    size: int
    reader: str

    def read(self, allocate: Callable[[int], memoryview]) -> memoryview:
        """`allocate` is called only once the data is known to be there."""
        with self._opened() as file:
            buffer = allocate(self.size)
            self._fill(file, buffer)
        return buffer

    def read_bytes(self) -> bytes:
        with self._opened() as file:
            data = file.read(self.size)
            if len(data) < self.size:
                raise self._too_short(file.tell())
        return data

    def blocks(self) -> Iterator[memoryview]:
        """The data in pieces, each valid until the next is asked for."""
        buffer = memoryview(bytearray(min(self.size, _BLOCK)))
        for start in range(0, self.size, _BLOCK):
            block = buffer[: self.size - start]
            with self._opened() as file:
                file.seek(self.offset + start)
                self._fill(file, block)
            yield block

    @contextmanager
    def _opened(self) -> Iterator[Reader]:
        with self.file.open(self.reader) as file:
            if (size := file.seek(0, os.SEEK_END)) < self.offset + self.size:
                raise self._too_short(size)
            file.seek(self.offset)
            yield file

    def _fill(self, file: Reader, buffer: memoryview) -> None:
        if file.readinto(buffer) < len(buffer):
            raise self._too_short(file.tell())

    def _too_short(self, size: int) -> ValueError:
        return ValueError(
            f"{self.file.path} is too short: it has {size:,} bytes, and {self.reader} ends at"
            f" {self.offset + self.size:,}"
        )


def region_of(tensor: TensorProto) -> Region:
    reader = describe(tensor)
    if tensor.data_type == TensorProto.DataType.STRING:
        raise ValueError(f"{reader} holds strings, which cannot be external")
    entries = {entry.key: entry for entry in tensor.external_data}
    if "location" not in entries:
        raise ValueError(f"{reader} is external, but has no location")
    location = entries["location"].value
    file = typedpb.attachment(entries["location"])
    if not isinstance(file, DataFile):
        raise ValueError(
            f"{reader} keeps its data in {location!r}, in a folder that is unknown;"
            " open the model with load(path)"
        )
    if file.location != location:
        file = DataFile.find(file.folder, location)

    offset, length = (_number(entries.get(key), reader) for key in ("offset", "length"))
    # A type from a newer ONNX can still be carried, if its length is given.
    size = length if length and tensor.data_type not in ELEMENTS else raw_size(tensor)
    if length not in (0, size):
        raise wrong_size(tensor, length, size, "bytes of external data")
    return Region(file, offset, size, reader)


def _number(entry: StringStringEntryProto | None, reader: str) -> int:
    text = entry.value.strip() if entry else ""
    if entry and text and not (text.isascii() and text.isdigit() and len(text) < 20):
        raise ValueError(f"{reader} has the external {entry.key} {text!r}, which is not a size")
    return int(text or 0)


def inlined(tensor: TensorProto, data: bytes | None) -> TensorProto:
    """The tensor with `data` as its only data."""
    return tensor.copy(**_NO_DATA, external_data=None, data_location=None).copy(raw_data=data)


def placed(tensor: TensorProto, location: str, offset: int, size: int) -> TensorProto:
    """The tensor with its data at this place, and nowhere else."""
    place = {"location": location, "offset": str(offset), "length": str(size)}
    entries = [StringStringEntryProto(key=key, value=value) for key, value in place.items()]
    entries += [entry for entry in tensor.external_data if entry.key not in _PLACEMENT_KEYS]
    where = TensorProto.DataLocation.EXTERNAL
    return tensor.copy(**_NO_DATA, external_data=entries, data_location=where)
