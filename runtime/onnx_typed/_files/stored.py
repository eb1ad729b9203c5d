"""Looks into a file that may be a model, without reading the weights in it."""

from __future__ import annotations

import os
import re
from collections.abc import Hashable
from typing import NamedTuple

from onnx_messages.onnx import ModelProto
from typedpb import DecodeError

from .._references import Reference
from .binding import bind
from .formats import Format, apparent_format, format_of, from_text
from .locations import real_path
from .regions import LFS_POINTER, DataFile, Region

_HEAD = 1 << 14
_MOST_SEARCHED = 4 << 20
_MOST_TRIES = 3
# The entry whose key is "location", up to the end of its value's length.
_LOCATION_ENTRY = re.compile(rb"\x0a\x08location\x12([\x80-\xff]?[\x00-\x7f])")


class Use(NamedTuple):
    """One tensor's part of a side file. Unlike a region, it does not keep that file readable."""

    reference: Reference
    path: str
    """The file's real path, even if the model may not read it. It is empty if there is none."""
    place: Hashable


def _head_of(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.read(_HEAD)


def begins_like_model(path: str) -> bool:
    return apparent_format(_head_of(path)) is not None


def _model_format(path: str) -> Format | None:
    """The format of the model at `path`, or None if the file is no model."""
    head = _head_of(path)
    if not head or head.startswith(LFS_POINTER):
        return None
    # A backup can have any name, so a model is known first by how it begins.
    if form := apparent_format(head):
        return form
    if format_of(path) == "text format" or path.lower().endswith(".onnx"):
        return format_of(path)
    return None


def read_as_written(path: str, form: Format) -> ModelProto:
    """The model with its references. A binary model's large tensors stay in its file."""
    contents = _whole_file(path)
    if form == "binary":
        return ModelProto.parse_from(contents)
    return from_text(ModelProto, bytes(contents), form)


def _whole_file(path: str) -> Region:
    folder, name = os.path.split(os.path.realpath(path))
    return Region(DataFile.find(folder, folder, name), 0, os.path.getsize(path), name)


def uses_of(path: str, tries: int = _MOST_TRIES) -> list[Use]:
    """The external data of the model at `path`, if it is one.

    It raises if it cannot tell, as an empty answer lets `save` remove files.
    """
    form = _model_format(path)
    if form is None:
        return []
    try:
        if form != "binary" and b"location" not in bytes(_whole_file(path)):
            return []  # Text is slow to parse.
        model = read_as_written(path, form)
    except (DecodeError, UnicodeDecodeError):
        return []
    except ValueError:
        if tries == 1:
            raise
        return uses_of(path, tries - 1)  # It was replaced while it was being read.
    _, regions = bind(model, path)
    files = {region.file for region in regions}
    paths = {file: real_path(file.folder, file.location) for file in files}
    return [
        Use(Reference(each.file.location, each.offset, each.size), paths[each.file], each.place())
        for each in regions
    ]


def locations_in(path: str) -> set[str]:
    """What the model at `path`, if it is one, calls its side files."""
    form = _model_format(path)
    if form is None:
        return set()
    if form != "binary" or os.path.getsize(path) > _MOST_SEARCHED:
        return {use.reference.location for use in uses_of(path)}
    # A folder can hold thousands of models, and a search takes a small part of a parse's time.
    with open(path, "rb") as file:
        data = file.read()
    return {_location_after(entry) for entry in _LOCATION_ENTRY.finditer(data)}


def _location_after(entry: re.Match[bytes]) -> str:
    length = sum((byte & 127) << (7 * index) for index, byte in enumerate(entry[1]))
    value = entry.string[entry.end() : entry.end() + length]
    return value.decode("utf-8", "surrogateescape")
