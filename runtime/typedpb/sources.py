"""Where parsed bytes come from, and the memory that large payloads stay in."""

from __future__ import annotations

import contextlib
import mmap
import os
import threading
from io import BufferedRandom, BufferedReader, FileIO

from . import framing
from .errors import DecodeError

_ALIGNMENT = 64
_PIECE = 8 << 20
_MOST_THREADS = 4
_HAS_PREADV = hasattr(os, "preadv")


class _Arena(mmap.mmap):
    """Anonymous memory that is written once, before any view of it is handed out."""


def frozen(view: memoryview) -> memoryview:
    """The bytes of `view` in memory that cannot change: the same memory, if it is such."""
    if view.readonly and view.c_contiguous and view.nbytes and type(view.obj) in (bytes, _Arena):
        return view.cast("B")
    return memoryview(view.tobytes())


class BufferSource:
    """Input that is already in memory."""

    def __init__(self, data: bytes | memoryview) -> None:
        self._data = data
        self._view = memoryview(data)

    def window(self, start: int, size: int) -> tuple[bytes | memoryview, int]:
        return self._data, 0

    def read(self, start: int, end: int) -> memoryview:
        return self._view[start:end]

    def keep(self, start: int, end: int) -> memoryview:
        return frozen(self._view[start:end])


class FileSource:
    """A regular file, whose payloads `fill` reads straight to aligned addresses."""

    def __init__(self, file: BufferedReader | BufferedRandom | FileIO, size: int) -> None:
        self._file = file
        self._origin = file.tell()
        self._size = size
        self._window = b""
        self._offset = 0
        self._arena: memoryview | None = None
        self._used = 0
        self._unread: list[tuple[int, memoryview]] = []

    def window(self, start: int, size: int) -> tuple[bytes, int]:
        if not self._in_window(start, min(start + size, self._size)):
            # After a long jump comes, most likely, a short header and another jump.
            jumped = abs(start - self._offset - len(self._window)) > 4 * framing.LARGE
            ahead = framing.LARGE if jumped else framing.RUN_BYTES
            self._window = self._fetch(start, min(start + size + ahead, self._size))
            self._offset = start
        return self._window, self._offset

    def read(self, start: int, end: int) -> bytes:
        if self._in_window(start, end):
            return self._window[start - self._offset : end - self._offset]
        return self._fetch(start, end)

    def keep(self, start: int, end: int) -> memoryview:
        if self._arena is None:
            self._arena = _reserve(self._size + self._size // framing.LARGE * _ALIGNMENT)
        target = self._arena[self._used : self._used + end - start]
        self._used += -(-len(target) // _ALIGNMENT) * _ALIGNMENT
        if self._in_window(start, end):
            target[:] = self.read(start, end)
        else:
            for at in range(0, len(target), _PIECE):
                self._unread.append((self._origin + start + at, target[at : at + _PIECE]))
        return target.toreadonly()

    def fill(self) -> None:
        """Read what `keep` promised. Page faults cost more than the copy; threads share them."""
        size = sum([len(target) for _, target in self._unread])
        count = min(size // _PIECE, os.cpu_count() or 1, _MOST_THREADS) if _HAS_PREADV else 1
        # Each thread takes one stretch, so that they do not wait on the same pages.
        shares: list[list[tuple[int, memoryview]]] = [[] for _ in range(max(count, 1))]
        done = 0
        for piece in self._unread:
            shares[done * len(shares) // size].append(piece)
            done += len(piece[1])

        def assist(share: list[tuple[int, memoryview]]) -> None:
            with contextlib.suppress(OSError, DecodeError):
                self._read_all(share)

        threads = []
        try:
            with contextlib.suppress(RuntimeError):  # Not every process may start a thread.
                for share in shares[1:]:
                    thread = threading.Thread(target=assist, args=(share,))
                    thread.start()
                    threads.append(thread)
            self._read_all(shares[0])
        finally:
            for thread in threads:
                thread.join()
        # Whatever a thread left unread is read here, where an error reaches the caller.
        for share in shares:
            self._read_all(share)

    def _read_all(self, pieces: list[tuple[int, memoryview]]) -> None:
        """Empties `pieces` if it succeeds."""
        for offset, rest in pieces:
            while rest:
                if _HAS_PREADV:
                    count = os.preadv(self._file.fileno(), [rest], offset)
                else:
                    self._file.seek(offset)
                    count = self._file.readinto(rest) or 0
                if not count:
                    raise _shrank()
                offset, rest = offset + count, rest[count:]
        pieces.clear()

    def _in_window(self, start: int, end: int) -> bool:
        return self._offset <= start and end <= self._offset + len(self._window)

    def _fetch(self, start: int, end: int) -> bytes:
        self._file.seek(self._origin + start)
        data = b""
        while len(data) < end - start:
            more = self._file.read(end - start - len(data))
            if not more:
                raise _shrank()
            data += more
        return data


def _shrank() -> DecodeError:
    return DecodeError("the file became shorter while it was being read")


def _reserve(size: int) -> memoryview:
    """Address space, which costs memory only where it is written.

    It does not ask for huge pages: they halve a load's time where the kernel has them ready, but
    double it in a virtual machine that hands idle memory back to its host.
    """
    return memoryview(_Arena(-1, size, access=mmap.ACCESS_COPY))
