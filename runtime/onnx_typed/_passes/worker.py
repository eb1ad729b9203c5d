"""A program that runs models in onnxruntime for `evaluation`, which says why it is one."""

from __future__ import annotations

import pickle
import signal
import sys
from contextlib import suppress
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

_FATAL = 4


def run(model: bytes, feeds: dict[str, NDArray[Any]]) -> list[NDArray[Any]] | None:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    try:
        session = onnxruntime.InferenceSession(
            model, options, providers=["CPUExecutionProvider"], enable_fallback=False
        )
        results: list[NDArray[Any]] = session.run(None, feeds)
    except Exception:  # Its errors have no other base class.
        return None
    return results if all(isinstance(each, np.ndarray) for each in results) else None


def main() -> None:
    # Ctrl-C is for the caller, which then ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    onnxruntime.set_default_logger_severity(_FATAL)
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    print("ready", flush=True)
    with suppress(EOFError):
        while True:
            pickle.dump(run(*pickle.load(requests)), answers, pickle.HIGHEST_PROTOCOL)
            answers.flush()


if __name__ == "__main__":
    main()
