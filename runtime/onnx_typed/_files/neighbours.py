"""Which side files the models in a folder depend on."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from onnx_messages.onnx import ModelProto
from typedpb import DecodeError

from .._references import Reference
from .binding import bind
from .formats import apparent_format, format_of, from_text
from .locations import spelled_path
from .names import is_temporary
from .regions import LFS_POINTER, DataFile, Region

_HEAD = 1 << 14


class Use(NamedTuple):
    """One tensor's part of a side file. Unlike a region, it does not keep that file readable."""

    reference: Reference
    path: str
    """The file's real path, even if the model may not read it. It is empty if there is none."""
    place: Hashable


def uses_of(path: str, tries: int = 3) -> list[Use]:
    """The external data of the model at `path`, if it is one. Its inline weights are not read.

    It raises if it cannot tell, as an empty answer lets `save` remove files.
    """
    with open(path, "rb", buffering=0) as file:
        head = file.read(_HEAD)
    # A backup can have any name, so a model is known first by how it begins.
    form = apparent_format(head)
    if not form and (format_of(path) == "text format" or path.lower().endswith(".onnx")):
        form = format_of(path)
    if not form or head.startswith(LFS_POINTER) or (len(head) < _HEAD and b"location" not in head):
        return []
    folder, name = os.path.split(os.path.realpath(path))
    whole = Region(DataFile.find(folder, folder, name), 0, os.path.getsize(path), name)
    try:
        if form == "binary":
            model = ModelProto.parse_from(whole)
        elif b"location" in (data := bytes(whole)):
            model = from_text(ModelProto, data, form)
        else:
            return []
    except (DecodeError, UnicodeDecodeError):
        return []
    except ValueError:
        if tries == 1:
            raise
        return uses_of(path, tries - 1)  # It was replaced while it was being read.
    regions = bind(model, path)[1]
    paths = {file: _real_path(file) for file in {region.file for region in regions}}
    return [
        Use(Reference(each.file.location, each.offset, each.size), paths[each.file], each.place())
        for each in regions
    ]


def _real_path(file: DataFile) -> str:
    try:
        return os.path.realpath(spelled_path(file.folder, file.location))
    except ValueError:
        return ""


def names(uses: list[Use], path: str) -> bool:
    """Whether any of `uses` may be of the file at `path`, also where case does not count."""
    return os.path.realpath(path).casefold() in {use.path.casefold() for use in uses}


def files_in(folder: str) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(folder))
    except PermissionError:
        return []


class Neighbours:
    """The other models in a model's folder. They are read when they are first asked about."""

    def __init__(self, path: str) -> None:
        self._path = path

    def need(self, side_file: str) -> bool:
        uses, unreadable = self._found
        # A model that we may not read can name any side file that is older than it.
        written = os.lstat(side_file).st_mtime
        return names(uses, side_file) or any(each.stat().st_ctime >= written for each in unreadable)

    @cached_property
    def _found(self) -> tuple[list[Use], list[os.DirEntry[str]]]:
        uses, unreadable = [], []
        for entry in files_in(os.path.dirname(self._path)):
            # A link to the model will lead to the new one.
            is_ours = entry.is_symlink() and os.path.realpath(entry) == self._path
            if is_ours or entry.path == self._path or is_temporary(entry.name):
                continue
            try:
                # A file that has gone, or is still being written, is no model yet.
                with contextlib.suppress(FileNotFoundError, ValueError):
                    uses += uses_of(entry.path) if entry.is_file() else []
            except (PermissionError, ImportError):
                if ".onnx" in entry.name.lower() and not entry.name.endswith("data"):
                    unreadable.append(entry)
        return uses, unreadable
