"""What the files that `save` makes beside a model are called. Each `path` is the model's."""

from __future__ import annotations

import os
import zlib


def usual_name(path: str) -> str:
    """The side file's name, unless another model uses it."""
    return f"{path}.data"


def spare_name(path: str) -> str:
    """A side file's name that nothing has, for when the usual one is in use."""
    return f"{_spare_prefix(path)}{os.urandom(4).hex()}.data"


def is_spare_name(name: str, path: str) -> bool:
    return name.endswith(".data") and name[: -len("01234567.data")] == _spare_prefix(path)


def is_named_after(name: str, path: str) -> bool:
    """Whether a side file's name says that it is this model's. Exporters also write `_data`."""
    return name in (usual_name(path), f"{path}_data") or is_spare_name(name, path)


def _spare_prefix(path: str) -> str:
    """Spare files get removed, so their names must be ones that no person would choose."""
    folder, name = os.path.split(path)
    return os.path.join(folder, f"{name[:50]}.{_mark(name)}")


def _mark(name: str) -> str:
    """A short tag for the model's name, which is the same in upper and lower case."""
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
