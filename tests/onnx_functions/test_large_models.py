"""Each measurement is made in a process of its own."""

import json
import shutil
import sys

import numpy as np
import onnx
import pytest

from onnx_models import external_tensor, model_of, places, run_python, session, write
from onnx_typed import NodeProto, from_numpy, load, make_value_info, save, to_numpy, to_onnx

pytestmark = pytest.mark.slow
linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

MEASURED = """
import json, re, sys, time
import numpy
from onnx_typed import iter_tensors, load, save, to_numpy

def figure(file, name):
    return int(re.search(name + r":\\s*(\\d+)", open("/proc/self/" + file).read())[1])

def report():
    peak, read = 1024 * (figure("status", "VmHWM") - held), figure("io", "rchar") - before
    print(json.dumps({"peak": peak, "read": read, "seconds": time.perf_counter() - start}))

held, before, start = figure("status", "VmRSS"), figure("io", "rchar"), time.perf_counter()
"""


def measure(code, *arguments):
    output = run_python(MEASURED + code, *arguments)
    print(output)
    return list(map(json.loads, output.splitlines()))


@pytest.fixture
def path(tmp_path):
    yield tmp_path / "m.onnx"
    shutil.rmtree(tmp_path)


def test_a_model_of_3_gib_needs_no_options(path):
    size, names = (1 << 26) + 1, [f"w{i}" for i in range(12)]
    model = model_of(
        *(from_numpy(np.full(size, i, np.float32), name) for i, name in enumerate(names)),
        node=[NodeProto(op_type="Gather", input=[n, "at"], output=[f"{n}_at"]) for n in names],
        input=[make_value_info("at", np.int64, [2])],
        output=[make_value_info(f"{name}_at", np.float32, [2]) for name in names],
    )
    assert model.serialized_size > 3 << 30

    def check(arrays):
        assert [(a.size, a.min(), a.max()) for a in arrays] == [(size, i, i) for i in range(12)]

    save(model, path)
    check(map(onnx.numpy_helper.to_array, to_onnx(model).graph.initializer))
    del model
    weights = load(path).graph.initializer
    assert all(int(place["offset"]) % 4096 == 0 for place in places(path).values())
    check(map(to_numpy, weights))
    check(map(onnx.numpy_helper.to_array, onnx.load(path).graph.initializer))
    check(map(onnx.numpy_helper.to_array, to_onnx(load(path)).graph.initializer))
    onnx.checker.check_model(path)
    outputs = session(path).run(None, {"at": np.array([0, size - 1])})
    assert [each.tolist() for each in outputs] == [[i, i] for i in range(12)]


def test_typed_fields_past_2_gib_are_converted_for_onnx():
    values = np.arange(1 << 22, dtype=np.float32)
    tensor = from_numpy(values, "w").copy(raw_data=None, float_data=values)
    weights = to_onnx(model_of(*[tensor] * 129)).graph.initializer
    assert [np.array_equal(onnx.numpy_helper.to_array(w), values) for w in weights] == [True] * 129


@linux
def test_a_model_of_20_gb_opens_and_is_saved_in_little_memory(path):
    size, count = 10**9, 20
    if shutil.disk_usage(path.parent).free < 1.2 * size * count:
        pytest.skip("needs 24 GB of disk")
    tensors = [external_tensor("w", f"w{i}", [size // 4], offset=i * size) for i in range(count)]
    write(path, model_of(*tensors))
    with open(path.with_name("w"), "wb") as sparse:
        for i in range(count):
            sparse.seek((i + 1) * size - 4)
            sparse.write(np.float32(i).tobytes())
    code = "model = load(sys.argv[1]); report(); save(model, sys.argv[2]); report()"
    opened, saved = measure(code, path, copy := path.with_name("copy.onnx"))
    assert opened["peak"] < 20e6 and opened["read"] < 5e6
    assert saved["peak"] < 100e6
    edit = "save(load(sys.argv[1]).with_doc_string('new'), sys.argv[1]); report()"
    assert measure(edit, copy)[0]["read"] < 5e6
    assert to_numpy(load(copy).graph.initializer[-1])[-1] == count - 1


@linux
@pytest.mark.parametrize(
    ("count", "size", "form"),
    [
        (1, 80_000_001, "raw"),
        (320, 250_001, "raw"),
        (10_000, 8001, "raw"),
        (320, 250_001, "typed"),
        (320, 250_001, "external"),
    ],
)
def test_loading_and_reading_every_weight_holds_one_copy(count, size, form, path):
    tensor = from_numpy(values := np.ones(size, np.float32))
    if form == "typed":
        tensor = tensor.copy(raw_data=None, float_data=values)
    tensors = [tensor.with_name(f"w{i}") for i in range(count)]
    if form == "external":
        tensors = [from_numpy(values, each.name) for each in tensors]  # Tied ones are written once.
    save(model_of(*tensors), path, external_data=form == "external")
    code = """
model = load(sys.argv[1])
arrays = [to_numpy(tensor) for tensor in iter_tensors(model)]
assert all(array.min() == 1 for array in arrays)
report()
"""
    (result,) = measure(code, path)
    ratio = result["peak"] / sum(file.stat().st_size for file in path.parent.iterdir())
    print(f"{ratio:.3f} times the file")
    assert 0.9 < ratio <= 1.15


@linux
def test_loading_small_tensors_holds_little_beside_them(path):
    sizes = np.random.default_rng(0).integers(1024, 4096, 10_000)
    save(
        model_of(*(from_numpy(np.ones(n, np.float32), f"w{i}") for i, n in enumerate(sizes))), path
    )
    (result,) = measure("model = load(sys.argv[1]); report()", path)
    assert 0.9 < result["peak"] / path.stat().st_size <= 1.15
