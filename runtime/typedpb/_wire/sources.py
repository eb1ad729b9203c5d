"""Where parsed bytes come from, and the memory that large payloads go to."""

import contextlib
import mmap
import os
import threading
from collections import deque
from io import BufferedRandom, BufferedReader, FileIO
from typing import TypeAlias

from ..errors import DecodeError
from ..payload import BLOCK, MemoryPayload, Pages, Payload
from . import framing

File: TypeAlias = BufferedReader | BufferedRandom | FileIO

OWN_PAGES = 1 << 17
"""A payload of this size gets pages of its own, which go back to the system when it does."""

_MOST_THREADS = 4
_HAS_PREADV = hasattr(os, "preadv")
_SHRANK = "the file became shorter while it was being read"


class Source:
    """Input that can be read at any offset: a buffer, or a payload that stays wherever it is."""

    def __init__(self, data: bytes | memoryview | Payload) -> None:
        self._data = Payload.of(data) if isinstance(data, bytes) else data
        self._window = b"" if isinstance(data, Payload) else data
        self.size = len(data)
        self._offset = 0

    def window(self, start: int, size: int) -> tuple[bytes | memoryview, int]:
        """A buffer with at least `size` bytes from `start`, if there are any, and its offset."""
        window_end = self._offset + len(self._window)
        if start < self._offset or min(start + size, self.size) > window_end:
            # After a long jump comes, most likely, a short header and another jump.
            has_jumped = abs(start - window_end) > 4 * framing.LARGE
            read_ahead = framing.LARGE if has_jumped else framing.RUN_BYTES
            end = min(start + size + read_ahead, self.size)
            self._window = self._fetch(start, end)
            self._offset = start
        return self._window, self._offset

    def read(self, start: int, end: int) -> bytes | memoryview:
        """Bytes to use now and drop."""
        if self._offset <= start and end <= self._offset + len(self._window):
            return memoryview(self._window)[start - self._offset : end - self._offset]
        return self._fetch(start, end)

    def keep(self, start: int, end: int) -> Payload:
        """Bytes for a message to hold."""
        data = self._data
        if isinstance(data, Payload):
            return data.slice(start, end)
        return Payload.of(data[start:end])

    def _fetch(self, start: int, end: int) -> bytes:
        return bytes(self.keep(start, end))


class FileSource(Source):
    """A regular file. Each payload gets aligned memory of its own; `fill` reads the largest."""

    def __init__(self, file: File, size: int) -> None:
        super().__init__(b"")
        self._file = file
        self._origin = file.tell()
        self.size = size
        self._unread: deque[tuple[int, memoryview]] = deque()

    def keep(self, start: int, end: int) -> Payload:
        size = end - start
        if size < OWN_PAGES:
            return MemoryPayload(bytes(self.read(start, end)), 0, size)
        # Not huge pages: they halve a load's time where the kernel has them ready, but double it
        # in a virtual machine that hands idle memory back to its host.
        pages = Pages(-1, size, access=mmap.ACCESS_COPY)
        for at in range(0, size, BLOCK):
            self._unread.append((self._origin + start + at, memoryview(pages)[at : at + BLOCK]))
        return MemoryPayload(pages, 0, size)

    def fill(self) -> None:
        """Read the large payloads. Most of the time goes to page faults, so threads share it."""
        size = sum([len(target) for _, target in self._unread])
        count = min(size // BLOCK, os.cpu_count() or 1, _MOST_THREADS) if _HAS_PREADV else 1
        failures: list[BaseException] = []
        threads = [threading.Thread(target=self._drain, args=[failures]) for _ in range(count - 1)]
        try:
            with contextlib.suppress(RuntimeError):  # Not every process may start a thread.
                for thread in threads:
                    thread.start()
            self._drain(failures)
        finally:
            self._unread.clear()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()
        if failures:
            raise failures.pop()

    def _drain(self, failures: list[BaseException]) -> None:
        """Read blocks until none is left, or any thread has failed."""
        while not failures:
            try:
                offset, target = self._unread.popleft()
            except IndexError:
                return
            try:
                self._read_into(target, offset)
            except Exception as error:
                failures.append(error)

    def _read_into(self, target: memoryview, offset: int) -> None:
        while target:
            if _HAS_PREADV:
                count = os.preadv(self._file.fileno(), [target], offset)
            else:
                self._file.seek(offset)
                count = self._file.readinto(target) or 0
            if not count:
                raise DecodeError(_SHRANK)
            offset += count
            target = target[count:]

    def _fetch(self, start: int, end: int) -> bytes:
        self._file.seek(self._origin + start)
        data = b""
        while len(data) < end - start:
            more = self._file.read(end - start - len(data))
            if not more:
                raise DecodeError(_SHRANK)
            data += more
        return data
