"""Files that are written beside their place, then moved into it."""

from __future__ import annotations

import contextlib
import os
import stat
import sys
from collections.abc import Iterator
from typing import BinaryIO, Self

_PREFIX, _SUFFIX = "onnx-typed-", ".tmp"


class Staging:
    """On leaving, removes each of its files that was not moved into place or kept."""

    def __init__(self, folder: str, *, durable: bool) -> None:
        self._folder = folder
        self._durable = durable
        self._paths: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for path in self._paths:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(path)

    def new_path(self) -> str:
        self._paths.append(os.path.join(self._folder, _PREFIX + os.urandom(8).hex() + _SUFFIX))
        return self._paths[-1]

    def keep(self, path: str) -> None:
        self._paths.remove(path)

    @contextlib.contextmanager
    def create(self, path: str, *, like: str) -> Iterator[BinaryIO]:
        """A file with the permissions of `like`, if that is a file, so that private stays so."""
        is_file = os.path.isfile(like) and not os.path.islink(like)
        mode = stat.S_IMODE(os.stat(like).st_mode) if is_file else 0o666
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if is_file:
                with contextlib.suppress(OSError):  # Some file systems have no modes.
                    os.chmod(path, mode)
            yield file
            if self._durable:
                file.flush()
                os.fsync(file.fileno())

    def duplicate(self, path: str) -> str:
        """A staged second name for a file, or a copy where there are no hard links."""
        twin = self.new_path()
        try:
            os.link(path, twin)
        except OSError:
            import shutil

            with open(path, "rb") as source, self.create(twin, like=path) as target:
                shutil.copyfileobj(source, target)
        return twin

    def move(self, staged: str, target: str) -> None:
        """Replace the target. Moves reach the disk in order, so that they survive a power cut."""
        os.replace(staged, target)
        if self._durable:
            # Some file systems cannot sync a folder.
            with _opened(self._folder) as folder, contextlib.suppress(OSError):
                if folder is not None:
                    os.fsync(folder)


def is_staged(name: str) -> bool:
    return name.startswith(_PREFIX) and name.endswith(_SUFFIX)


@contextlib.contextmanager
def locked(path: str) -> Iterator[None]:
    """Keep other threads and processes from moving files into the folder."""
    with _opened(path) as folder, contextlib.ExitStack() as stack:
        if sys.platform != "win32" and folder is not None:
            import fcntl

            with contextlib.suppress(OSError):  # Some network file systems have no locks.
                fcntl.flock(folder, fcntl.LOCK_EX)
                # Closing would not unlock it if the process has forked since.
                stack.callback(fcntl.flock, folder, fcntl.LOCK_UN)
        yield


@contextlib.contextmanager
def _opened(path: str) -> Iterator[int | None]:
    """The folder's descriptor, where one can be had."""
    if sys.platform == "win32" or not os.access(path, os.R_OK):
        yield None
        return
    folder = os.open(path, os.O_RDONLY)
    try:
        yield folder
    finally:
        os.close(folder)
