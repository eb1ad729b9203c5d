"""A model of 3 GiB costs its graph, measured in a process of its own."""

import sys

import pytest

from onnx_models import external_tensor, model_of, run_python, write

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]

PROGRAM = """
import sys
from onnx_typed import check, convert_opset, diff, infer_shapes, load

model, other = map(load, sys.argv[1:])
assert model.serialized_size > 3 << 30
check(model)
assert infer_shapes(model).graph.initializer == model.graph.initializer
assert convert_opset(model, 23).graph.initializer == model.graph.initializer
assert [(each.count, each.largest) for each in diff(model, other)] == [(1, 2)]
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def test_the_whole_process_stays_under_300_mb(tmp_path):
    size = 1 << 28
    paths = []
    for name, end in ("a", b"\0\0\0\0"), ("b", b"\0\0\0\x40"):
        with open(tmp_path / name, "wb") as sparse:
            sparse.seek(12 * size - 4)
            sparse.write(end)
        tensors = [
            external_tensor(name, f"w{i}", [size // 4], offset=i * size, length=size)
            for i in range(12)
        ]
        paths.append(write(tmp_path / f"{name}.onnx", model_of(*tensors)))
    peak = 1024 * int(run_python(PROGRAM, *paths))
    print(f"peak: {peak / 1e6:.0f} MB")
    assert peak < 300e6
