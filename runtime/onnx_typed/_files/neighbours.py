"""Which side files the models in a folder depend on."""

from __future__ import annotations

import contextlib
import os
import re

from onnx_messages.onnx import ModelProto
from typedpb import DecodeError

from .binding import bind
from .datafile import LFS_POINTER, DataFile, Region
from .formats import Format, format_of, from_text
from .names import is_temporary

# A backup can have any name, so a model is known by how it begins.
_BEGINNINGS: dict[bytes, Format] = {
    rb"\x08[\x01-\x20][\x12\x1a\x22\x28\x32\x3a\x42\x72]": "binary",
    rb'(?i)(\xef\xbb\xbf)?\s*\{\s*"(ir_?version|opset_?import|producer_?name|graph)"': "JSON",
    rb"\s*ir_version\s*:": "text format",
    rb"\s*<\s*ir_version\s*:": "ONNX's text syntax",
}


def regions_of(path: str, tries: int = 3) -> list[Region]:
    """The external data of the model at `path`, if it is one. Its inline weights are not read.

    It raises if it cannot tell, as an empty answer lets `save` remove files.
    """
    if not os.path.isfile(path):
        return []
    with open(path, "rb") as file:
        head = file.read(64)
    form = next((form for start, form in _BEGINNINGS.items() if re.match(start, head)), None)
    if not form and (format_of(path) == "text format" or path.lower().endswith(".onnx")):
        form = format_of(path)
    if not form or head.startswith(LFS_POINTER):
        return []
    folder, name = os.path.split(os.path.realpath(path))
    whole = Region(DataFile.find(folder, folder, name), 0, os.path.getsize(path), name)
    try:
        if form == "binary":
            return bind(ModelProto.parse_from(whole), path)[1]
        data = bytes(whole)
        return bind(from_text(ModelProto, data, form), path)[1] if b"location" in data else []
    except (DecodeError, UnicodeDecodeError):
        return []
    except ValueError:
        if tries == 1:
            raise
        return regions_of(path, tries - 1)  # It was replaced while it was being read.


def key_of(path: str) -> str:
    """The same for any two paths that may be one file, also where case does not count."""
    return os.path.realpath(path).casefold()


def keys_of(regions: list[Region]) -> set[str]:
    keys = set()
    for file in {region.file for region in regions}:
        try:
            keys.add(file.path.casefold())
        except ValueError:
            continue
    return keys


def listing(folder: str) -> list[str]:
    try:
        return [os.path.join(folder, name) for name in os.listdir(folder)]
    except PermissionError:
        return []


def used_by_others(path: str) -> set[str]:
    """The keys of the files that are named by models beside the one at `path`."""
    keys: set[str] = set()
    for other in listing(os.path.dirname(path)):
        # A link to `path` will lead to the new model.
        if path not in (other, os.path.realpath(other)) and not is_temporary(other):
            # A file that has gone, is not ours to read, or is being written is no model yet.
            with contextlib.suppress(FileNotFoundError, PermissionError, ValueError, ImportError):
                keys |= keys_of(regions_of(other))
    return keys
