import gc
import weakref

import numpy as np
import pytest

from onnx_typed import GraphProto, ModelProto, from_numpy, load, save, to_numpy


@pytest.mark.parametrize("external_data", [False, True])
def test_weights_are_freed_without_the_cyclic_collector(tmp_path, external_data):
    weights = [from_numpy(np.ones(50_000), f"w{i}") for i in range(10)]
    save(ModelProto(graph=GraphProto(initializer=weights)), tmp_path / "a.onnx")
    gc.disable()
    try:
        model = load(tmp_path / "a.onnx")
        assert to_numpy(model.graph.initializer[0]).sum() == 50_000
        save(model, tmp_path / "b.onnx", external_data=external_data)
        memory = weakref.ref(model.graph.initializer[0].raw_data_view.obj)
        del model
        assert memory() is None
    finally:
        gc.enable()


def test_a_weight_keeps_no_other_alive(tmp_path):
    weights = [from_numpy(np.ones(size), f"w{size}") for size in (600, 50_000, 700, 60_000)]
    save(ModelProto(graph=GraphProto(initializer=weights)), tmp_path / "a.onnx")
    for tensor in load(tmp_path / "a.onnx").graph.initializer:
        assert len(tensor.raw_data_view.obj) == len(tensor.raw_data_view)
