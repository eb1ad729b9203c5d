"""The forms that a model file can be in, which its suffix selects."""

from __future__ import annotations

import os
import re
from typing import Literal

from onnx_messages.onnx import ModelProto
from typedpb import EncodeError

from .._references import M

Format = Literal["binary", "JSON", "text format", "ONNX's text syntax"]

_SUFFIXES: dict[str, Format] = {
    ".json": "JSON",
    ".onnxjson": "JSON",
    ".txtpb": "text format",
    ".textproto": "text format",
    ".pbtxt": "text format",
    ".prototxt": "text format",
    ".onnxtxt": "ONNX's text syntax",
    ".onnxtext": "ONNX's text syntax",
}
_BLANK = rb"(\xef\xbb\xbf)?\s*"
"""A byte-order mark and white space."""
_KEYS = "|".join(field.name.replace("_", "_?") for field in ModelProto.descriptor().fields).encode()
"""A model's field names, with or without their underscores."""
_BEGINNINGS: dict[bytes, Format] = {
    # An IR version, and then the tag of one of a model's other fields.
    rb"\x08[\x01-\x20][\x12\x1a\x22\x28\x32\x3a\x42\x72]": "binary",
    rb'(?i)%b\{\s*"(%b)"' % (_BLANK, _KEYS): "JSON",
    rb"%bir_version\s*:" % _BLANK: "text format",
    rb"%b<\s*(%b)\s*:" % (_BLANK, _KEYS): "ONNX's text syntax",
}


def suffix_of(form: Format) -> str:
    return next(suffix for suffix, each in _SUFFIXES.items() if each == form)


def format_of(path: str) -> Format:
    return _SUFFIXES.get(os.path.splitext(path)[1].lower(), "binary")


def has_model_suffix(path: str) -> bool:
    return os.path.splitext(path)[1].lower() in (".onnx", ".pb", *_SUFFIXES)


def apparent_format(head: bytes) -> Format | None:
    """The format of a model that begins like this, whatever its name."""
    return next((form for start, form in _BEGINNINGS.items() if re.match(start, head)), None)


def from_text(cls: type[M], data: bytes, form: Format) -> M:
    text = data.decode("utf-8-sig")
    if form == "ONNX's text syntax":
        from . import syntax

        return cls.parse_from(syntax.parse(text))
    return cls.from_json(text) if form == "JSON" else cls.from_text(text)


def contents_of(model: ModelProto, form: Format) -> ModelProto | bytes:
    """What to write. A binary model is left as it is, to be streamed."""
    if form == "binary":
        return model
    if model.discard_unknown_fields() is not model:
        raise EncodeError(
            f"the model has fields from a newer ONNX, which {form} cannot hold; save it as"
            " .onnx, or drop them with discard_unknown_fields()"
        )
    if form == "ONNX's text syntax":
        from . import syntax

        return syntax.render(model).encode()
    text = model.to_json(schema_names=True) if form == "JSON" else model.to_text()
    return text.encode()
