"""No save changes what another model in the folder reads, or leaves a model needing its files."""

import os
import shutil
import time

import onnx
import pytest

from onnx_models import (
    files_in,
    number_for_every_reader,
    number_of,
    numbered,
    places,
    run_python,
)
from onnx_typed import load, save, to_onnx

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX links")


@pytest.fixture
def path(tmp_path):
    save(numbered(1), tmp_path / "m.onnx", external_data=True)
    return tmp_path / "m.onnx"


@pytest.fixture(params=[0, 300], ids=["small folder", "large folder"])
def crowd(request, tmp_path):
    for index in range(request.param):
        (tmp_path / f"{index}.txt").write_text("notes")
    save(numbered(0), tmp_path / "first.onnx", external_data=True)


def pair_to(path, name, how):
    other = path.with_name(name)
    how(path, other)
    how(f"{path}.data", f"{other}.data")
    return other


def save_with_onnx(model, path, location):
    onnx.save(to_onnx(model), path, save_as_external_data=True, location=location)


@pytest.mark.parametrize("name", ["old.onnx", "m.onnx.bak"])
def test_a_renamed_pair_is_not_given_new_weights(name, crowd, path):
    old = pair_to(path, name, os.rename)
    save(numbered(2), path, external_data=True)
    assert number_for_every_reader(path) == 2
    with pytest.raises(FileNotFoundError, match=r"names 'm\.onnx\.data'.* renamed"):
        number_of(load(old))
    os.rename(f"{old}.data", f"{path}.data")
    assert number_of(load(old)) == 1


@pytest.mark.parametrize("name", ["other.onnx", "other.json", "other.txtpb"])
def test_a_missing_file_that_a_newcomer_names_is_not_made(name, crowd, tmp_path):
    save_with_onnx(numbered(1), tmp_path / name, "new.onnx.data")
    os.unlink(tmp_path / "new.onnx.data")
    time.sleep(0.05)  # Longer than the large folder's listing lasts.
    save(numbered(2), tmp_path / "new.onnx", external_data=True)
    assert not (tmp_path / "new.onnx.data").exists()
    assert number_of(load(tmp_path / "new.onnx")) == 2


def test_a_large_model_is_known_by_what_it_names(path):
    big = load(path).with_doc_string("x" * (5 << 20))
    save(big, path)
    old = pair_to(path, "old.onnx", os.rename)
    save(numbered(2), path, external_data=True)
    with pytest.raises(FileNotFoundError):
        number_of(load(old))


@pytest.mark.parametrize("location", ["m.onnx.data", "weights", "w.onnx", "w" * 150 + ".pb"])
@pytest.mark.parametrize("external_data", [False, True])
def test_another_models_side_file_is_refused_as_a_target(location, external_data, tmp_path):
    save_with_onnx(numbered(1), tmp_path / "m.onnx", location)
    before = files_in(tmp_path)
    with pytest.raises(FileExistsError, match=r"model 'm\.onnx' keeps its weights"):
        save(numbered(2), tmp_path / location, external_data=external_data)
    assert files_in(tmp_path) == before


def test_it_is_refused_while_it_is_missing(path):
    os.unlink(f"{path}.data")
    with pytest.raises(FileExistsError, match=r"'m\.onnx'"):
        save(numbered(2), f"{path}.data")
    assert files_in(path.parent).keys() == {"m.onnx"}


@posix
def test_it_is_refused_when_a_link_leads_to_it(path):
    blob = shutil.move(f"{path}.data", path.with_name("blob"))
    os.symlink("blob", f"{path}.data")
    with pytest.raises(FileExistsError, match=r"'m\.onnx'"):
        save(numbered(2), blob)
    assert number_of(load(path)) == 1


def test_a_model_with_the_side_files_name_is_not_overwritten(tmp_path):
    save(numbered(1), other := tmp_path / "m.onnx.data")
    for number in (2, 3):
        save(numbered(number), tmp_path / "m.onnx", external_data=True)
        assert number_for_every_reader(tmp_path / "m.onnx") == number
    assert number_of(load(other)) == 1 and len(files_in(tmp_path)) == 3


@pytest.mark.parametrize("name", ["b.onnx", "m.onnx.bak"])
@pytest.mark.parametrize("original", ["as it was", "saved inline since"])
def test_a_copy_gets_its_own_weights_when_it_is_saved(name, original, path):
    copy = pair_to(path, name, shutil.copy)
    if original == "saved inline since":
        save(numbered(2), path)
    save(load(copy).with_doc_string("edited"), copy)
    os.unlink(path)
    os.unlink(f"{path}.data")
    assert number_for_every_reader(copy) == 1


def test_a_side_file_of_any_name_is_not_shared_after_a_save(tmp_path):
    save_with_onnx(numbered(1), first := tmp_path / "a.onnx", "weights")
    second = shutil.copy(first, tmp_path / "b.onnx")
    save(load(second).with_doc_string("edited"), second)
    assert {place["location"] for place in places(second).values()} == {"b.onnx.data"}
    assert number_for_every_reader(first) == number_for_every_reader(second) == 1


def test_a_renamed_model_keeps_the_side_file_that_only_it_names(path):
    renamed = path.rename(path.with_name("b.onnx"))
    save(load(renamed).with_doc_string("edited"), renamed)
    assert files_in(path.parent).keys() == {"b.onnx", "m.onnx.data"}


def test_a_backup_that_is_made_during_a_save_keeps_its_weights(path):
    backup = path.with_name("backup.onnx")

    def back_up(*_):
        if not backup.exists():
            shutil.copy(path, backup)

    save(numbered(2), path, external_data=True, progress=back_up)
    assert (number_for_every_reader(backup), number_for_every_reader(path)) == (1, 2)


@posix
def test_files_that_cannot_be_opened_do_not_stop_a_save(tmp_path):
    os.symlink("loop.onnx", tmp_path / "loop.onnx")
    os.symlink("gone", tmp_path / "dangling.onnx")
    os.mkfifo(tmp_path / "pipe.onnx")
    (tmp_path / "folder.onnx").mkdir()
    (tmp_path / "broken.onnx").write_bytes(b"\x08\x0a\x3a\x7f\x0a\x08location\x12\x7f\0")
    save(numbered(1), tmp_path / "m.onnx", external_data=True)
    assert places(tmp_path / "m.onnx")["a"]["location"] == "m.onnx.data"


FILL = """
import os, sys, time
from onnx_models import numbered
from onnx_typed import save
folder, model, listed, listdir = sys.argv[1], numbered(1, 256), [0], os.listdir
def counted(path):
    names = listdir(path)
    listed[0] += len(names)
    return names
os.listdir = counted
for index in range(600):
    time.monotonic = lambda: index / 1000  # A millisecond for each save, on any machine.
    save(model, f"{folder}/{index}.onnx", external_data=True)
    open(f"{folder}/{index}.txt", "w").close()
    if index % 300 == 299:
        print(listed[0])
"""


def test_filling_a_folder_takes_linear_work(tmp_path):
    first_half, whole = map(int, run_python(FILL, tmp_path).split())
    assert 0 < whole < 2.5 * first_half
    assert (tmp_path / "599.onnx.data").exists()
