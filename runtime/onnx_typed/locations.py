"""Where a model's external data may be. The model, which can come from anyone, names it."""

from __future__ import annotations

import os
import re


def resolve(folder: str, location: str, reader: str) -> str:
    """The real path of `location` if it may be read, given the real path of the model's folder."""
    relative = os.path.normpath(location.replace("\\", "/") or "/")
    if "\0" in location or re.match(r"[/\\]|[A-Za-z]:|\.\.($|[/\\])", relative):
        problem = "is not a relative path inside"
    else:
        link = os.path.join(folder, relative)
        path = os.path.realpath(link)
        if _is_inside(path, folder) or _is_cached_blob(link, path, folder):
            return path
        problem = "links out of"
    raise ValueError(
        f"refusing to read the external data of {reader}: {location!r} {problem} the model's folder"
    )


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
