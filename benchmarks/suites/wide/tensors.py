"""Tensors to arrays and back, and models of many small ones."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import onnx
from onnx import numpy_helper

import inputs
from libraries import onnx_helper, ours
from onnx_typed import TensorProto, from_numpy, load, save, to_numpy
from rows import Row

from .declare import Given, row

ELEMENTS = 200_000
FILE = Given(inputs.small_tensors, 1_000, Path)
WEIGHTS = replace(FILE, ours=load, theirs=onnx.load)


def reading(dtype: str, *, raw: bool) -> Row:
    """Parsing is timed too, as libraries split the work between the two steps differently."""
    return row(
        f"Parse and to_numpy: {dtype} in {'raw_data' if raw else 'its typed field'}",
        Given(inputs.tensor(dtype, raw=raw), ELEMENTS, Path.read_bytes),
        lambda data: to_numpy(TensorProto.parse_from(data)),
        lambda data: numpy_helper.to_array(onnx.TensorProto.FromString(data)),
    )


def writing(dtype: str) -> Row:
    return row(
        f"from_numpy and serialize: {dtype}",
        Given(
            inputs.tensor(dtype, raw=True),
            ELEMENTS,
            lambda path: numpy_helper.to_array(onnx.load_tensor(path)).copy(),
        ),
        lambda array: from_numpy(array, "t").to_bytes(),
        lambda array: numpy_helper.from_array(array, "t").SerializeToString(),
    )


def saved(write: Callable[[Any, Path], None], model: object) -> Path:
    path = Path(mkdtemp()) / "model.onnx"
    write(model, path)
    return path


ROWS = [
    *(reading(dtype, raw=False) for dtype in ("float32", "int64", "float16")),
    *(reading(dtype, raw=True) for dtype in ("bfloat16", "float8_e4m3fn", "int4")),
    *(writing(dtype) for dtype in ("float32", "bfloat16", "int4")),
    row("Small tensors: load, and get every weight", FILE, ours.weights, onnx_helper.weights),
    row(
        "Small tensors: save",
        WEIGHTS,
        lambda model: saved(save, model),
        lambda model: saved(onnx.save, model),
        Path.read_bytes,
    ),
]
