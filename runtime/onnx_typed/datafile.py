"""Opens the pickles of version 0.1, where a data file stood beside a tensor's reference to it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, cast

from onnx_messages.onnx import TensorProto
from typedpb import Lens, Message, Mutation, Payload

from ._files.binding import bind_tensor
from ._files.regions import DataFile, Region, Stamp
from ._references import Reference


class _Attachment:
    def __init__(self, file: DataFile, contents: bytes | None) -> None:
        self._file = file
        self._contents = contents

    def migrate(self, message: Message, path: Sequence[tuple[int, int | None]]) -> Message:
        """`path` leads to a tensor's `location` entry, by field numbers with their indices."""
        if isinstance(message, TensorProto):
            return bind_tensor(message, self._find)
        if not path:
            return message
        (number, index), *rest = path

        def step(lens: object) -> Mutation:
            place = getattr(lens, message.descriptor().fields_by_number[number].name)
            lens = place if index is None else place[index]
            return cast(Lens[Message, Message], lens).modify(lambda part: self.migrate(part, rest))

        return cast(Message, cast(Any, message).update(step))

    def _find(self, reference: Reference, reader: str) -> Payload:
        file, (location, offset, size) = self._file, reference
        if location != file.location:
            file = DataFile.find(file.folder, file.store, location)
        elif self._contents is not None and offset + size <= len(self._contents):
            return Payload.of(self._contents[offset : offset + size])
        return Region(file, offset, size, reader)


def restore(
    folder: str, location: str, stamp: Stamp | None, contents: bytes | None = None
) -> object:
    """Stored pickles name this function, so its place and arguments are fixed."""
    return _Attachment(DataFile(folder, folder, location, stamp), contents)
