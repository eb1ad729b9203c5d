"""What the files that `save` makes beside a model are called. Each `path` is the model's."""

from __future__ import annotations

import os
import zlib


def usual_name(path: str) -> str:
    """The side file's."""
    return f"{path}.data"


def spare_name(path: str) -> str:
    """A side file's name that nothing has, for when the usual one is in use."""
    return f"{_spare_prefix(path)}{os.urandom(4).hex()}.data"


def is_spare_name(name: str, path: str) -> bool:
    return name.endswith(".data") and name[: -len("01234567.data")] == _spare_prefix(path)


def _spare_prefix(path: str) -> str:
    """No name that a person chose could be taken for ours, and so be removed."""
    folder, name = os.path.split(path)
    return os.path.join(folder, f"{name[:50]}.{_mark(name)}")


def _mark(name: str) -> str:
    return f"onnx-typed-{zlib.crc32(os.fsencode(name.casefold())):08x}"


def _temporary_prefix(path: str) -> str:
    folder, name = os.path.split(path)
    return os.path.join(folder, _mark(name))


def lock_name(path: str) -> str:
    return f"{_temporary_prefix(path)}.tmp"


def staged_name(path: str) -> str:
    return f"{_temporary_prefix(path)}-{os.urandom(8).hex()}.tmp"


def is_staged_name(name: str, path: str) -> bool:
    return is_temporary(name) and name.startswith(f"{_temporary_prefix(path)}-")


def is_temporary(name: str) -> bool:
    """Whether a save to any path made it."""
    return name.endswith(".tmp") and os.path.basename(name).startswith("onnx-typed-")
