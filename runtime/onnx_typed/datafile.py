"""A file of external weights, and whether it is still the one that was loaded."""

from __future__ import annotations

import errno
import io
import os
import stat
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from .locations import resolve
from .replaced import Replaced, Stamp, stamp_of

LFS_POINTER = b"version https://git-lfs."

Reader: TypeAlias = io.BufferedIOBase

_live: weakref.WeakSet[DataFile] = weakref.WeakSet()
_live_lock = threading.Lock()


class DataFile:
    """Holds no file open, so that a model can have any number of them."""

    def __init__(self, folder: str, location: str, stamp: Stamp | None) -> None:
        self.folder = folder
        self.location = location
        self._stamp = stamp
        self._kept: Replaced | bytes | None = None
        """The contents, once `save` has put another file at the path."""
        with _live_lock:
            _live.add(self)

    @classmethod
    def find(cls, folder: str, location: str) -> DataFile:
        """The file as it is now. What is wrong with it is raised when it is read."""
        try:
            stamp = stamp_of(resolve(folder, location, ""))
        except (OSError, ValueError):
            stamp = None
        return cls(folder, location, stamp)

    @contextmanager
    def open(self, reader: str) -> Iterator[Reader]:
        """The file, for the tensor `reader`. Raises, also on leaving, if it has changed."""
        with self._open_unchanged(reader) as file:
            if file.read(len(LFS_POINTER)) == LFS_POINTER:
                raise self._error(reader, "is a Git LFS pointer; run `git lfs pull`")
            file.seek(0)
            yield file

    @contextmanager
    def _open_unchanged(self, reader: str) -> Iterator[Reader]:
        if self._kept is None:
            with self._open_path(reader) as file:
                # Asked again, as another thread may just have saved over the path.
                if self._kept is None:
                    self._require(stamp_of(file.fileno()) == self._stamp, reader)
                    yield file
                    self._require(stamp_of(file.fileno()) == self._stamp, reader)
                    return
        kept = self._kept
        with io.BytesIO(kept) if isinstance(kept, bytes) else kept.open() as contents:
            yield contents
        self._require(isinstance(kept, bytes) or kept.is_unchanged(), reader)

    def _open_path(self, reader: str) -> Reader:
        path = resolve(self.folder, self.location, reader)
        try:
            mode = os.stat(path).st_mode
        except (FileNotFoundError, NotADirectoryError):
            message = f"The external data of {reader} is missing"
            raise FileNotFoundError(errno.ENOENT, message, self.path) from None
        if not stat.S_ISREG(mode):
            raise self._error(reader, "is not a regular file")
        return open(path, "rb")

    @property
    def path(self) -> str:
        return os.path.join(self.folder, self.location)

    def _require(self, is_unchanged: bool, reader: str) -> None:
        if not is_unchanged:
            raise self._error(reader, "has changed since the model was loaded; load it again")

    def _error(self, reader: str, problem: str) -> ValueError:
        return ValueError(f"the external data of {reader}, {self.path}, {problem}")

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = (self.folder, self.location, self._stamp)
        if self._kept is None:
            return restore, arguments
        with self._open_unchanged("a pickled tensor") as file:
            return restore, (*arguments, file.read())


def restore(
    folder: str, location: str, stamp: Stamp | None, contents: bytes | None = None
) -> DataFile:
    """Stored pickles name this function, so its place and arguments are fixed."""
    file = DataFile(folder, location, stamp)
    file._kept = contents
    return file


def keep_readable(path: str) -> None:
    """Before `path` is replaced, let the models in memory that read it hold on to its contents."""
    if not os.path.isfile(path):
        return
    stamp = stamp_of(path)
    with _live_lock:
        users = [file for file in _live if file._stamp == stamp and file._kept is None]
    if users:
        kept = Replaced(path)
        for user in users:
            user._kept = kept
