"""A model is the same value however its weights were stored."""

import io
import os
import pickle

import numpy as np
import onnx
import pytest

from onnx_models import external_tensor, model_of, session, weighted, write
from onnx_typed import (
    EncodeError,
    ModelProto,
    NodeProto,
    from_numpy,
    iter_tensors,
    load,
    make_value_info,
    save,
    to_numpy,
    transform,
)


def external(model, folder):
    folder.mkdir(exist_ok=True)
    save(model, folder / "m.onnx", external_data=True)
    return load(folder / "m.onnx")


def test_equality_and_hashes_follow_the_weights(tmp_path):
    one, two, same = (
        external(weighted(v), tmp_path / name) for v, name in zip((1, 2, 1), "abc", strict=False)
    )
    assert one != two and hash(one) != hash(two)
    assert {weighted(1): 1, weighted(2): 2}[two] == 2
    for twin in (weighted(1), same, ModelProto.parse_from(weighted(1).to_bytes())):
        assert one == twin == one and hash(one) == hash(twin)


def test_a_data_location_that_is_spelled_out_comes_back(tmp_path):
    external(weighted(1), tmp_path)
    model = ModelProto.from_pb(onnx.load(tmp_path / "m.onnx"))
    assert model.graph.initializer[0].has_data_location()
    for _ in range(2):
        assert (
            external(model, tmp_path) == model == ModelProto.from_pb(onnx.load(tmp_path / "m.onnx"))
        )
        assert session(tmp_path / "m.onnx").run(None, {})[0].sum() == 1024


@pytest.mark.download
def test_a_real_model_equals_itself_with_a_side_file(minilm, tmp_path):
    assert external(load(minilm), tmp_path) == load(minilm)


def test_large_weights_that_differ_only_at_the_end_are_unequal(tmp_path):
    values = np.zeros((3, 1 << 20), np.uint8)
    one = external(model_of(from_numpy(values, "w")), tmp_path / "a")
    values[-1, -1] = 1
    assert one != external(model_of(from_numpy(values, "w")), tmp_path / "b")


def test_load_gives_what_onnx_gives_and_parse_from_what_is_written(tmp_path):
    model = external(weighted(1), tmp_path)
    (tensor,) = model.graph.initializer
    assert tensor.has_raw_data() and not tensor.external_data and not tensor.has_data_location()
    theirs = onnx.load(tmp_path / "m.onnx")
    theirs.graph.initializer[0].ClearField("data_location")
    assert model == ModelProto.from_pb(theirs)
    (written,) = ModelProto.parse_from((tmp_path / "m.onnx").read_bytes()).graph.initializer
    assert written.external_data[0].value == "m.onnx.data" and not written.has_raw_data()


@pytest.mark.parametrize("name", ["m.onnx", "other.onnx"])
def test_an_edit_of_raw_data_is_saved(name, tmp_path):
    new = np.full(1024, 2, np.float32).tobytes()
    model = external(weighted(1), tmp_path)
    save(model.update(lambda m: m.graph.initializer[0].raw_data.set(new)), tmp_path / name)
    assert load(tmp_path / name) == weighted(2)


def written(model):
    model.write_to(stream := io.BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize(
    "form",
    [
        *(ModelProto.to_bytes, written, ModelProto.to_pb, ModelProto.to_json, ModelProto.to_text),
        *(ModelProto.to_dict, lambda model: model.graph.initializer[0].raw_data),
    ],
)
def test_every_form_has_the_weights(form, tmp_path):
    assert form(external(weighted(1), tmp_path)) == form(weighted(1))


def test_past_2_gib_no_form_is_given_without_the_weights(tmp_path):
    model = load(write(tmp_path / "m.onnx", model_of(external_tensor("w", dims=[2**30]))))
    for form in (model.to_bytes, model.to_pb, model.to_json, lambda: written(model)):
        with pytest.raises(EncodeError, match="2 GiB"):
            form()


def test_what_needs_no_weights_reads_none(tmp_path):
    model, again = external(weighted(1), tmp_path), load(tmp_path / "m.onnx")
    os.unlink(tmp_path / "m.onnx.data")
    edited = model.update(lambda m: m.graph.initializer[0].name.set("v"))
    edited = transform(edited, NodeProto, lambda node: node.with_input(["v"])) + ModelProto()
    assert edited.to_builder().build().discard_unknown_fields().serialized_size > 4096
    assert "4,096 bytes" in repr(edited) and len(list(iter_tensors(edited))) == 1
    assert model == again != edited and len(pickle.dumps(edited)) < 1000
    with pytest.raises(FileNotFoundError, match="tensor 'w'"):
        edited.to_bytes()


def test_a_pickle_carries_only_its_own_part_of_a_replaced_file(tmp_path):
    weights = [from_numpy(np.full(1 << 16, i, np.float32), f"w{i}") for i in range(20)]
    tensor = external(model_of(*weights), tmp_path).graph.initializer[7]
    external(weighted(1), tmp_path)
    stored = pickle.dumps(tensor)
    assert len(stored) < 1.01 * (4 << 16) and pickle.loads(stored) == weights[7]


def test_weights_that_onnxruntime_prepacked_give_the_same_numbers(tmp_path):
    onnxruntime = pytest.importorskip("onnxruntime")
    chance = np.random.default_rng(0)
    x, *weights = chance.random((4, 64, 64), np.float32)
    names = ["x", "a", "b", "y"]
    model = model_of(
        *(from_numpy(weight, f"w{i}") for i, weight in enumerate(weights)),
        node=[
            NodeProto(op_type="MatMul", input=[names[i], f"w{i}"], output=[names[i + 1]])
            for i in range(3)
        ],
        input=[make_value_info("x", np.float32, x.shape)],
        output=[make_value_info("y", np.float32, x.shape)],
    )
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath = str(packed := tmp_path / "packed.onnx")
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "w")
    options.add_session_config_entry("session.save_external_prepacked_constant_initializers", "1")
    (expected,) = onnxruntime.InferenceSession(model.to_bytes(), options).run(None, {"x": x})
    assert b"prepacked_0" in packed.read_bytes()
    for path in (tmp_path / "m.onnx", packed):
        save(load(packed), path)
        assert np.array_equal(session(path).run(None, {"x": x})[0], expected)
        assert all(map(np.array_equal, map(to_numpy, load(path).graph.initializer), weights))
