"""Small models for the tests of the ONNX functions, and ways to check them."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from onnx_typed import (
    GraphProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    StringStringEntryProto,
    TensorProto,
    from_numpy,
    iter_tensors,
    load,
    make_value_info,
    to_numpy,
)

WEIGHTS = np.arange(2048, dtype=np.float32)


def model_of(*tensors, **graph):
    """A model whose outputs are its initializers."""
    fields = {
        "node": [
            NodeProto(op_type="Identity", input=[t.name], output=[f"{t.name}_out"]) for t in tensors
        ],
        "output": [make_value_info(f"{t.name}_out", t.data_type, t.dims) for t in tensors],
    }
    return ModelProto(
        ir_version=10,
        opset_import=[OperatorSetIdProto(version=21)],
        graph=GraphProto(name="g", initializer=tensors, **fields | graph),
    )


def external_tensor(location, name="w", dims=WEIGHTS.shape, **entries):
    return TensorProto(
        name=name,
        dims=dims,
        data_type=TensorProto.DataType.FLOAT,
        data_location=TensorProto.DataLocation.EXTERNAL,
        external_data=[
            StringStringEntryProto(key=key, value=str(value))
            for key, value in {"location": location, **entries}.items()
        ],
    )


def write(path, model):
    """Write the model as it is, without `save`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(model.to_bytes())
    return path


def numbered(number, size=2048):
    """A model whose graph and weights both say which one it is. All have the same layout."""
    tensors = [from_numpy(np.full(size, number, np.float32), name) for name in "abc"]
    return model_of(*tensors).with_model_version(number)


def number_of(model):
    """The number of a `numbered` model, which must have its own weights."""
    values = [np.unique(to_numpy(tensor)).tolist() for tensor in iter_tensors(model)]
    assert values == [[model.model_version]] * 3
    return model.model_version


def number_for_every_reader(path):
    """The number of the `numbered` model at `path`, on which we, onnx and onnxruntime agree."""
    import onnx

    number = number_of(load(path))
    assert number_of(ModelProto.from_pb(onnx.load(path))) == number
    assert [np.unique(each).tolist() for each in session(path).run(None, {})] == [[number]] * 3
    return number


def weighted(value):
    """A model whose one weight is 1,024 of `value`."""
    return model_of(from_numpy(np.full(1024, value, np.float32), "w"))


def places(path):
    """Where the file says that each tensor is, by name; {} for one that is inline."""
    tensors = iter_tensors(ModelProto.parse_from(path.read_bytes()))
    return {t.name: {entry.key: entry.value for entry in t.external_data} for t in tensors}


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def session(model):
    onnxruntime = pytest.importorskip("onnxruntime")

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def start_python(code, *arguments):
    """A process that can import this module."""
    paths = filter(None, [str(Path(__file__).parent), os.environ.get("PYTHONPATH")])
    return subprocess.Popen(
        [sys.executable, "-c", code, *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
        stdout=subprocess.PIPE,
        text=True,
    )


def run_python(code, *arguments):
    with start_python(code, *arguments) as process:
        output = process.communicate()[0]
    assert process.returncode == 0
    return output
