"""A class sets itself up on first use, which takes a new process to see."""

import os
import subprocess
import sys

import pytest
from google.protobuf import descriptor_pb2

import typedpb

PROGRAM = """
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import onnx_typed

sys.setswitchinterval(1e-6)
barrier = Barrier(8)


def use(cls):
    barrier.wait(60)
    message = cls.parse_from(bytes([248, 7, 1])).update(lambda m: m.update())
    return message.to_dict(), list(message.unknown_fields)


with ThreadPoolExecutor(8) as pool:
    for name in onnx_typed.__all__:
        if name.endswith("Proto"):
            assert list(pool.map(use, [getattr(onnx_typed, name)] * 8)) == [({}, [127])] * 8
"""


def test_threads_can_be_first_to_use_a_class_at_once():
    result = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_protobufs_python_backend_is_refused_on_import():
    environment = os.environ | {"PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION": "python"}
    command = [sys.executable, "-c", "import onnx_typed"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert "ImportError: typedpb needs protobuf's upb backend" in result.stderr


def test_an_edition_that_protobuf_is_too_old_for_is_refused_on_import():
    edition = descriptor_pb2.EDITION_99999_TEST_ONLY
    file = descriptor_pb2.FileDescriptorProto(name="a", syntax="editions", edition=edition)
    with pytest.raises(ImportError, match="pip install --upgrade protobuf"):
        typedpb.Pool().add(descriptor=file.SerializeToString(), imports=[], types={})
