"""Files that are written beside their place, then moved into it."""

from __future__ import annotations

import contextlib
import os
import stat
import sys
from collections.abc import Iterator
from typing import BinaryIO, Self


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
        self._paths.append(os.path.join(self._folder, f"onnx-typed-{os.urandom(8).hex()}.tmp"))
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
        """A second name for a staged file, or a copy where there are no hard links."""
        twin = self.new_path()
        try:
            os.link(path, twin)
        except OSError:
            import shutil

            with open(path, "rb") as source, self.create(twin, like=path) as target:
                shutil.copyfileobj(source, target)
        return twin

    def move(self, *moves: tuple[str, str]) -> None:
        """Replace each target with its staged file, in an order that survives a power cut."""
        with self._locked_folder() as folder:
            for staged, target in moves:
                os.replace(staged, target)
                if self._durable and folder is not None:
                    with contextlib.suppress(OSError):  # Some file systems cannot sync a folder.
                        os.fsync(folder)

    @contextlib.contextmanager
    def _locked_folder(self) -> Iterator[int | None]:
        """Two saves to one path must not leave the model of one with the weights of the other."""
        if sys.platform == "win32" or not os.access(self._folder, os.R_OK):
            yield None
            return
        import fcntl

        folder = os.open(self._folder, os.O_RDONLY)
        try:
            with contextlib.suppress(OSError):  # Some network file systems have no locks.
                fcntl.flock(folder, fcntl.LOCK_EX)
            yield folder
        finally:
            os.close(folder)
