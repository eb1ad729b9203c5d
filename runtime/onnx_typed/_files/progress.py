"""Writes a save's files, and reports how far it has come."""

from __future__ import annotations

from collections.abc import Callable
from typing import BinaryIO, Protocol, TypeAlias

from typedpb import Writable

Progress: TypeAlias = Callable[[int, int], object]

_STEP = 8 << 20
_COPIED_AT_ONCE = 1 << 20


class Streamed(Protocol):
    def write_to(self, stream: Writable, /) -> None: ...


class FileCopy:
    """The contents of the file at `path`."""

    def __init__(self, path: str) -> None:
        self._path = path

    def write_to(self, stream: Writable) -> None:
        with open(self._path, "rb") as file:
            while block := file.read(_COPIED_AT_ONCE):
                stream.write(block)


class Meter:
    """A stream that reports what it passes on, to one file after another."""

    def __init__(self, progress: Progress | None, total: int) -> None:
        self._progress = progress
        self._total = total
        self._done = 0

    def fill(self, file: BinaryIO, contents: Streamed | bytes) -> None:
        self._file = file
        if isinstance(contents, bytes):
            self.write(contents)
        else:
            contents.write_to(self)

    def write(self, data: bytes | memoryview, /) -> int:
        if self._progress is None:
            return self._file.write(data)
        for start in range(0, len(data), _STEP):
            self._done += self._file.write(memoryview(data)[start : start + _STEP])
            self._progress(self._done, self._total)
        return len(data)
