"""A class sets itself up on first use, which takes a new process to see."""

import subprocess
import sys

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
