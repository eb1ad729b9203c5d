"""Lets one `save` at a time work on a path, among threads and processes.

The lock is a file of our own beside the model, so no other program's lock can hold us up. A save
removes it once it has cleared up, so one that is there but not locked marks a save that was killed.
"""

from __future__ import annotations

import contextlib
import errno
import io
import os
import sys
import threading
import time
import weakref
from collections.abc import Callable
from typing import Literal

from .names import lock_name
from .staging import may_write

Turn = Literal["clean", "after a kill", "nested"]
"""A nested save is one that began, as in a signal handler, while its thread was in another."""

_Purpose = Literal["to save", "to clear up", "to wait"]

_PAUSE = 0.005
_TRIES_TO_OPEN = 40 if sys.platform == "win32" else 1
"""Windows denies access to a file for the moment in which its last holder is removing it."""

_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP, errno.EINVAL)
"""What a file system answers if it has no locks, as some network ones do not."""

_opened: weakref.WeakValueDictionary[tuple[int, str], io.FileIO] = weakref.WeakValueDictionary()


def _close_inherited_locks() -> None:
    """A forked child would keep a lock for as long as it lives, even once its parent was killed."""
    for file in list(_opened.values()):
        file.close()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_close_inherited_locks)


def run_locked(path: str, work: Callable[[Turn], None], clear_up: Callable[[], None]) -> None:
    """Call `work`, and then `clear_up` however that ends."""
    lock = lock_name(path)

    def finish(file: io.FileIO) -> None:
        clear_up()
        # Windows removes only a file that no one has open, which is also what makes that safe.
        if sys.platform == "win32":
            file.close()
        remove(lock)

    def run(file: io.FileIO) -> None:
        work(turn)
        finish(file)

    while not _is_ours(lock):
        turn: Turn = "after a kill" if os.path.exists(lock) else "clean"
        try:
            if _run_if_free(lock, "to save", run):
                return
        except BaseException:
            # If another save has the lock by now, it finds the file there and clears up for us.
            with contextlib.suppress(OSError):
                _run_if_free(lock, "to clear up", finish)
            raise
        time.sleep(_PAUSE)
    work("nested")


def wait_for_save(path: str) -> None:
    """Return once no other thread or process is saving to `path`."""
    lock = lock_name(path)
    with contextlib.suppress(PermissionError):
        while os.path.exists(lock) and not _is_ours(lock):
            if _run_if_free(lock, "to wait", lambda _: None):
                return
            time.sleep(_PAUSE)


def _run_if_free(lock: str, purpose: _Purpose, action: Callable[[io.FileIO], None]) -> bool:
    """Call `action` with the lock held, unless another holds it. Return whether it was called.

    Not a context manager: only a plain `with` is sure to close a file, under any interrupts.
    """
    for tries_left in reversed(range(_TRIES_TO_OPEN)):
        mode = _mode_for(lock, purpose)
        try:
            file = io.FileIO(lock, mode)
            break
        except FileNotFoundError:
            if mode == "a":
                raise
            return False
        except PermissionError:
            if not tries_left:
                raise
            time.sleep(_PAUSE)
    with file:
        _opened[threading.get_ident(), lock] = file
        is_free = _try_to_lock(file, lock)
        if is_free:
            action(file)
        return is_free


def _mode_for(lock: str, purpose: _Purpose) -> str:
    if purpose == "to save" and not os.path.exists(lock):
        return "a"
    # Another user's file can be locked, though not written.
    return "r+" if purpose != "to wait" and may_write(lock) else "r"


def remove(path: str) -> None:
    with contextlib.suppress(OSError):
        os.unlink(path)


def _is_ours(lock: str) -> bool:
    """Whether this thread holds the lock further up its stack, or can take it there."""
    file = _opened.get((threading.get_ident(), lock))
    if file is None or file.closed:
        return False
    # Windows would refuse a second lock, even to its holder.
    return sys.platform == "win32" or _try_to_lock(file, lock)


def _try_to_lock(file: io.FileIO, lock: str) -> bool:
    """Closing the file unlocks it."""
    try:
        _lock(file)
        # Its last holder may have removed it since we opened it.
        return os.path.samestat(os.fstat(file.fileno()), os.stat(lock))
    except (BlockingIOError, PermissionError, FileNotFoundError):
        return False
    except OSError as error:
        if error.errno == errno.ESTALE:
            return False  # On NFS, another machine has removed it.
        if error.errno in _NO_LOCKS:
            return True
        raise


if sys.platform == "win32":
    import msvcrt

    def _lock(file: io.FileIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: io.FileIO) -> None:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            if error.errno != errno.EBADF:
                raise
            # On NFS, a file that is open only for reading takes only a shared lock. That too is
            # refused while a save is under way.
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
