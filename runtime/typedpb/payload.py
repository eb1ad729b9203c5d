"""The contents of a `bytes` field, wherever they are."""

import mmap
from collections.abc import Hashable, Iterator

BLOCK = 8 << 20
_COMPARED_AT_ONCE = 1 << 20


class Payload:
    """Bytes that never change. They may be in memory, or in a file until they are needed.

    A subclass says where they are, by defining `view`, `slice` and `place`. Writing, comparing and
    hashing read them through `blocks`, so one that can only make them whole defines that too.
    """

    __slots__ = ("size",)

    size: int
    is_in_memory = False

    @staticmethod
    def of(data: bytes | bytearray | memoryview) -> "Payload":
        """A payload in memory. `data` is copied unless it can never change."""
        if type(data) is bytes:
            return MemoryPayload(data, 0, len(data))
        view = memoryview(data)
        is_immutable = view.readonly and type(view.obj) in (bytes, Pages)
        if is_immutable and view.c_contiguous and view.nbytes:
            return MemoryPayload(view.cast("B"), 0, view.nbytes)
        return Payload.of(view.tobytes())

    def view(self) -> memoryview:
        """All the bytes, read-only. Those in a file are read at each call."""
        raise NotImplementedError

    def slice(self, start: int, stop: int) -> "Payload":
        """The part between two offsets, which must be inside this one. It reads nothing."""
        raise NotImplementedError

    def place(self) -> Hashable:
        """A key that two payloads share only if they are the very same bytes."""
        raise NotImplementedError

    def blocks(self, size: int = BLOCK) -> Iterator[memoryview]:
        """The bytes in pieces of at most `size`, each read as it is asked for."""
        for start in range(0, self.size, size):
            yield self.slice(start, min(start + size, self.size)).view()

    def __len__(self) -> int:
        return self.size

    def __bytes__(self) -> bytes:
        view = self.view()
        if type(view.obj) is bytes and len(view.obj) == len(view):
            return view.obj
        return view.tobytes()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Payload):
            return NotImplemented
        if self.size != other.size:
            return False
        if self.place() == other.place():
            return True
        pairs = zip(self.blocks(_COMPARED_AT_ONCE), other.blocks(_COMPARED_AT_ONCE), strict=True)
        # `==` on views goes byte by byte; `startswith` is a memcmp.
        return all(ours.tobytes().startswith(theirs) for ours, theirs in pairs)

    def __hash__(self) -> int:
        return self.size

    def __repr__(self) -> str:
        return f"<{self.size:,} bytes, not yet read>"


class Pages(mmap.mmap):
    """Anonymous memory that is written once, before any view of it is handed out."""


class MemoryPayload(Payload):
    __slots__ = ("_buffer", "_start")

    is_in_memory = True

    def __init__(self, buffer: bytes | memoryview | Pages, start: int, size: int) -> None:
        self._buffer = buffer
        self._start = start
        self.size = size

    def view(self) -> memoryview:
        return memoryview(self._buffer)[self._start : self._start + self.size].toreadonly()

    def slice(self, start: int, stop: int) -> Payload:
        return MemoryPayload(self._buffer, self._start + start, stop - start)

    def place(self) -> Hashable:
        return id(self._buffer), self._start, self.size

    def __bytes__(self) -> bytes:
        return bytes(self._buffer[self._start : self._start + self.size])

    def __reduce__(self) -> tuple[object, ...]:
        return Payload.of, (bytes(self),)

    def __repr__(self) -> str:
        if self.size <= 30:
            return repr(bytes(self))
        return f"{bytes(self.slice(0, 8))!r}...{self.size:,} bytes"
