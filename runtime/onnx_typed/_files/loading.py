"""Reads a model file."""

from __future__ import annotations

import errno
import io
import os
import re
import stat

from onnx_messages.onnx import ModelProto, TensorProto
from typedpb import DecodeError, Message, Readable

from .._references import M
from .binding import bind
from .formats import apparent_format, format_of, from_text, suffix_of
from .locks import wait_for_save
from .names import is_spare_name
from .regions import LFS_POINTER

_MOST_TRIES = 100
_HEAD = 256
_BLOCK = 1 << 20
_NOT_MODELS = {
    rb"\Z": "it is empty; the download or copy may have failed",
    re.escape(LFS_POINTER): "it is a Git LFS pointer; run `git lfs pull` to get the model",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|head|\?xml|!--)": (
        "it is an HTML or XML page; download the raw file, not the page about it"
    ),
    rb"PK\x03\x04": "it is a zip archive, such as a PyTorch checkpoint",
    rb"\x1f\x8b": "it is compressed with gzip",
    rb"(?s).{4}ORTM": "it is in onnxruntime's own .ort format",
    rb"\xff\xfe|\xfe\xff": "it is UTF-16 text; save it as UTF-8",
}
# A tensor begins with its dimensions and its element type. In a model, field 2 is not a number.
_TENSOR = re.compile(
    rb"(?s)((\x08[\x80-\xff]{0,9}[\x00-\x7f])*|\x0a[\x00-\x28].{0,40}?)\x10[\x01-\x3f]"
)


def load(source: str | os.PathLike[str] | Readable) -> ModelProto:
    """Read a model. Raises DecodeError if it is not one.

    A tensor's external data becomes its `raw_data`, which is read from its file when it is needed.

    Args:
        source: A path or a binary stream. A `.json`, `.txtpb`, `.textproto` or `.onnxtxt` suffix
            selects that format.
    """
    return _load(ModelProto, source)


def load_tensor(source: str | os.PathLike[str] | Readable) -> TensorProto:
    """Read a file that holds one tensor, such as the `input_0.pb` of a model's test data.

    Args:
        source: A path or a binary stream, as for `load`.
    """
    return _load(TensorProto, source)


def _load(cls: type[M], source: str | os.PathLike[str] | Readable) -> M:
    if isinstance(source, str | os.PathLike):
        return _load_path(cls, os.fsdecode(source))
    if not hasattr(source, "read"):
        hint = f"; parse bytes with {cls.__name__}.parse_from" if isinstance(source, bytes) else ""
        raise TypeError(f"load takes a path or a stream, not {type(source).__name__}{hint}")
    path = _path_of(source)
    message = _parse(cls, source, path)
    bound = _bound(message, source, path) if path else None
    return bound or message


def _load_path(cls: type[M], path: str) -> M:
    for _ in range(_MOST_TRIES):
        with open(path, "rb") as file:
            message = _parse(cls, file, path)
            if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                return message
            if bound := _bound(message, file, path):
                return bound
    raise OSError(
        errno.EBUSY, f"It was replaced each of {_MOST_TRIES} times that it was read", path
    )


def _bound(message: M, stream: Readable, path: str) -> M | None:
    """The message with its external data, or None if `path` has been replaced since it was read."""
    bound, regions = bind(message, path)
    if not regions:
        return bound
    name = os.path.basename(path)
    side_file = regions[0].file
    if is_spare_name(side_file.location, name):
        # If a save is under way, it is moving the weights to their usual name.
        wait_for_save(os.path.join(side_file.folder, name))
    # `save` replaces a model before its weights, so these are right if the model is still there.
    return bound if _path_of(stream) else None


def _path_of(stream: Readable) -> str | None:
    """The path of the file that `stream` has open, if that still leads to it."""
    if not isinstance(stream, io.BufferedReader | io.BufferedRandom | io.FileIO):
        return None
    path = getattr(stream, "name", None)
    if isinstance(path, str) and os.path.isfile(path):
        return path if os.path.samestat(os.stat(path), os.fstat(stream.fileno())) else None
    return None


def _parse(cls: type[M], stream: Readable, path: str | None) -> M:
    form = format_of(path or "")
    head, stream = _peek(stream)
    failure = f"cannot load {path or 'the stream'}"
    if cls is ModelProto and _TENSOR.match(head):
        raise DecodeError(f"{failure}: it holds a tensor, not a model; use load_tensor(path)")
    try:
        if form == "binary":
            message = cls.parse_from(stream)
        else:
            data = b"".join(iter(lambda: stream.read(_BLOCK) or b"", b""))
            message = from_text(cls, data, form)
    except (DecodeError, UnicodeDecodeError) as error:
        cause = _match(head, _NOT_MODELS)
        if not cause and form == "binary":
            cause = _binary_cause(head, error)
        raise DecodeError(f"{failure}: {cause or error}") from None
    if cause := _why_not_loaded(message, head):
        raise DecodeError(f"{failure}: {cause}")
    return message


def _why_not_loaded(message: Message, head: bytes) -> str | None:
    """Other files can parse by chance. This says what one was, if the message shows that it did."""
    if isinstance(message, TensorProto):
        if not message.data_type or message.segment.unknown_fields:
            cause = _match(head, _NOT_MODELS)
            return cause or "it holds no tensor, but perhaps a model or a sequence"
    elif isinstance(message, ModelProto) and not message.has_graph():
        return _match(head, _NOT_MODELS)
    return None


def _binary_cause(head: bytes, error: Exception) -> str:
    if "2 GiB" in str(error) or "more than" in str(error):
        return str(error)
    if (form := apparent_format(head)) and form != "binary":
        return f"it looks like {form}, whose name must end in {suffix_of(form)}"
    return f"it may be a truncated download, or not ONNX ({error})"


def _match(head: bytes, causes: dict[bytes, str]) -> str | None:
    return next((cause for pattern, cause in causes.items() if re.match(pattern, head)), None)


def _peek(stream: Readable) -> tuple[bytes, Readable]:
    """The first bytes, which explain a failure, and a stream that still has them."""
    head = None if isinstance(stream, io.TextIOBase) else stream.read(_HEAD)
    if not isinstance(head, bytes):
        raise TypeError("load takes a blocking, binary stream; open the file with 'rb'")
    if isinstance(stream, io.BufferedReader | io.BufferedRandom | io.FileIO) and stream.seekable():
        stream.seek(-len(head), os.SEEK_CUR)
        return head, stream
    return head, _Resumed(head, stream)


class _Resumed:
    def __init__(self, head: bytes, rest: Readable) -> None:
        self._head = io.BytesIO(head)
        self._rest = rest

    def read(self, size: int, /) -> bytes | None:
        return self._head.read(size) or self._rest.read(size)
