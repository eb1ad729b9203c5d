"""A file of external weights, and the payloads that read from it while it is unchanged."""

import contextlib
import errno
import os
import stat
import weakref
from collections.abc import Hashable
from typing import BinaryIO, Self, TypeAlias

from typedpb import Payload

from .locations import resolve
from .replaced import Replaced

LFS_POINTER = b"version https://git-lfs."
Stamp: TypeAlias = tuple[int, ...]
_live: "weakref.WeakValueDictionary[int, DataFile]" = weakref.WeakValueDictionary()


def stamp_of(status: os.stat_result) -> Stamp:
    """What identifies a file and its version."""
    written = (status.st_ino, status.st_size, status.st_mtime_ns)
    # A copy can restore the time of writing, but not `st_ctime`. On Windows, that never moves.
    return written if os.name == "nt" else (*written, status.st_ctime_ns)


class DataFile:
    """A side file, as it was when its model was loaded. Pickles name this class.

    It holds no file open, so that a model can have any number of them.
    """

    def __init__(self, folder: str, store: str, location: str, stamp: Stamp | None) -> None:
        """`location` is relative to the model's `folder`. `store` is as in `locations.resolve`."""
        self.folder = folder
        self.store = store
        self.location = location
        self.stamp = stamp
        self.replaced: Replaced | None = None  # Once `save` has put another file at the path.
        self._path: str | None = None
        _live[id(self)] = self

    @classmethod
    def find(cls, folder: str, store: str, location: str) -> Self:
        """The file as it is now. What is wrong with it is raised when it is read."""
        file = cls(folder, store, location, None)
        with contextlib.suppress(OSError, ValueError):
            file.stamp = stamp_of(os.stat(file.path))
        return file

    @property
    def path(self) -> str:
        """The real path. ValueError if it is one that the model may not read."""
        if self._path is None:
            self._path = resolve(self.folder, self.store, self.location)
        return self._path

    def is_at(self, status: os.stat_result) -> bool:
        """Whether `status` is of this file, unchanged."""
        # Version 0.1's stamps, in its pickles, are shorter.
        return self.stamp is not None and stamp_of(status)[: len(self.stamp)] == self.stamp

    def read(self, offset: int, size: int, reader: str) -> bytes:
        """`reader` names the tensor, for errors."""
        replaced = self.replaced
        try:
            with replaced.open() if replaced else self._open(reader) as file:
                self._require_unchanged(replaced, file, reader)
                if file.read(len(LFS_POINTER)) == LFS_POINTER:
                    raise self._error(reader, "is a Git LFS pointer; run `git lfs pull`")
                if (end := file.seek(0, os.SEEK_END)) < offset + size:
                    needs = f"it has {end:,} bytes, and the data ends at {offset + size:,}"
                    raise self._error(reader, f"is too short: {needs}")
                file.seek(offset)
                data = file.read(size)
                self._require_unchanged(replaced, file, reader)
                return data
        except (FileNotFoundError, ValueError):
            if self.replaced is replaced:
                raise
        # Another thread has just saved over the path.
        return self.read(offset, size, reader)

    def _open(self, reader: str) -> BinaryIO:
        try:
            mode = os.stat(self.path).st_mode
        except ValueError as error:
            raise ValueError(f"refusing to read the external data of {reader}: {error}") from None
        except (FileNotFoundError, NotADirectoryError):
            message = f"The external data of {reader} is missing"
            if self.stamp is None:  # It was already missing when the model was loaded.
                message += f". Its model names {self.location!r}, even if the files were renamed"
            raise FileNotFoundError(errno.ENOENT, message, self.path) from None
        if not stat.S_ISREG(mode):
            raise self._error(reader, "is not a regular file")
        return open(self.path, "rb")

    def _require_unchanged(self, replaced: Replaced | None, file: BinaryIO, reader: str) -> None:
        is_unchanged = replaced.is_unchanged() if replaced else self.is_at(os.fstat(file.fileno()))
        if not is_unchanged:
            raise self._error(reader, "has changed since the model was loaded; load it again")

    def _error(self, reader: str, problem: str) -> ValueError:
        path = os.path.join(self.folder, self.location)
        return ValueError(f"the external data of {reader}, {path!r}, {problem}")

    def __reduce__(self) -> tuple[object, ...]:
        return DataFile, (self.folder, self.store, self.location, self.stamp)


class Region(Payload):
    """Some bytes of a data file. Pickles name this class."""

    __slots__ = ("file", "offset", "reader")

    def __init__(self, file: DataFile, offset: int, size: int, reader: str) -> None:
        self.file = file
        self.offset = offset
        self.size = size
        self.reader = reader

    def view(self) -> memoryview:
        return memoryview(self.file.read(self.offset, self.size, self.reader))

    def slice(self, start: int, stop: int) -> Payload:
        return Region(self.file, self.offset + start, stop - start, self.reader)

    def place(self) -> Hashable:
        return self.file.folder, self.file.location, self.file.stamp, self.offset, self.size

    def __reduce__(self) -> tuple[object, ...]:
        if self.file.replaced:
            return Payload.of, (bytes(self),)
        return Region, (self.file, self.offset, self.size, self.reader)


def keep_readable(path: str) -> None:
    """Before `path` is replaced or removed, let the models that read it hold on to its contents."""
    if not os.path.isfile(path):
        return
    status = os.stat(path)
    files = [reference() for reference in _live.valuerefs()]
    if users := [file for file in files if file and not file.replaced and file.is_at(status)]:
        replaced = Replaced(path)
        for user in users:
            user.replaced = replaced
