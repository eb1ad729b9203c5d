import copy
import multiprocessing
import os
import pickle
import shutil
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import onnx
import pytest

from onnx_models import WEIGHTS, external_tensor, model_of, run_python, session, write
from onnx_typed import (
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    SparseTensorProto,
    TensorProto,
    TrainingInfoProto,
    from_numpy,
    iter_tensors,
    load,
    make_attribute,
    save,
    to_numpy,
    to_onnx,
)
from onnx_typed._files import replaced

DATA = WEIGHTS.tobytes()
POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 8192\n"
posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX links, pipes or limits")


def loaded(folder, tensor):
    return load(write(folder / "m.onnx", model_of(tensor)))


def first(model):
    return model.graph.initializer[0]


def assert_reads(model):
    assert np.array_equal(to_numpy(first(model)), WEIGHTS)


def assert_refused(model, folder, error, match):
    """By each function that needs the data."""
    (out := folder / "out").mkdir()
    for use in (
        lambda: to_numpy(first(model)),
        lambda: to_onnx(model),
        lambda: save(model, out / "m.onnx", external_data=True),
        lambda: save(model, out / "m.onnx"),
        lambda: save(model, out / "m.onnx", external_data=False),
    ):
        with pytest.raises(error, match=match) as caught:
            use()
        assert "tensor 'w'" in str(caught.value)
    assert not os.listdir(out)


@pytest.mark.parametrize(
    "entries", [{}, {"length": 0}, {"length": len(DATA)}, {"offset": 3}, {"offset": "", "x": "y"}]
)
def test_offset_and_length_are_optional(entries, tmp_path):
    (tmp_path / "w.bin").write_bytes(bytes(entries.get("offset") or 0) + DATA + b"more")
    model = loaded(tmp_path, external_tensor("w.bin", **entries))
    assert_reads(model)
    assert to_numpy(first(model)).flags.aligned


@pytest.mark.parametrize(
    ("tensor", "cause"),
    [
        (external_tensor("w.bin", offset=-4), "not a size"),
        (external_tensor("w.bin", length="1e3"), "not a size"),
        (external_tensor("w.bin", length=8), "needs 8,192"),
        (external_tensor("w.bin", offset=4), "too short"),
        (external_tensor("w.bin", offset=10**19 - 1), "too short"),
        (external_tensor("w.bin", dims=[2**28]), "too short"),
        (external_tensor("w.bin").with_data_type(TensorProto.DataType.STRING), "strings"),
    ],
)
def test_a_wrong_place_is_refused(tensor, cause, tmp_path):
    (tmp_path / "w.bin").write_bytes(DATA)
    assert_refused(loaded(tmp_path, tensor), tmp_path, ValueError, cause)


def test_a_claimed_shape_allocates_nothing(tmp_path):
    (tmp_path / "w.bin").write_bytes(DATA)
    with pytest.raises(ValueError, match="too short"):
        to_numpy(first(loaded(tmp_path, external_tensor("w.bin", dims=[2**30, 2**30]))))


@posix
def test_thousands_of_files_are_not_held_open(tmp_path):
    for i in range(5000):
        (tmp_path / str(i)).write_bytes(np.float32(i).tobytes())
    tensors = [external_tensor(i, f"w{i}", []) for i in range(5000)]
    code = """
import resource, sys
from onnx_typed import load, to_numpy
resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))
arrays = [to_numpy(tensor) for tensor in load(sys.argv[1]).graph.initializer]
print(arrays == list(range(5000)))
"""
    assert run_python(code, write(tmp_path / "m.onnx", model_of(*tensors))) == "True\n"


@pytest.mark.parametrize("external_data", [None, False])
def test_the_file_wins_over_inline_data(external_data, tmp_path):
    (tmp_path / "w.bin").write_bytes(DATA)
    model = loaded(tmp_path, external_tensor("w.bin").with_raw_data(bytes(len(DATA))))
    save(model, tmp_path / "b.onnx", external_data=external_data)
    for each in (model, load(tmp_path / "b.onnx"), ModelProto.from_pb(to_onnx(model))):
        assert_reads(each)


@pytest.mark.parametrize("external_data", [None, False])
def test_external_tensors_are_found_everywhere(external_data, tmp_path):
    names = []

    def tensor():
        names.append(name := str(len(names)))
        return external_tensor("w.bin", name, [2], offset=4 * int(name))

    def sparse():
        return SparseTensorProto(values=tensor(), indices=tensor(), dims=[4])

    def attributes(depth):
        values = [tensor(), [tensor()], sparse(), [sparse()]]
        values += [graph(depth - 1), [graph(depth - 1)]] if depth else []
        return [make_attribute("a", value) for value in values]

    def graph(depth):
        node = NodeProto(attribute=attributes(depth))
        return GraphProto(initializer=[tensor()], sparse_initializer=[sparse()], node=[node])

    model = ModelProto(
        graph=graph(2),
        functions=[FunctionProto(node=graph(1).node[:1], attribute_proto=attributes(1))],
        training_info=[TrainingInfoProto(initialization=graph(0), algorithm=graph(0))],
    )
    path = write(tmp_path / "a" / "m.onnx", model)
    (path.parent / "w.bin").write_bytes(DATA)
    save(load(path), tmp_path / "m.onnx", external_data=external_data)
    converted = ModelProto.from_pb(to_onnx(load(path)))
    shutil.rmtree(path.parent)
    for each in (load(tmp_path / "m.onnx"), converted):
        found = {t.name: to_numpy(t).tolist() for t in iter_tensors(each)}
        assert len(found) == model.to_bytes().count(b"w.bin")
        assert found == {name: [int(name), int(name) + 1] for name in found}


@pytest.mark.parametrize("location", ["./d/w.bin", "d\\w.bin", "d/../d/w.bin", "d/..w é.bin"])
def test_any_place_inside_the_folder_is_read(location, tmp_path):
    (tmp_path / "d").mkdir()
    for name in ("w.bin", "..w é.bin"):
        (tmp_path / "d" / name).write_bytes(DATA)
    assert_reads(loaded(tmp_path, external_tensor(location)))


def cached(hub, subfolder="onnx"):
    """The model's path in a Hugging Face cache, and the blob that its data links to."""
    blobs = hub / "models--a--b" / "blobs"
    snapshot = hub / "models--a--b" / "snapshots" / "0123" / subfolder
    snapshot.mkdir(parents=True)
    write(blobs / "1", model_of(external_tensor("m.onnx.data")))
    for name, blob in (("m.onnx", "1"), ("m.onnx.data", "2")):
        (snapshot / name).symlink_to(os.path.relpath(blobs / blob, snapshot))
    return snapshot / "m.onnx", blobs / "2"


@posix
@pytest.mark.parametrize("subfolder", ["", "onnx"])
@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_a_hugging_face_cache_loads_and_is_never_written(subfolder, link, tmp_path):
    path, blob = cached(tmp_path, subfolder)
    store = tmp_path / "blobs" / "ab" / "2" if link else blob
    store.parent.mkdir(parents=True, exist_ok=True)
    store.write_bytes(DATA)
    if link:
        link(store, blob)
    model, graph = load(path), path.read_bytes()
    assert_reads(model)
    save(model_of(from_numpy(-WEIGHTS, "w")), path, external_data=True)
    assert np.array_equal(to_numpy(first(load(path))), -WEIGHTS)
    assert blob.read_bytes() == DATA and blob.with_name("1").read_bytes() == graph
    assert_reads(model)


@posix
@pytest.mark.parametrize("layout", ["store", "linked blobs"])
def test_a_model_and_its_data_may_be_links_into_one_store(layout, tmp_path):
    path, blob = cached(tmp_path)
    blob.write_bytes(DATA)
    store = blob.parent.rename(tmp_path / "store")
    if layout == "store":
        (path := tmp_path / "a" / "m.onnx").parent.mkdir()
        path.symlink_to(store / "1")
        path.with_name("m.onnx.data").symlink_to(store / "2")
    else:
        blob.parent.symlink_to(store)
    assert_reads(model := load(path))
    assert np.array_equal(session(path).run(None, {})[0], WEIGHTS)
    save(model.with_doc_string("edited"), path)
    assert_reads(load(path))

    path.unlink()
    path.symlink_to(store / "1")
    (store / "2").rename(tmp_path / "elsewhere")
    (data := path.with_name("m.onnx.data")).unlink()
    data.symlink_to(tmp_path / "elsewhere")
    assert_refused(load(path), tmp_path, ValueError, "links out")


def test_an_endless_location_is_refused_in_few_words(tmp_path):
    model = loaded(tmp_path, external_tensor("a/" * 400_000))
    assert_refused(model, tmp_path, ValueError, r"^.{0,200}longer than any path$")


@posix
@pytest.mark.parametrize("target", ["token", "models--c--d/blobs/2", "blobs-old/2"])
def test_a_cache_cannot_link_anywhere_else(target, tmp_path):
    path, blob = cached(tmp_path)
    (tmp_path / target).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / target).write_bytes(DATA)
    blob.symlink_to(tmp_path / target)
    assert_refused(load(path), tmp_path, ValueError, "links out")


@posix
@pytest.mark.parametrize(
    "location",
    [
        *("{outside}", "../m2/w.bin", "d/../../m2/w.bin", "..\\m2\\w.bin", "C:\\w.bin", "", "w\0"),
        *("link", "linked/w.bin"),
    ],
)
def test_nothing_outside_the_folder_is_read(location, tmp_path):
    folder, outside = tmp_path / "m", tmp_path / "m2" / "w.bin"
    for each in (folder, outside.parent):
        each.mkdir()
    outside.write_bytes(DATA)
    (folder / "link").symlink_to(outside)
    (folder / "linked").symlink_to(outside.parent)
    model = loaded(folder, external_tensor(location.format(outside=outside)))
    assert_refused(model, tmp_path, ValueError, "refusing")


@posix
@pytest.mark.parametrize("make", [os.mkdir, getattr(os, "mkfifo", None)])
def test_only_regular_files_are_opened(make, tmp_path):
    make(tmp_path / "w.bin")
    model = loaded(tmp_path, external_tensor("w.bin"))
    assert_refused(model, tmp_path, ValueError, "not a regular file")


def test_parsed_bytes_never_read_the_working_directory(tmp_path, monkeypatch):
    (tmp_path / "w.bin").write_bytes(DATA)
    monkeypatch.chdir(tmp_path)
    model = ModelProto.parse_from(model_of(external_tensor("w.bin")).to_bytes())
    assert_refused(model, tmp_path, ValueError, r"load\(path\)")


def test_a_missing_file_is_raised_when_it_is_read(tmp_path):
    model = loaded(tmp_path, external_tensor("w.bin"))
    assert_refused(model, tmp_path, FileNotFoundError, r"w\.bin")


@pytest.mark.parametrize("dims", [[2], [2048]])
@pytest.mark.parametrize("is_replaced", [False, True])
def test_an_lfs_pointer_is_not_taken_for_weights(dims, is_replaced, tmp_path):
    (tmp_path / "m.onnx.data").write_bytes(POINTER)
    model = loaded(tmp_path, external_tensor("m.onnx.data", dims=dims))
    if is_replaced:
        save(model_of(), tmp_path / "m.onnx", external_data=True)
    assert_refused(model, tmp_path, ValueError, "Git LFS")


@pytest.mark.parametrize("change", ["rewrite", "truncate", "replace"])
def test_a_changed_file_is_refused(change, tmp_path):
    data, other = tmp_path / "w.bin", tmp_path / "other"
    for path, contents in ((data, DATA), (other, DATA[::-1])):
        path.write_bytes(contents)
        os.utime(path, (1e9, 1e9))
    model = loaded(tmp_path, external_tensor("w.bin"))
    earlier = to_numpy(first(model))
    if change == "replace":
        other.replace(data)
    else:
        data.write_bytes(DATA[::-1] if change == "rewrite" else b"")
    assert_refused(model, tmp_path, ValueError, "changed since")
    assert np.array_equal(earlier, WEIGHTS)


@posix
@pytest.mark.parametrize("is_linked", [False, True])
def test_a_copy_that_keeps_the_size_and_time_is_noticed(is_linked, tmp_path):
    data, other = tmp_path / "w.bin", tmp_path / "other"
    for path, contents in ((data, DATA), (other, DATA[::-1])):
        path.write_bytes(contents)
        os.utime(path, (1e9, 1e9))
    model = loaded(tmp_path, external_tensor("w.bin"))
    time.sleep(0.02)  # One tick of the clock that stamps files.
    if is_linked:
        os.link(data, tmp_path / "backup")
    shutil.copy2(other, data)
    assert_refused(model, tmp_path, ValueError, "changed since")


def test_a_model_outlives_its_folder_once_saved_elsewhere(tmp_path, monkeypatch):
    for name in "ab":
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "a")
    save(model_of(from_numpy(WEIGHTS, "w")), "m.onnx", external_data=True)
    model = load("m.onnx").update(lambda m: m.graph.initializer[0].name.set("renamed"))
    monkeypatch.chdir(tmp_path / "b")
    save(model, "m.onnx")
    shutil.rmtree(tmp_path / "a")
    assert_reads(load("m.onnx"))
    assert onnx.load("m.onnx").graph.initializer[0].raw_data == DATA


@pytest.fixture(params=["in place", "replaced", "replaced as on Windows"])
def model(request, tmp_path, monkeypatch):
    """A long list of external tensors, whose file `save` may since have replaced."""
    path = tmp_path / "m.onnx"
    (tmp_path / "m.onnx.data").write_bytes(DATA)
    tensors = [external_tensor("m.onnx.data", f"w{i}") for i in range(300)]
    model = load(write(path, model_of(*tensors)))
    if "Windows" in request.param:
        monkeypatch.setattr(replaced, "_CAN_REPLACE_OPEN_FILES", False)
    for _ in range(2 * ("replaced" in request.param)):
        save(model_of(from_numpy(-WEIGHTS, "w")), path, external_data=True)
    return model


def through_builders(model):
    builder = model.to_builder()
    builder.graph_builder().initializer_builder(0).set_name("x").add_metadata_props_builder()
    return builder.clone().build()


DERIVATIONS = {
    "with": lambda m: model_of(first(m).with_name("x")),
    "copy": lambda m: m.copy(graph=m.graph.copy(initializer=[first(m).copy(name=None)])),
    "add": lambda m: m.with_graph(m.graph.add_initializer(from_numpy(1))),
    "builders": through_builders,
    "merge_from": lambda m: ModelProto.new_builder().merge_from(m).merge_from(b"\x08\x03").build(),
    "merge left": lambda m: m + ModelProto.parse_from(model_of(from_numpy(1)).to_bytes()),
    "merge right": lambda m: ModelProto.parse_from(model_of().to_bytes()) + m,
    "merge tensors": lambda m: model_of(TensorProto(doc_string="x") + first(m)),
    "lens": lambda m: m.update(lambda m: m.graph.initializer.foreach(lambda t: t.name.set("x"))),
    "discard": lambda m: m.discard_unknown_fields(),
    "unknown": lambda m: model_of(first(m).with_unknown_fields({})),
    "move": lambda m: model_of(*m.graph.initializer[::-1]),
    "pickle": lambda m: pickle.loads(pickle.dumps(m)),
    "pickle twice": lambda m: pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(m, 2)))),
    "pickle tensor": lambda m: model_of(pickle.loads(pickle.dumps(first(m)))),
    "deepcopy": copy.deepcopy,
    "deepcopy builder": lambda m: copy.deepcopy(m.to_builder()).build(),
}


@pytest.mark.parametrize("derive", DERIVATIONS.values(), ids=DERIVATIONS)
def test_a_tensor_keeps_its_data(model, derive, tmp_path):
    derived = derive(model)
    assert_reads(derived)
    save(derived, tmp_path / "other.onnx")
    assert_reads(load(tmp_path / "other.onnx"))


def test_a_tensor_keeps_its_data_in_a_spawned_process(model):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert np.array_equal(pool.submit(to_numpy, first(model)).result(), WEIGHTS)
        assert_reads(pool.submit(copy.copy, model).result())


@posix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_tensor_keeps_its_data_across_a_fork(model):
    child = multiprocessing.get_context("fork").Process(target=assert_reads, args=[model])
    child.start()
    child.join()
    assert child.exitcode == 0
    assert_reads(model)


def test_threads_share_a_file(model):
    with ThreadPoolExecutor(4) as pool:
        assert all(np.array_equal(a, WEIGHTS) for a in pool.map(to_numpy, model.graph.initializer))


def test_equal_tensors_from_two_folders_keep_their_own_data(tmp_path):
    tensors = []
    for sign in (1, -1):
        (folder := tmp_path / str(sign)).mkdir()
        (folder / "w.bin").write_bytes((sign * WEIGHTS).tobytes())
        tensors.append(first(loaded(folder, external_tensor("w.bin"))))
    save(pickle.loads(pickle.dumps(model_of(*tensors))), tmp_path / "m.onnx")
    assert [to_numpy(t)[1] for t in load(tmp_path / "m.onnx").graph.initializer] == [1, -1]
