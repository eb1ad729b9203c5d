"""Opens the pickles of version 0.1, where a data file stood beside a tensor's reference to it."""

from __future__ import annotations

from onnx_messages.onnx import TensorProto
from typedpb import Payload

from ._files.binding import bind_tensor
from ._files.datafile import DataFile, Region, Stamp
from ._references import Reference


class _Attachment:
    def __init__(self, file: DataFile, contents: bytes | None) -> None:
        self._file = file
        self._contents = contents

    def migrate(self, holder: object) -> object:
        return bind_tensor(holder, self._find) if isinstance(holder, TensorProto) else holder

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
