"""Which files the other models in a folder name as their side files.

A model can name a file that is not there, as it does once its pair of files has been renamed. So
even a new name has to be checked against the whole folder. To keep that from making the filling of
a folder quadratic, a file is read again only if it has changed, and a large folder's listing
answers for a moment longer, but only about names that it has never met.
"""

from __future__ import annotations

import contextlib
import os
import stat
import time
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from .locations import path_key, real_path
from .names import is_temporary
from .regions import Stamp, stamp_of
from .stored import locations_in

_LARGE_FOLDER = 100
"""A folder with fewer files is listed for every save that asks."""

_SECONDS_PER_FILE = 1e-4
"""How long a large folder's listing lasts: several times as long as making it again would take."""

_COARSEST_CLOCK = 2.0
"""For this many seconds after a change, a file can change again and keep its stamp."""


def files_in(folder: str) -> list[str]:
    try:
        return [os.path.join(folder, name) for name in os.listdir(folder)]
    except PermissionError:
        return []


def has_contents(path: str) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


class _File(NamedTuple):
    stamp: Stamp | None
    """None if it is too new to be relied on."""
    locations: set[str]


class _Listing:
    """What the models in a folder named at one moment."""

    def __init__(self, folder: str, earlier: _Listing | None) -> None:
        self.files: dict[str, _File] = {}
        self.unreadable: dict[str, float] = {}
        """The models that we may not read, each with the time of its last change."""
        for path in files_in(folder):
            if not is_temporary(path):
                self._add(path, earlier.files.get(path) if earlier else None)

        self.readers: dict[str, list[str]] = defaultdict(list)
        """By each side file's `path_key`, the models that name it."""
        for path, file in self.files.items():
            for location in file.locations:
                self.readers[real_path(folder, location).casefold()].append(path)

        self._met = set(self.readers)
        lifetime = len(self.files) * _SECONDS_PER_FILE if len(self.files) >= _LARGE_FOLDER else 0
        self._expiry = time.monotonic() + lifetime

    def _add(self, path: str, earlier: _File | None) -> None:
        try:
            status = os.stat(path)
        except (FileNotFoundError, PermissionError):
            return
        except OSError:
            if os.path.islink(path):
                return  # It leads nowhere.
            raise
        if not stat.S_ISREG(status.st_mode):
            return
        if earlier and earlier.stamp == stamp_of(status):
            self.files[path] = earlier
            return
        try:
            # A file that has gone, or is still being written, is no model yet.
            with contextlib.suppress(FileNotFoundError, ValueError):
                self.files[path] = _File(_settled_stamp(status), locations_in(path))
        except (PermissionError, ImportError):
            name = os.path.basename(path).lower()
            if ".onnx" in name and not name.endswith("data"):
                self.unreadable[path] = status.st_ctime

    def meet(self, key: str) -> None:
        """Note a name that a save has asked about, and so may have given to a model."""
        self._met.add(key)

    def rules_out(self, key: str) -> bool:
        """Whether it can say that no model names this file, with no new look at the folder."""
        return key not in self._met and time.monotonic() < self._expiry


def _settled_stamp(status: os.stat_result) -> Stamp | None:
    age = time.time() - max(status.st_mtime, status.st_ctime)
    return stamp_of(status) if age > _COARSEST_CLOCK else None


@dataclass
class _Folder:
    listing: _Listing | None = None


@lru_cache(maxsize=16)
def _folder_at(path: str) -> _Folder:
    return _Folder()


class Neighbours:
    """The other models in a model's folder, as one save sees them."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._folder = _folder_at(os.path.dirname(path))

    def reader_of(self, file: str) -> str | None:
        """Another model that names `file`, whether or not that exists."""
        key = path_key(file)
        listing = self._folder.listing
        if listing is None or has_contents(file) or not listing.rules_out(key):
            listing = self._current
        listing.meet(key)
        for reader in listing.readers.get(key, ()):
            # A link to our model will lead to the new one.
            if self._path not in (reader, os.path.realpath(reader)):
                return reader
        return None

    def may_need(self, file: str) -> bool:
        if self.reader_of(file):
            return True
        if not has_contents(file):
            return False
        # A model that we may not read can name any side file that is older than it.
        written = os.lstat(file).st_mtime
        unreadable = self._current.unreadable
        return any(
            path != self._path and changed >= written for path, changed in unreadable.items()
        )

    @cached_property
    def _current(self) -> _Listing:
        listing = _Listing(os.path.dirname(self._path), self._folder.listing)
        self._folder.listing = listing
        return listing
