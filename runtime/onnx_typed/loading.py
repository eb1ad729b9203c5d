"""Reads a model file."""

from __future__ import annotations

import io
import os
import re

import onnx_typed.external as external
from onnx_messages.onnx import ModelProto
from typedpb import DecodeError, Readable

from .datafile import LFS_POINTER
from .formats import format_of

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
_MISNAMED = {
    rb'(\xef\xbb\xbf)?\s*\{\s*"': "it looks like JSON, whose name must end in .json",
    rb"(\xef\xbb\xbf)?\s*ir_version\s*:": "it looks like text, whose name must end in .txtpb",
}


def load(source: str | os.PathLike[str] | Readable) -> ModelProto:
    """Read a model from a path or a binary stream. Raises DecodeError if it is not one.

    External weights are read when they are asked for. A `.json`, `.txtpb` or `.textproto`
    suffix selects that format.
    """
    if not isinstance(source, str | os.PathLike):
        if not hasattr(source, "read"):
            hint = "; parse bytes with ModelProto.parse_from" * isinstance(source, bytes)
            raise TypeError(f"load takes a path or a stream, not {type(source).__name__}{hint}")
        path = _path_of(source)
        model = _parse(source, path)
        return (path and _bound(model, source, path)) or model
    path = os.fsdecode(source)
    while True:
        with open(path, "rb") as file:
            model = _parse(file, path)
            if (bound := _bound(model, file, path)) or not os.path.isfile(path):
                return bound or model


def _bound(model: ModelProto, stream: Readable, path: str) -> ModelProto | None:
    """The model with its external data, or None if what is beside `path` may be another's."""
    bound = external.bind(model, os.path.realpath(os.path.dirname(path)))
    # `save` replaces a model before its weights, so these are right if the model is still there.
    return bound if bound is model or _path_of(stream) else None


def _path_of(stream: Readable) -> str | None:
    """The path of the file that `stream` has open, if that still leads to it."""
    if not isinstance(stream, io.BufferedReader | io.BufferedRandom | io.FileIO):
        return None
    path = getattr(stream, "name", None)
    if isinstance(path, str) and os.path.isfile(path):
        return path if os.path.samestat(os.stat(path), os.fstat(stream.fileno())) else None
    return None


def _parse(stream: Readable, path: str | None) -> ModelProto:
    form = format_of(path or "")
    head, stream = _peek(stream)
    try:
        if form == "binary":
            model = ModelProto.parse_from(stream)
        else:
            text = b"".join(iter(lambda: stream.read(_BLOCK) or b"", b"")).decode("utf-8-sig")
            model = ModelProto.from_json(text) if form == "json" else ModelProto.from_text(text)
    except (DecodeError, UnicodeDecodeError) as error:
        cause = _match(head, _NOT_MODELS)
        if not cause and form == "binary":
            cause = _binary_cause(head, error)
        raise DecodeError(f"cannot load {path or 'the stream'}: {cause or error}") from None
    if not model.has_graph() and (cause := _match(head, _NOT_MODELS)):
        raise DecodeError(f"cannot load {path or 'the stream'}: {cause}")
    return model


def _binary_cause(head: bytes, error: Exception) -> str:
    if "2 GiB" in str(error) or "more than" in str(error):
        return str(error)
    return _match(head, _MISNAMED) or f"it may be a truncated download, or not ONNX ({error})"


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
