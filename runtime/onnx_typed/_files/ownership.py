"""Which files a save may write, keep and remove.

One rule decides: a file that is another model, or that another model names, is not ours. A save
never writes or removes such a name, whether or not the file exists. Nor does the model that it
saves go on reading such a file, unless the file is named after that model.
"""

from __future__ import annotations

import errno
import os
from collections.abc import Iterable

from .formats import has_model_suffix
from .locations import path_key
from .names import is_named_after
from .neighbours import Neighbours, has_contents
from .staging import may_write
from .stored import Use, begins_like_model


def target_of(path: str | os.PathLike[str]) -> str:
    """The absolute path. A link at the path is replaced, not followed: it may lead into a cache."""
    folder, name = os.path.split(os.fsdecode(path))
    if not os.path.isdir(folder or "."):
        raise FileNotFoundError(errno.ENOENT, "No such folder", folder)
    target = os.path.join(os.path.realpath(folder), name)
    require_regular(target)
    require_writable(target)
    return target


def require_regular(path: str) -> None:
    if os.path.isdir(path):
        raise IsADirectoryError(errno.EISDIR, "Is a folder", path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise ValueError(f"{path} is not a regular file; use model.write_to(stream) for it")


def require_writable(path: str) -> None:
    """A rename asks only the folder's permission, so the file's is checked here."""
    if os.path.isfile(path) and not os.path.islink(path) and not may_write(path):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)


def is_among(path: str, uses: Iterable[Use]) -> bool:
    """Whether any of `uses` may be of the file at `path`."""
    return path_key(path) in {use.path.casefold() for use in uses}


class Ownership:
    """The rule, for one save of the model at `path`."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._neighbours = Neighbours(path)

    def require_target(self) -> None:
        """Raise if the model's own path is where another model looks for its weights."""
        path = self._path
        # The usual save needs no look at the folder.
        if has_model_suffix(path) and (not has_contents(path) or _is_model(path)):
            return
        if reader := self._neighbours.reader_of(path):
            message = f"The model {os.path.basename(reader)!r} keeps its weights under this name"
            raise FileExistsError(errno.EEXIST, message, path)

    def may_replace(self, side_file: str, old_uses: list[Use]) -> bool:
        """Whether a side file may be written or removed. `old_uses` are the replaced model's."""
        if not is_among(side_file, old_uses) and has_contents(side_file) and _is_model(side_file):
            return False
        return not self._neighbours.may_need(side_file)

    def may_keep(self, side_file: str) -> bool:
        """Whether the saved model may go on reading this file, which is given by its real path."""
        # A model that was a link into a store will not be one, and so may not read from there.
        if not side_file.startswith(os.path.join(os.path.dirname(self._path), "")):
            return False
        if is_named_after(side_file, self._path):
            return True
        namesake, suffix = os.path.splitext(side_file)
        if suffix == ".data" and os.path.isfile(namesake):
            return False
        return not self._neighbours.reader_of(side_file)


def _is_model(path: str) -> bool:
    try:
        return begins_like_model(path)
    except PermissionError:
        return True
