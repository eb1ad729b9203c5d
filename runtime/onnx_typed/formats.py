"""Which form a model file is in, by its suffix."""

from __future__ import annotations

import os
from typing import Literal

Format = Literal["binary", "json", "text"]

_SUFFIXES: dict[str, Format] = {
    ".json": "json",
    ".onnxjson": "json",
    ".txtpb": "text",
    ".textproto": "text",
    ".pbtxt": "text",
    ".prototxt": "text",
}


def format_of(path: str) -> Format:
    return _SUFFIXES.get(os.path.splitext(path)[1].lower(), "binary")
