"""Constants whose values are made when they are needed."""

import pickle
import weakref

import ml_dtypes
import numpy as np
import pytest

from graph_tools import numbers
from onnx_models import files_in
from onnx_typed import Const, Graph, Input, diff, infer_shapes, load, op, save

X = Input("x", np.float32, ["n", 32])


class Maker:
    """Notes how many of its earlier results are alive at each call."""

    def __init__(self, *shapes):
        self.shapes, self.results, self.calls = shapes, [], []

    def alive(self):
        return sum(each() is not None for each in self.results)

    def group(self):
        self.calls.append(self.alive())
        arrays = [np.full(shape, at + 1, np.float32) for at, shape in enumerate(self.shapes)]
        self.results += map(weakref.ref, arrays)
        return arrays

    def __call__(self):
        return self.group()[0]


def test_nothing_but_reading_it_makes_it():
    make = Maker([32, 32])
    weight = Const.lazy(make, np.float32, [32, 32], name="w")
    graph = Graph.build({"y": op.Relu(X @ weight)})
    assert graph["y"].dims == ("n", 32) and weight.values is None
    edited = graph.rename({"w": "v"}).replace({"x": -graph["x"]}).with_dims({"n": 1}).prune()
    assert "float32[32, 32]" in str(edited) and "x" in repr(edited)
    assert infer_shapes(edited.model).serialized_size > 4096
    assert graph.model == graph.model.copy() and not diff(graph.model, graph.model.copy())
    assert not make.calls

    assert weight.array.sum() == 1024 and not weight.array.flags.writeable
    assert numbers(graph, x=[[1] * 32]) == {"y": [[32] * 32]}
    assert len(make.calls) > 2 and not make.alive()


@pytest.mark.parametrize("external_data", [False, True])
def test_a_save_makes_each_once_and_holds_one(external_data, tmp_path):
    make, y = Maker([32, 32]), X
    for _ in range(5):
        weight = Const.lazy(make, np.float32, [32, 32])
        y = y @ weight @ weight
    model = Graph.build({"y": y}).model
    save(model, tmp_path / "m.onnx", external_data=external_data)
    assert make.calls == [0] * 5 and load(tmp_path / "m.onnx") == model


@pytest.mark.parametrize(
    "values",
    [
        np.arange(6, dtype=np.float32).reshape(2, 3).T,
        np.arange(3, dtype=">i4"),
        np.float16(2),
        np.zeros((0, 2), np.int64),
        np.array([True, False]),
        np.array([1, -2, 3], ml_dtypes.int4),
        np.array([1.5], ml_dtypes.bfloat16),
    ],
)
def test_it_equals_the_constant_of_its_values(values):
    lazy = Const.lazy(lambda: values, values.dtype, values.shape)
    assert lazy.tensor.to_bytes() == Const(values).tensor.to_bytes()
    assert lazy.array.tolist() == values.tolist()


def test_a_pickle_holds_its_values():
    graph = Graph.build({"y": X @ Const.lazy(lambda: np.eye(32, dtype="f"), np.float32, [32, 32])})
    assert pickle.loads(pickle.dumps(graph)) == graph


WRONG = [np.ones([32, 32]), np.ones([32, 32], np.int32), np.ones([16, 64], np.float32), None]


@pytest.mark.parametrize("given", WRONG)
@pytest.mark.parametrize("external_data", [False, True])
def test_a_save_that_meets_a_wrong_one_loses_nothing(given, external_data, tmp_path):
    path, first = tmp_path / "m.onnx", X @ np.ones([32, 32], np.float32)
    old = Graph.build({"y": first}).model
    save(old, path, external_data=external_data)
    before = files_in(tmp_path)

    wrong = Const.lazy(lambda: given, np.float32, [32, 32], name="w")
    with pytest.raises(ValueError, match=r"'w' is declared as float32\[32, 32\], but its function"):
        save(Graph.build({"y": first @ wrong}).model, path, external_data=external_data)
    assert files_in(tmp_path) == before


def test_it_can_read_the_weights_of_the_file_that_it_is_saved_over(tmp_path):
    path = tmp_path / "m.onnx"
    save(Graph.build({"y": X @ np.ones([32, 32], np.float32)}).model, path, external_data=True)
    graph = Graph(load(path))
    (old,) = graph.find(Const)
    new = graph.replace({old: Const.lazy(lambda: old.array * 2, np.float32, old.dims)})
    for _ in range(2):
        save(new.model, path, external_data=True)
        assert Graph(load(path)).find(Const)[0].array.max() == 2


def groups(make, count):
    types = [(np.float32, shape) for shape in make.shapes]
    return [Const.lazy_group(make.group, *types) for _ in range(count)]


@pytest.mark.parametrize("external_data", [False, True])
def test_a_save_makes_each_group_once(external_data, tmp_path):
    make, y = Maker([32, 32], [32, 32]), X
    for first, second in groups(make, 4):
        y = y @ first @ second
    save(Graph.build({"y": y}).model, tmp_path / "m.onnx", external_data=external_data)
    assert make.calls == [0] * 4 and not make.alive()
    saved = Graph(load(tmp_path / "m.onnx")).find(Const)
    assert [each.array.max() for each in saved] == [1, 2] * 4


def test_what_nothing_reads_of_groups_does_not_add_up():
    make = Maker([4], [8])
    made = groups(make, 4)
    assert [second.values for _, second in made] == [[2] * 8] * 4
    assert make.calls == [0] * 4 and make.alive() == 1
    assert [first.values for first, _ in made] == [[1] * 4] * 4
    del made
    assert not make.alive()


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([np.ones(2, np.uint8)], "a tuple of 2 arrays, not 1"),
        (np.ones((2, 2), np.uint8), "a tuple of 2 arrays, not ndarray"),
        ([np.ones(2, np.uint8), np.ones(2)], r"float32\[2\], but its function gave float64\[2\]"),
    ],
)
def test_a_wrong_group(given, message):
    first, _ = Const.lazy_group(lambda: given, (np.uint8, [2]), (np.float32, [2]))
    with pytest.raises(ValueError, match=message):
        first.array  # noqa: B018


@pytest.mark.parametrize(
    ("declare", "error", "message"),
    [
        (lambda: Const.lazy(np.ones(2), np.float32, [2]), TypeError, "a function"),
        (lambda: Const.lazy(list, str, [2]), TypeError, "of numbers"),
        (lambda: Const.lazy(list, np.float32, ["n"]), TypeError, "a list of ints"),
        (lambda: Const.lazy(list, np.float32, [-1]), ValueError, "negative"),
        (lambda: Const.lazy(list, 99, [1]), ValueError, "99"),
        (lambda: Const.lazy_group(list, np.float32, [2]), TypeError, r"\(dtype, shape\)"),
    ],
)
def test_a_bad_declaration(declare, error, message):
    with pytest.raises(error, match=message):
        declare()
