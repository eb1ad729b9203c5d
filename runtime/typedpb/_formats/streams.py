"""Reading and writing binary streams, which may move fewer bytes than they are asked to."""

import errno
import io
import os
import stat
from typing import Protocol, cast, get_args

from .._store.parsing import parse, parse_buffer
from .._store.state import S
from .._wire.framing import read_varint
from .._wire.rope import Piece, blocks
from .._wire.sources import File, FileSource
from ..errors import MAX_BYTES, DecodeError, check_size

_BLOCK = 1 << 20
_LONGEST_VARINT = 10
_BINARY = frozenset([io.BytesIO, io.BufferedReader, io.BufferedWriter])
_TEXT_MODE = "the stream is for text; open it in binary mode"


class Readable(Protocol):
    """A binary stream to read, such as `open(path, "rb")`."""

    def read(self, size: int, /) -> bytes | None: ...


class Writable(Protocol):
    """A binary stream to write, such as `open(path, "wb")`."""

    def write(self, data: bytes | memoryview, /) -> int | None: ...


def _require_binary(stream: object, method: str) -> None:
    if not hasattr(stream, method):
        raise TypeError(f"expected a binary stream to {method}, not {type(stream).__qualname__}")
    if type(stream) not in _BINARY and isinstance(stream, io.TextIOBase):
        raise TypeError(_TEXT_MODE)


def read_message(cls: type[S], stream: Readable) -> S:
    """Parse the rest of the stream."""
    _require_binary(stream, "read")
    if type(stream) in get_args(File):
        file = cast(File, stream)
        if size := _bytes_left(file):
            return _read_file(cls, file, size)
    data = _read_up_to(stream, MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise DecodeError(f"{cls.__qualname__}: the stream is over protobuf's limit of 2 GiB")
    return parse_buffer(cls, data)


def _read_file(cls: type[S], file: File, size: int) -> S:
    check_size(cls.__qualname__, size)
    end = file.tell() + size
    source = FileSource(file, size)
    message = parse(cls, source)
    source.fill()
    file.seek(end)
    return message


def _bytes_left(file: File) -> int:
    """What remains of a regular file; 0 for anything else."""
    if type(getattr(file, "raw", file)) is not io.FileIO:
        return 0
    file.flush()
    status = os.fstat(file.fileno())
    return max(status.st_size - file.tell(), 0) if stat.S_ISREG(status.st_mode) else 0


def read_delimited(cls: type[S], stream: Readable) -> S | None:
    _require_binary(stream, "read")
    prefix = _read(stream, 1)
    if not prefix:
        return None
    while prefix[-1] > 127:
        byte = _read(stream, 1) if len(prefix) < _LONGEST_VARINT else b""
        if not byte:
            raise DecodeError(f"the length before a {cls.__qualname__} is cut short or corrupt")
        prefix += byte
    size, _ = read_varint(prefix, 0)
    check_size(cls.__qualname__, size)
    data = _read_up_to(stream, size)
    if len(data) < size:
        whole = f"a {cls.__qualname__} of {size:,} bytes"
        raise DecodeError(f"the stream ends {len(data):,} bytes into {whole}")
    return parse_buffer(cls, data)


def _read(stream: Readable, size: int) -> bytes:
    data = stream.read(size)
    if data is None:
        raise BlockingIOError(errno.EAGAIN, "the stream is non-blocking and has no data yet")
    if isinstance(data, str):
        raise TypeError(_TEXT_MODE)
    return data if type(data) is bytes else bytes(data)


def _read_up_to(stream: Readable, size: int) -> bytes:
    """In blocks, so that a claimed size allocates nothing until the data arrives."""
    gathered = io.BytesIO()
    while left := size - gathered.tell():
        block = _read(stream, min(left, _BLOCK))
        if not block:
            break
        gathered.write(block)
    return gathered.getvalue()


def write(stream: Writable, piece: Piece) -> None:
    _require_binary(stream, "write")
    pieces = (piece,) if type(piece) is bytes else blocks(piece)
    for rest in pieces:
        # `rest` ends empty, so that a block is freed before the next one is read.
        while rest:
            written = stream.write(rest)
            if written is None and not isinstance(stream, io.RawIOBase):
                written = len(rest)  # A plain object that takes everything, and returns nothing.
            if not written:
                raise BlockingIOError(errno.EAGAIN, "the stream is non-blocking and takes no more")
            rest = memoryview(rest)[written:] if written < len(rest) else b""
