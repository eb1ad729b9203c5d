"""The forms that a model file can be in, which its suffix selects."""

from __future__ import annotations

import os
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


def format_of(path: str) -> Format:
    return _SUFFIXES.get(os.path.splitext(path)[1].lower(), "binary")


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
    return (model.to_json(schema_names=True) if form == "JSON" else model.to_text()).encode()
