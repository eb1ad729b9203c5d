"""A weight that is computed whenever it is needed is computed once, and one at a time."""

import io
import weakref

import numpy as np
import pytest

from onnx_models import files_in, model_of, number_of, numbered, places
from onnx_typed import TensorProto, load, save, to_onnx
from typedpb import Payload

SIZES = {"tiny": 4, "small": 300, "medium": 2048, "large": 3_000_000, "last": 2048}


class Computed(Payload):
    """It keeps nothing, and notes how many earlier results are alive each time that it is made."""

    def __init__(self, count, results, fails=False):
        self.size = 4 * count
        self.results = results
        self.fails = fails
        self.calls = []

    def view(self):
        self.calls.append(sum(result() is not None for result in self.results))
        if self.fails:
            raise ValueError("it cannot be computed")
        values = np.arange(self.size // 4, dtype=np.float32)
        self.results.append(weakref.ref(values))
        return memoryview(values).cast("B").toreadonly()

    def slice(self, start, stop):
        return Payload.of(self.view()[start:stop])

    def place(self):
        return id(self)

    def blocks(self, size=1 << 23):
        whole = self.view()
        for start in range(0, self.size, size):
            yield whole[start : start + size]


def tensor_of(name, data):
    dims = [len(data) // 4]
    return TensorProto(name=name, dims=dims, data_type=TensorProto.DataType.FLOAT, raw_data=data)


def computed(sizes=SIZES):
    """A model, its payloads, and the same model with its weights in memory."""
    results = []
    payloads = [Computed(count, results) for count in sizes.values()]
    data = [np.arange(count, dtype=np.float32).tobytes() for count in sizes.values()]
    model, plain = (model_of(*map(tensor_of, sizes, each)) for each in (payloads, data))
    return model, payloads, plain


def assert_made_once_each(payloads):
    assert [payload.calls for payload in payloads] == [[0]] * len(payloads)


@pytest.mark.parametrize("external_data", [None, False, True])
@pytest.mark.parametrize("replaces_a_pair", [False, True])
def test_save_makes_each_once(external_data, replaces_a_pair, tmp_path):
    path = tmp_path / "m.onnx"
    if replaces_a_pair:
        save(numbered(1), path, external_data=True)
    model, payloads, plain = computed()
    save(model, path, external_data=external_data, progress=lambda *_: None)
    assert_made_once_each(payloads)
    assert bool(places(path)["large"]) == bool(external_data)
    assert load(path) == plain


@pytest.mark.parametrize("name", ["m.json", "m.txtpb", "m.onnxtxt"])
@pytest.mark.parametrize("external_data", [False, True])
def test_so_does_a_save_as_text(name, external_data, tmp_path):
    save(numbered(1), tmp_path / name, external_data=external_data)
    model, payloads, _ = computed({"tiny": 4, "medium": 2048})
    save(model, tmp_path / name, external_data=external_data)
    assert_made_once_each(payloads)


@pytest.mark.parametrize(("count", "keeps_side_file"), [(300, True), (100_000, False)])
def test_one_may_join_weights_that_are_in_a_file(count, keeps_side_file, tmp_path):
    save(numbered(1), path := tmp_path / "m.onnx", external_data=True)
    added, payloads, plain = computed({"added": count})
    model = load(path)
    save(model.with_graph(model.graph.add_initializer(added.graph.initializer[0])), path)
    assert_made_once_each(payloads)
    assert (not places(path)["added"]) == keeps_side_file
    assert load(path).graph.initializer[-1] == plain.graph.initializer[0]


@pytest.mark.parametrize("external_data", [False, True])
@pytest.mark.parametrize("failing", [0, 4])
def test_nothing_is_lost_if_one_raises(external_data, failing, tmp_path):
    save(numbered(1), path := tmp_path / "m.onnx", external_data=True)
    before = files_in(tmp_path)
    model, payloads, _ = computed()
    payloads[failing].fails = True
    with pytest.raises(ValueError, match="cannot be computed"):
        save(model, path, external_data=external_data)
    assert files_in(tmp_path) == before and number_of(load(path)) == 1


class Sink:
    def write(self, data):
        """It takes everything, and does not say so."""


USES = {
    "to_bytes": lambda model, plain: model.to_bytes() == plain.to_bytes(),
    "write_to": lambda model, plain: model.write_to(io.BytesIO()) is None,
    "write_to a plain object": lambda model, plain: model.write_to(Sink()) is None,
    "==": lambda model, plain: model == plain,
    "== from the right": lambda model, plain: plain == model,
    "to_onnx": lambda model, plain: to_onnx(model) == to_onnx(plain),
}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_writing_and_comparing_make_each_once(use):
    model, payloads, plain = computed()
    assert use(model, plain)
    assert_made_once_each(payloads)


def test_a_hash_makes_only_those_in_the_first_megabyte():
    model, payloads, plain = computed()
    assert hash(model) == hash(plain)
    assert [len(payload.calls) for payload in payloads] == [1, 1, 1, 1, 0]
