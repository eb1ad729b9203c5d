"""Computes an operator on constants, in onnxruntime.

It runs in a process of its own. There its telemetry can be off without a change to the caller's
settings, and a kernel that crashes on odd input only leaves its node unfolded.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any, cast

from numpy.typing import NDArray

from .._graph.graph import Graph
from .._values.operator import Op
from .._values.value import Const, Input, Value
from ..elements import numpy_dtype
from ..tensors import from_numpy
from .places import is_small

_WORKER = Path(__file__).with_name("worker.py")


class Evaluator:
    """It starts onnxruntime when it first needs it. Close it afterwards."""

    def __init__(self, opset: int) -> None:
        self._opset = opset
        self._process: subprocess.Popen[bytes] | None = None
        self._failed: set[Op] = set()

    def evaluate(self, node: Op) -> list[Const] | None:
        """Its outputs, or None if they cannot be had."""
        if node in self._failed:
            return None
        # onnxruntime may lack it in the model's opset, and have it in the default one.
        for opset in (self._opset, None):
            request = _request(node, opset)
            arrays = None if request is None else self._ask(node, request)
            if arrays is not None and all(map(_fits, arrays, node.outputs)):
                pairs = zip(arrays, node.outputs, strict=True)
                return [Const(from_numpy(array, output.name)) for array, output in pairs]
        self._failed.add(node)
        return None

    def _ask(self, node: Op, request: object) -> list[NDArray[Any]] | None:
        process = self._process = self._process or _start(node)
        requests, answers = cast("IO[bytes]", process.stdin), cast("IO[bytes]", process.stdout)
        try:
            pickle.dump(request, requests, pickle.HIGHEST_PROTOCOL)
            requests.flush()
            return cast("list[NDArray[Any]] | None", pickle.load(answers))
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            return None

    def close(self) -> None:
        if self._process is not None:
            with suppress(OSError), self._process as process:
                process.kill()
            self._process = None


def _request(node: Op, opset: int | None) -> tuple[bytes, dict[str, NDArray[Any]]] | None:
    """A model of the one operator, and the large constants to feed to it."""
    inputs: list[Value | None] = []
    feeds = {}
    for position, each in enumerate(node.inputs):
        if not isinstance(each, Const):
            inputs.append(None)
        elif not is_small(each) and _is_plain(each):
            feeds[f"x{position}"] = array = each.array
            inputs.append(Input(f"x{position}", array.dtype, array.shape))
        else:
            inputs.append(Const(each.tensor.clear_name()))
    try:
        outputs = {f"y{at}": each for at, each in enumerate(node.copy(inputs=inputs).outputs)}
        return Graph.build(outputs, opset=opset).model.to_bytes(), feeds
    except (TypeError, ValueError):
        return None


def _is_plain(value: Value) -> bool:
    """Whether NumPy itself has its type. onnxruntime takes and gives no other arrays."""
    return value.elem_type is not None and numpy_dtype(value.elem_type).isbuiltin == 1


def _fits(array: NDArray[Any], output: Value) -> bool:
    """onnxruntime gives some types as their raw bits."""
    return output.elem_type is not None and array.dtype == numpy_dtype(output.elem_type)


def _start(node: Op) -> subprocess.Popen[bytes]:
    if find_spec("onnxruntime") is None:
        raise ModuleNotFoundError(
            f"simplify needs onnxruntime to fold a {node.op_type} of constants: run `pip install"
            " onnxruntime`, or install onnx-typed with its `simplify` extra",
            name="onnxruntime",
        )
    settings = {"ORT_DISABLE_TELEMETRY": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    process = subprocess.Popen(
        [sys.executable, "-P", _WORKER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | settings,
    )
    if cast("IO[bytes]", process.stdout).readline().strip() != b"ready":
        process.communicate()
        raise ImportError(f"simplify could not start onnxruntime in {sys.executable}")
    return process
