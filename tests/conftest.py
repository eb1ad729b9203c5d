"""Generates the test schemas before collection: ours as `typed.*`, and protoc's as `*_pb2`."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from grpc_tools import protoc

from support import SCHEMAS, download

# onnxruntime reports its use to its maker unless told not to.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def _generate():
    folder = Path(tempfile.mkdtemp(prefix="onnx-typed-tests-"))
    owner = os.getpid()
    atexit.register(lambda: os.getpid() == owner and shutil.rmtree(folder))
    schemas = sorted(path.relative_to(SCHEMAS).as_posix() for path in SCHEMAS.rglob("*.proto"))
    # The generator needs a newer protobuf than its output does, so it may be another's.
    other = os.environ.get("TYPEDPB")
    typedpb = [other] if other else [sys.executable, "-m", "typedpb_codegen"]
    command = [*typedpb, "generate", f"-I{SCHEMAS}", f"--out={folder / 'typed'}", *schemas]
    generated = subprocess.run(command, capture_output=True, text=True)
    assert generated.returncode == 0, generated.stderr

    # protoc's modules import each other absolutely, so `kinds.proto2_pb2` is the stock class.
    stock = [name for name in schemas if name.startswith(("kinds/", "well_known"))]
    well_known = Path(protoc.__file__).with_name("_proto")
    arguments = [f"-I{SCHEMAS}", f"-I{well_known}", f"--python_out={folder}", *stock]
    assert protoc.main(["protoc", *arguments]) == 0
    sys.path.insert(0, str(folder))


_generate()


@pytest.fixture(scope="session")
def minilm():
    """The path of MiniLM in the Hugging Face cache. Mark tests that use it with `download`."""
    return download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")
