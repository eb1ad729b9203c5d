"""A model of 3 GiB is made and quantised in little memory. Each figure is a whole process's."""

import shutil
import sys

import numpy as np
import pytest

from onnx_models import run_python
from onnx_typed import Const, Graph, contrib, load
from support import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]

LAYERS, MOST_BYTES = 48, 400_000_000
BUILD = f"""
import sys
from functools import partial
import numpy as np
from onnx_typed import Const, Graph, Input, save

y, shape = Input("x", np.float32, ["n", 4096]), [4096, 4096]
for number in range({LAYERS}):
    y = y @ Const.lazy(partial(np.full, shape, number + 1, np.float32), np.float32, shape)
model = Graph.build({{"y": y}}).model
"""
QUANTIZE = "import runpy, sys; del sys.argv[0]; runpy.run_path(sys.argv[0])"


def peak_of(code, *arguments):
    report = "\nprint(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    peak = 1024 * int(run_python(code + report, *arguments))
    print(f"{peak:,} bytes")
    return peak


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """The model's path, and the peak of the process that saved it."""
    folder = tmp_path_factory.mktemp("lazy")
    yield folder / "m.onnx", peak_of(BUILD + "save(model, sys.argv[1])", folder / "m.onnx")
    shutil.rmtree(folder)


def test_saving(saved):
    path, peak = saved
    assert peak < MOST_BYTES and path.with_name("m.onnx.data").stat().st_size == 3 << 30
    found = [each.array[-1, -1] for each in Graph(load(path)).find(Const)]
    assert found == list(range(1, LAYERS + 1))


def assert_quantized(path):
    products = Graph(load(path)).find(contrib.MatMulNBits)
    assert [-8 * each.scales.array[-1, -1] for each in products] == list(range(1, LAYERS + 1))
    assert not np.any(products[-1].B.array)


def test_quantising_a_saved_one(saved):
    path, target = saved[0], saved[0].with_name("q.onnx")
    example = ROOT / "examples" / "quantize_to_4_bits.py"
    assert peak_of(QUANTIZE, example, path, target) < MOST_BYTES
    assert_quantized(target)


def test_quantising_one_that_was_never_saved(tmp_path):
    # The example takes this model for the one that it loads.
    given = "import onnx_typed; onnx_typed.load = lambda _: model\n"
    example = ROOT / "examples" / "quantize_to_4_bits.py"
    assert peak_of(BUILD + given + QUANTIZE, example, "", tmp_path / "q.onnx") < MOST_BYTES
    assert_quantized(tmp_path / "q.onnx")
    shutil.rmtree(tmp_path)
