"""The contents of a file, kept readable after another takes its name."""

from __future__ import annotations

import io
import os
import weakref
from typing import Any, TypeAlias

Stamp: TypeAlias = tuple[int, int, int]

_CAN_REPLACE_OPEN_FILES = os.name != "nt"


def stamp_of(file: str | int) -> Stamp:
    """Differs for another file, and for this one once it has been written to."""
    status = os.stat(file)
    return status.st_ino, status.st_size, status.st_mtime_ns


class Replaced:
    """An open descriptor; on Windows, where that would block the replacing, a private copy."""

    def __init__(self, path: str) -> None:
        self._file: str | int
        if _CAN_REPLACE_OPEN_FILES:
            self._file = os.open(path, os.O_RDONLY)
            weakref.finalize(self, os.close, self._file)
        else:
            import shutil
            import tempfile

            self._folder = tempfile.TemporaryDirectory()
            weakref.finalize(self, self._folder.cleanup)
            self._file = shutil.copyfile(path, os.path.join(self._folder.name, "data"))
        self._stamp = stamp_of(self._file)

    def is_unchanged(self) -> bool:
        return stamp_of(self._file) == self._stamp

    def open(self) -> io.BufferedIOBase:
        if isinstance(self._file, str):
            return open(self._file, "rb")
        return io.BufferedReader(_Cursor(self._file))


class _Cursor(io.RawIOBase):
    """Has a position of its own: threads and forked processes share the descriptor's."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = offset + (0, self._position, os.stat(self._descriptor).st_size)[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        data = os.pread(self._descriptor, min(len(buffer), 1 << 20), self._position)
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)
