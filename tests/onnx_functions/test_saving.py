import os
import stat
import tempfile
from pathlib import Path

import numpy as np
import onnx
import pytest

from onnx_models import (
    WEIGHTS,
    files_in,
    model_of,
    number_of,
    numbered,
    places,
    run_python,
    session,
    write,
)
from onnx_typed import (
    EncodeError,
    ModelProto,
    SparseTensorProto,
    TensorProto,
    from_numpy,
    load,
    save,
    to_numpy,
    to_onnx,
)

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX links or permissions")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "m.onnx"


def test_an_inline_model_is_written_as_upb_writes_it(path):
    save(numbered(1), path)
    assert files_in(path.parent) == {"m.onnx": to_onnx(numbered(1)).SerializeToString()}


@pytest.mark.parametrize("was_external", [False, True])
@pytest.mark.parametrize("option", [None, False, True])
def test_a_side_file_follows_the_model_unless_it_is_forced(was_external, option, path):
    save(numbered(1), path, external_data=was_external)
    (out := path.parent / "out").mkdir()
    save(load(path), out / "b.onnx", external_data=option)
    assert (out / "b.onnx.data").exists() == (was_external if option is None else option)
    assert ModelProto.from_pb(to_onnx(load(out / "b.onnx"))) == numbered(1)


def test_a_side_file_is_aligned_and_read_by_others(path):
    arrays = [WEIGHTS[:size] for size in (257, 1025, 3, 2048)]
    save(model_of(*map(from_numpy, arrays, "abcd")), path, external_data=True)
    assert [place.get("offset") for place in places(path).values()] == ["0", "4096", None, "12288"]
    assert places(path)["a"]["location"] == "m.onnx.data"
    onnx.checker.check_model(path)
    assert all(map(np.array_equal, session(path).run(None, {}), arrays))


@pytest.mark.parametrize("size", [300, 2048])
def test_a_sparse_initializer_stays_where_the_checker_can_read_it(size, path):
    parts = {"values": from_numpy(WEIGHTS[:size], "s"), "indices": from_numpy(np.arange(size))}
    model = model_of(sparse_initializer=[SparseTensorProto(**parts, dims=[size])])
    for each in (model, load(write(path, model))):
        save(each, path, external_data=True)
        onnx.checker.check_model(path)
        assert load(path) == model


@pytest.mark.parametrize(
    "fields", [{"dims": [5]}, {"dims": [4096], "segment": TensorProto.Segment(end=2048)}]
)
def test_data_that_does_not_fit_its_shape_stays_inline(fields, path):
    model = model_of(from_numpy(WEIGHTS, "w").copy(**fields))
    save(model, path, external_data=True)
    assert load(path) == model


def test_tied_weights_are_written_once(path):
    save(model_of(from_numpy(WEIGHTS, "a")), path, external_data=True)
    (tensor,) = load(path).graph.initializer
    save(model_of(tensor, tensor.with_name("b")), path)
    assert files_in(path.parent)["m.onnx.data"] == WEIGHTS.tobytes()
    assert all(map(np.array_equal, session(path).run(None, {}), [WEIGHTS] * 2))


def test_saving_again_gives_the_same_files_and_changes_no_model(path):
    model, results = numbered(1), []
    for _ in range(2):
        before = model.to_bytes()
        for _ in range(3):
            save(model, path, external_data=True)
            results.append(files_in(path.parent))
        assert model.to_bytes() == before and number_of(model) == 1
        model = load(path)
    assert results == results[:1] * 6 and len(results[0]) == 2


def test_saving_over_the_source_leaves_the_old_model_readable(path):
    save(model_of(from_numpy(WEIGHTS, "a"), from_numpy(-WEIGHTS, "b")), path, external_data=True)
    old, grown = load(path), np.tile(WEIGHTS + 1, 3)
    save(old.update(lambda m: m.graph.initializer[0].set(from_numpy(grown, "a"))), path)
    for model, expected in ((old, [WEIGHTS, -WEIGHTS]), (load(path), [grown, -WEIGHTS])):
        assert all(map(np.array_equal, map(to_numpy, model.graph.initializer), expected))


@posix
@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("external_data", [False, True])
def test_saving_onto_a_link_leaves_its_target_alone(link, external_data, tmp_path, path):
    (cache := tmp_path / "cache").mkdir()
    save(numbered(1), cache / "m.onnx", external_data=True)
    before = files_in(cache)
    for name in before:
        link(cache / name, tmp_path / name)
    save(numbered(2), path, external_data=external_data)
    assert files_in(cache) == before and number_of(load(path)) == 2


@posix
def test_a_dangling_link_is_replaced(path):
    path.symlink_to("gone")
    save(numbered(1), path, external_data=True)
    assert sorted(files_in(path.parent)) == ["m.onnx", "m.onnx.data"]


def modes(folder):
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}


@posix
@pytest.mark.parametrize("mode", [0o600, 0o666, 0o640])
def test_permissions_are_kept_and_passed_to_a_new_side_file(mode, path):
    path.touch()
    usual = modes(path.parent)
    path.unlink()
    save(numbered(1), path)
    assert modes(path.parent) == usual
    path.chmod(mode)
    for option in (False, True, True):
        save(numbered(2), path, external_data=option)
        assert set(modes(path.parent).values()) == {mode}


@posix
@pytest.mark.parametrize("external_data", [False, True])
def test_saving_onto_a_link_widens_no_access(external_data, tmp_path, path):
    (private := tmp_path / "private").mkdir()
    write(private / "m.onnx", numbered(1)).chmod(0o600)
    path.symlink_to(private / "m.onnx")
    save(numbered(2), path, external_data=external_data)
    assert {mode for name, mode in modes(tmp_path).items() if name != "private"} == {0o600}


AS_A_USER = """
import os, sys
from onnx_models import numbered
from onnx_typed import load, save
path, model = sys.argv[1], numbered(2)
edit = load(path).with_doc_string("edited")
save(edit, sys.argv[2], external_data=True)  # Imports all that it needs, while it still may.
if hasattr(os, "geteuid") and not os.geteuid():
    os.seteuid(12345)
for each, option in [(edit, None), (model, True), (model, True), (model, False)]:
    try:
        save(each, path, external_data=option)
        print("saved")
    except PermissionError as error:
        print(os.path.basename(error.filename))
"""


@pytest.fixture
def open_folder():
    """A folder that another user can reach, unlike `tmp_path`."""
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o777)
        yield Path(name)


@pytest.mark.parametrize(
    ("read_only", "outcomes"),
    [
        ("m.onnx", ["m.onnx"] * 4),
        ("m.onnx.data", ["saved", "m.onnx.data", "m.onnx.data", "saved"]),
    ],
)
def test_a_read_only_file_is_not_replaced(read_only, outcomes, open_folder, path):
    save(numbered(1), open_folder / "m.onnx", external_data=True)
    for file in open_folder.iterdir():
        file.chmod(0o444 if file.name == read_only else 0o666)
    before = files_in(open_folder)
    assert run_python(AS_A_USER, open_folder / "m.onnx", path).split() == outcomes
    after = files_in(open_folder)
    assert after.keys() == before.keys() and after[read_only] == before[read_only]


@posix
def test_a_link_to_a_read_only_file_is_replaced_by_a_file_of_our_own(open_folder, path):
    write(open_folder / "blob", numbered(1)).chmod(0o444)
    (open_folder / "m.onnx").symlink_to("blob")
    assert run_python(AS_A_USER, open_folder / "m.onnx", path).split() == ["saved"] * 4
    assert number_of(load(open_folder / "blob")) == 1


@pytest.mark.skipif(os.name == "nt" or os.geteuid(), reason="only root can give a file away")
def test_root_keeps_the_owner(path):
    write(path, numbered(1))
    os.chown(path, 1234, 5678)
    for option in (False, True, True):
        save(numbered(2), path, external_data=option)
        assert {(f.stat().st_uid, f.stat().st_gid) for f in path.parent.iterdir()} == {(1234, 5678)}


@posix
@pytest.mark.parametrize("name", ["v:1.onnx", "a\\b.onnx", "\\a.onnx", "..a.onnx", "\udcff.onnx"])
def test_any_name_that_the_system_takes_can_have_a_side_file(name, tmp_path):
    for number in (1, 2):
        save(numbered(number), tmp_path / name, external_data=True)
        assert load(tmp_path / name) == numbered(number)
    assert sorted(os.listdir(tmp_path)) == [name, f"{name}.data"]


@pytest.mark.parametrize("external_data", [False, True])
def test_progress_rises_to_the_bytes_written(external_data, path):
    calls = []
    model = numbered(1, 2_200_000)
    save(model, path, external_data=external_data, progress=lambda *call: calls.append(call))
    done, totals = zip(*calls, strict=True)
    assert len(done) > 6 and list(done) == sorted(done)
    assert set(totals) == {done[-1]} == {sum(f.stat().st_size for f in path.parent.iterdir())}


def test_progress_counts_the_copy_of_weights_that_replace_others(path):
    save(numbered(1), path, external_data=True)
    calls = []
    save(numbered(2), path, external_data=True, progress=lambda *call: calls.append(call))
    done, total = calls[-1]
    assert done == total > 2 * os.path.getsize(f"{path}.data")


def test_a_model_over_the_limit_cannot_be_forced_inline(path):
    model = model_of(*[from_numpy(np.zeros(1 << 24, np.uint8), "w")] * 129)
    with pytest.raises(EncodeError, match="side file"):
        save(model, path, external_data=False)
    assert not files_in(path.parent)
    save(model, path)
    assert len(files_in(path.parent)["m.onnx.data"]) == 1 << 24


def test_wrong_arguments_are_refused(tmp_path, path):
    with pytest.raises(TypeError, match="from_pb"):
        save(onnx.ModelProto(), path)
    with pytest.raises(TypeError, match="from_pb"):
        to_onnx(onnx.ModelProto())
    with pytest.raises(FileNotFoundError, match="nowhere"):
        save(numbered(1), tmp_path / "nowhere" / "m.onnx")
    with pytest.raises(IsADirectoryError):
        save(numbered(1), tmp_path)
    assert not files_in(tmp_path)


@posix
def test_a_named_pipe_is_not_replaced(path):
    os.mkfifo(path)
    with pytest.raises(ValueError, match="write_to"):
        save(numbered(1), path)
    assert path.is_fifo()
