"""The contents of a file, kept readable after another takes its name."""

import io
import os
import weakref
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_CAN_REPLACE_OPEN_FILES = os.name != "nt"
_READ_AT_ONCE = 1 << 20


class Replaced:
    """An open descriptor; on Windows, where that would block the replacing, a private copy."""

    def __init__(self, path: str) -> None:
        self._file: io.FileIO | str
        if _CAN_REPLACE_OPEN_FILES:
            self._file = io.FileIO(path)
        else:
            import shutil
            import tempfile

            self._folder = tempfile.TemporaryDirectory()
            weakref.finalize(self, self._folder.cleanup)
            self._file = shutil.copyfile(path, os.path.join(self._folder.name, "data"))
        self._written = self._last_written()

    def __del__(self) -> None:
        # Not `weakref.finalize`, which would keep the file open for good if it were interrupted.
        if isinstance(file := getattr(self, "_file", None), io.FileIO):
            file.close()

    def _last_written(self) -> tuple[int, int]:
        status = os.stat(self._file if isinstance(self._file, str) else self._file.fileno())
        return status.st_size, status.st_mtime_ns

    def is_unchanged(self) -> bool:
        return self._last_written() == self._written

    def open(self) -> io.BufferedReader:
        if isinstance(self._file, str):
            return open(self._file, "rb")
        return io.BufferedReader(_Cursor(self._file.fileno()))


class _Cursor(io.RawIOBase):
    """A reader with its own position, as threads and forked processes share the descriptor's."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._position = 0

    def readable(self) -> bool:
        return True

    seekable = readable

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        if whence == os.SEEK_CUR:
            offset += self._position
        elif whence == os.SEEK_END:
            offset += os.fstat(self._descriptor).st_size
        self._position = offset
        return self._position

    def readinto(self, buffer: "WriteableBuffer") -> int:
        target = memoryview(buffer)
        data = os.pread(self._descriptor, min(len(target), _READ_AT_ONCE), self._position)
        target[: len(data)] = data
        self._position += len(data)
        return len(data)
