"""Files that are written beside their place, then moved into it."""

from __future__ import annotations

import contextlib
import os
import stat
import sys
from collections.abc import Callable
from functools import partial
from typing import BinaryIO

from .names import staged_name

_ACL = "system.posix_acl_access"


def may_write(path: str) -> bool:
    """Whether `open` would let us write to this file."""
    return os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)


class Staging:
    def __init__(self, path: str) -> None:
        """`path` is the model's. Files are synced to disk only if there is a model to lose."""
        self._path = path
        self._durable = os.path.lexists(path)

    def write(self, fill: Callable[[BinaryIO], None], *, like: str) -> str:
        """A new temporary file, which no one can read who cannot read `like`."""
        path = staged_name(self._path)
        status = os.stat(like) if os.path.isfile(like) else None
        with open(path, "xb", opener=partial(os.open, mode=0o600 if status else 0o666)) as file:
            if status and sys.platform != "win32":
                _copy_access(file.fileno(), like, status)
            fill(file)
            if self._durable:
                file.flush()
                _sync(file.fileno())
        return path

    def move(self, staged: str, target: str) -> None:
        """Replace the target. Moves reach the disk in order, so that they survive a power cut."""
        os.replace(staged, target)
        if self._durable and sys.platform != "win32":
            # Some folders cannot be opened, and some file systems cannot sync one.
            with contextlib.suppress(OSError):
                _sync_folder(os.path.dirname(target))


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, `fsync` leaves the data in the drive's own cache. Not every file system has this.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(path: str) -> None:
    descriptors: list[int] = []
    try:
        # One call opens it and notes it, so that no interrupt can come between the two.
        descriptors += map(os.open, [path], [os.O_RDONLY])
        _sync(descriptors[0])
    finally:
        if descriptors:
            os.close(descriptors[0])


if sys.platform != "win32":

    def _copy_access(descriptor: int, like: str, status: os.stat_result) -> None:
        mode = status.st_mode & 0o777
        if not may_write(like):
            mode |= stat.S_IWUSR  # It is a link's target or another model's file; this one is ours.
        # Only root can give a file away, and some file systems have no owners or modes.
        with contextlib.suppress(OSError):
            os.fchown(descriptor, -1, status.st_gid)
            os.fchown(descriptor, status.st_uid, -1)
        if sys.platform == "linux":
            with contextlib.suppress(OSError):
                os.removexattr(descriptor, _ACL)  # One that came from the folder.
            with contextlib.suppress(OSError):
                os.setxattr(descriptor, _ACL, os.getxattr(like, _ACL))
        if os.fstat(descriptor).st_gid != status.st_gid:
            mode &= ~0o070 | (mode & 0o007) << 3  # Our own group gets only what everyone had.
        with contextlib.suppress(OSError):
            os.fchmod(descriptor, mode)
