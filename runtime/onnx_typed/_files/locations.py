"""Where a model's external data may be. The model, which can come from anyone, names it."""

from __future__ import annotations

import os
import re
import reprlib

_LONGEST = 4096
_NOT_RELATIVE_ON_POSIX = r"/|[A-Za-z]:/|\.\.($|/)"
_NOT_RELATIVE_ON_WINDOWS = r"/|[A-Za-z]:[/\\]|\.\.($|[/\\])|\\|.*:"
_NOT_RELATIVE = re.compile(_NOT_RELATIVE_ON_WINDOWS if os.name == "nt" else _NOT_RELATIVE_ON_POSIX)


def spelled_path(folder: str, location: str) -> str:
    """The path that `location` spells. ValueError, with the reason, if it leaves `folder`."""
    if len(location) > _LONGEST:
        raise ValueError(f"{reprlib.repr(location)} is longer than any path")
    # A backslash is most likely Windows' separator, but elsewhere it can be part of a name.
    is_literal = "\\" in location and os.path.lexists(os.path.join(folder, location))
    relative = os.path.normpath(location if is_literal else location.replace("\\", "/"))
    if not location or "\0" in location or _NOT_RELATIVE.match(relative):
        raise ValueError(f"{location!r} is not a relative path inside the model's folder")
    return os.path.join(folder, relative)


def real_path(folder: str, location: str) -> str:
    """Where `location` leads, even by a link out of `folder`. It is empty if it spells no path."""
    try:
        return os.path.realpath(spelled_path(folder, location))
    except ValueError:
        return ""


def path_key(path: str) -> str:
    """Equal for paths that may lead to one file, also where case does not count."""
    return os.path.realpath(path).casefold()


def resolve(folder: str, store: str, location: str) -> str:
    """The real path of `location`. ValueError, with the reason, if it may not be read.

    `folder` is the real path of the model's folder. `store` is the folder that the model's file is
    really in, which is another if that file is a link.
    """
    link = spelled_path(folder, location)
    path = os.path.realpath(link)
    if _is_inside(path, folder) or _is_inside(path, store) or _is_cached_blob(link, path, folder):
        return path
    raise ValueError(f"{location!r} links out of the model's folder")


def _is_inside(path: str, folder: str) -> bool:
    return path.startswith(os.path.join(folder, ""))


def _is_cached_blob(link: str, path: str, folder: str) -> bool:
    """A Hugging Face snapshot links into its repository's blobs, and those into the cache's."""
    layout = re.match(r"((.*[/\\])[a-z]+--[^/\\]+)[/\\]snapshots[/\\][^/\\]", folder)
    if not layout or not os.path.islink(link):
        return False
    own, shared = (os.path.join(parent, "blobs") for parent in layout.groups())
    first_hop = os.path.normpath(os.path.join(os.path.dirname(link), os.readlink(link)))
    return _is_inside(path, own) or (_is_inside(first_hop, own) and _is_inside(path, shared))
