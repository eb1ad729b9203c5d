"""This process's resident memory, in bytes. Needs Linux."""

import ctypes
import gc
from pathlib import Path


def baseline() -> int:
    """What is in use now. The peak starts again from here."""
    gc.collect()
    # Pages that set-up freed would otherwise hide what the work takes.
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
    Path("/proc/self/clear_refs").write_text("5")
    return peak()


def peak() -> int:
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024
