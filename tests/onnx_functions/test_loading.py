import gzip
import io
import os
import sys
import threading

import numpy as np
import onnx
import pytest
from google.protobuf import json_format

from onnx_models import WEIGHTS, external_tensor, model_of, number_of, numbered, write
from onnx_typed import (
    AttributeProto,
    DecodeError,
    EncodeError,
    GraphProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    TensorProto,
    attribute_value,
    from_numpy,
    load,
    load_tensor,
    make_attribute,
    save,
    to_numpy,
    to_onnx,
)

MODEL = model_of(from_numpy(WEIGHTS, "w")).with_doc_string("café\nbar")
TEXT_SUFFIXES = [".json", ".txtpb", ".textproto"]


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "empty"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "Git LFS"),
        (b"<!DOCTYPE html><html></html>", "HTML"),
        (b"\n\n\n<html lang=en></html>", "HTML"),
        (gzip.compress(b"model", mtime=0), "gzip"),
        (b"PK\x03\x04rest", "zip"),
    ],
)
@pytest.mark.parametrize("name", ["m.onnx", "m.json", "m.txtpb"])
def test_what_is_not_a_model_is_named_with_its_cause(contents, cause, name, tmp_path):
    (tmp_path / name).write_bytes(contents)
    with pytest.raises(DecodeError, match=f"{name}: .*{cause}"):
        load(tmp_path / name)


@pytest.mark.parametrize("size", [1, 30, 5000, -1])
def test_a_truncated_download_is_refused(size, tmp_path):
    (tmp_path / "m.onnx").write_bytes(MODEL.to_bytes()[:size])
    with pytest.raises(DecodeError, match=r"m\.onnx: .*truncated"):
        load(tmp_path / "m.onnx")


@pytest.mark.parametrize(
    ("text", "suffix"), [(MODEL.to_json(), "json"), (MODEL.to_text(), "txtpb")]
)
def test_text_under_a_binary_name_gets_a_hint(text, suffix, tmp_path):
    (tmp_path / "m.onnx").write_bytes(text.encode())
    with pytest.raises(DecodeError, match=f"must end in .{suffix}"):
        load(tmp_path / "m.onnx")


def test_packed_and_unpacked_numbers_are_the_same_message():
    expected = TensorProto(dims=[1, 2], int64_data=[3, 4])
    swapped = bytes.fromhex("0a020102 3803 3804")
    assert expected.to_bytes() == bytes.fromhex("0801 0802 3a020304")
    model = load(io.BytesIO(b"\x3a\x0a\x2a\x08" + swapped))
    assert model.graph.initializer == (expected,)


def test_large_unpacked_floats_are_read():
    unpacked = b"".join(b"\x25" + value.tobytes() for value in WEIGHTS)
    header = from_numpy(WEIGHTS).clear_raw_data().to_bytes()
    assert np.array_equal(to_numpy(TensorProto.parse_from(header + unpacked)), WEIGHTS)


@pytest.mark.parametrize("name", ["m.onnx", "m.json", "m.txtpb"])
@pytest.mark.parametrize("opsets", [[], [OperatorSetIdProto(version=13)] * 2])
def test_an_irregular_model_is_kept_as_written(name, opsets, tmp_path):
    attributes = [AttributeProto(name="zero", i=0), make_attribute("bytes", b"\x80\x00\xff")]
    node = NodeProto(input=["", "x"], output=[""], attribute=attributes)
    model = model_of(node=[node]).copy(ir_version=None, opset_import=opsets)
    save(model, tmp_path / name)
    loaded = load(tmp_path / name)
    assert loaded.to_bytes() == model.to_bytes()
    assert r"\x80\x00\xff" in repr(loaded.graph.node[0])
    save(loaded.update(lambda m: m.graph.node[0].attribute[1].name.set("new")), tmp_path / name)
    zero, raw = load(tmp_path / name).graph.node[0].attribute
    assert zero.has_i() and attribute_value(raw) == b"\x80\x00\xff"


@pytest.mark.parametrize("external_data", [False, True])
def test_what_a_newer_onnx_wrote_is_kept(external_data, tmp_path):
    new_field, new_kind = b"\xf8\x07\x01", b"\xa0\x01\x63"
    tensor = TensorProto.parse_from(from_numpy(WEIGHTS, "w").to_bytes() + new_field)
    node = NodeProto(attribute=[AttributeProto.parse_from(new_kind)])
    model = model_of(tensor, node=[node]).update(lambda m: m.graph.initializer[0].data_type.set(99))
    model = ModelProto.parse_from(model.to_bytes() + new_field)

    def edit(model):
        return model.update(
            lambda m: m.graph.initializer[0].name.set("renamed"),
            lambda m: m.graph.node[0].attribute[0].name.set("named"),
        )

    edited = edit(load(write(tmp_path / "a.onnx", model)))
    save(edited, tmp_path / "b.onnx", external_data=external_data)
    save(load(tmp_path / "b.onnx"), tmp_path / "c.onnx", external_data=False)
    result = (tmp_path / "c.onnx").read_bytes()
    assert result == edit(model).to_bytes()
    assert result.count(new_field) == 2 and new_kind in result
    with pytest.raises(EncodeError, match="discard_unknown_fields"):
        save(edited, tmp_path / "m.json")


def test_an_inline_model_does_not_depend_on_its_file(tmp_path):
    path = write(tmp_path / "m.onnx", MODEL)
    model = load(path)
    path.write_bytes(b"")
    path.unlink()
    assert model == MODEL


@pytest.mark.parametrize("suffix", [".onnx", *TEXT_SUFFIXES])
def test_files_pass_to_and_from_onnx(suffix, tmp_path):
    ours, theirs = tmp_path / f"ours{suffix}", tmp_path / f"theirs{suffix}"
    onnx.save(to_onnx(MODEL), theirs)
    save(load(theirs), ours)
    assert ModelProto.from_pb(onnx.load(ours)) == MODEL


@pytest.mark.parametrize("suffix", TEXT_SUFFIXES)
def test_a_text_model_can_have_a_side_file(suffix, tmp_path):
    save(numbered(1), tmp_path / f"a{suffix}", external_data=True)
    save(load(tmp_path / f"a{suffix}"), tmp_path / f"b{suffix}")
    assert (tmp_path / f"b{suffix}.data").exists()
    assert number_of(load(tmp_path / f"b{suffix}")) == 1


@pytest.mark.parametrize("suffix", [*TEXT_SUFFIXES, ".JSON"])
@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_line_endings_and_a_byte_order_mark_do_not_matter(suffix, mark, newline, tmp_path):
    path = tmp_path / f"m{suffix}"
    save(MODEL, path)
    path.write_bytes(mark + path.read_bytes().replace(b"\n", newline))
    assert load(path) == MODEL


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("m.json", b'{\n"irVersion": 3,\n"grph": {}}', "grph"),
        ("m.txtpb", b"ir_version: 3\ngrph {}", "2:1"),
        ("m.json", "{}".encode("utf-16"), "UTF-16"),
    ],
)
def test_a_mistake_in_text_is_located(name, contents, cause, tmp_path):
    (tmp_path / name).write_bytes(contents)
    with pytest.raises(DecodeError, match=f"(?s){name}: .*{cause}"):
        load(tmp_path / name)


def test_streams_are_read_from_where_they_stand(tmp_path):
    data = b"skip" + MODEL.to_bytes()
    (tmp_path / "m").write_bytes(data)
    with (
        open(tmp_path / "m", "rb") as buffered,
        open(tmp_path / "m", "rb", buffering=0) as raw,
        gzip.open(io.BytesIO(gzip.compress(data))) as unzipped,
    ):
        for stream in (buffered, raw, unzipped, io.BytesIO(data)):
            stream.read(4)
            assert load(stream) == MODEL and not stream.closed


@pytest.mark.parametrize("buffering", [0, -1])
def test_a_pipe_is_read_to_its_end(buffering):
    model = numbered(1, 100_000)
    data, (source, sink) = model.to_bytes(), os.pipe()

    def feed():
        with open(sink, "wb") as stream:
            for part in (data[:1], data[1:300], data[300:]):
                stream.write(part)
                stream.flush()

    threading.Thread(target=feed).start()
    with open(source, "rb", buffering=buffering) as stream:
        assert load(stream) == model


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_is_read_once_and_has_no_folder(tmp_path):
    save(numbered(1), tmp_path / "m.onnx", external_data=True)
    os.mkfifo(tmp_path / "pipe")
    data = (tmp_path / "m.onnx").read_bytes()
    threading.Thread(target=(tmp_path / "pipe").write_bytes, args=[data]).start()
    with pytest.raises(ValueError, match="folder that is unknown"):
        number_of(load(tmp_path / "pipe"))


def test_an_open_file_finds_its_weights(tmp_path):
    save(numbered(1), tmp_path / "m.onnx", external_data=True)
    with open(tmp_path / "m.onnx", "rb") as file:
        assert number_of(load(file)) == 1


@pytest.mark.skipif(os.name == "nt", reason="replaces an open file")
def test_a_file_replaced_while_it_is_read_never_gets_the_new_weights(tmp_path):
    path = tmp_path / "m.onnx"
    save(numbered(1), path, external_data=True)

    class Overtaken(io.FileIO):
        def read(self, size):
            save(numbered(2), path, external_data=True)
            return super().read(size)

    with Overtaken(str(path)) as file, pytest.raises(ValueError, match=r"load\(path\)"):
        number_of(load(file))


def test_a_path_may_be_spelled_in_bytes(tmp_path):
    save(numbered(1), tmp_path / "m.onnx", external_data=True)
    with os.scandir(os.fsencode(tmp_path)) as entries:
        (entry,) = [each for each in entries if each.name == b"m.onnx"]
    assert number_of(load(entry)) == 1


def test_wrong_sources_are_refused(tmp_path):
    with pytest.raises(FileNotFoundError):
        load(tmp_path / "m.onnx")
    with pytest.raises(TypeError, match="parse_from"):
        load(MODEL.to_bytes())
    path = write(tmp_path / "m.onnx", MODEL)
    with open(path, encoding="utf-8") as text, pytest.raises(TypeError, match="'rb'"):
        load(text)


@pytest.mark.parametrize("suffix", TEXT_SUFFIXES)
def test_the_largest_floats_survive_text(suffix, tmp_path):
    limits = np.finfo(np.float32)
    clip = NodeProto(
        attribute=[make_attribute("min", limits.min), make_attribute("max", limits.max)]
    )
    save(model_of(node=[clip]), tmp_path / f"m{suffix}")
    assert load(tmp_path / f"m{suffix}").graph.node == (clip,)


@pytest.mark.filterwarnings("ignore:The onnxtxt format")
@pytest.mark.parametrize("suffix", [".onnxtxt", ".onnxtext"])
@pytest.mark.parametrize("external_data", [False, True])
def test_onnxs_text_syntax_passes_to_and_from_onnx(suffix, external_data, tmp_path):
    path = tmp_path / f"m{suffix}"
    save(numbered(1), path, external_data=external_data)
    assert "Identity (a)" in path.read_text() and number_of(load(path)) == 1
    onnx.save(onnx.load(path), path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert number_of(load(path)) == 1


def test_what_onnxs_text_syntax_would_lose_is_named(tmp_path):
    model = numbered(1).update(lambda m: m.graph.node[1].doc_string.set("Kept."))
    with pytest.raises(EncodeError, match=r"model\.graph\.node\[1\]\.doc_string; save it as"):
        save(model, tmp_path / "m.onnxtxt")
    assert not os.listdir(tmp_path)


def test_a_mistake_in_onnxs_text_syntax_is_located(tmp_path):
    (tmp_path / "m.onnxtxt").write_text("<ir_version: 8>\ng (float x) => (float y) { y = Relu x }")
    with pytest.raises(DecodeError, match=r"m\.onnxtxt: .*line: 2"):
        load(tmp_path / "m.onnxtxt")
    with pytest.raises(DecodeError, match=r"must end in \.onnxtxt"):
        load((tmp_path / "m.onnxtxt").rename(tmp_path / "m.onnx"))


def test_what_needs_onnx_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    for use in (lambda: save(MODEL, tmp_path / "m.onnxtxt"), lambda: to_onnx(MODEL)):
        with pytest.raises(ImportError, match="pip install onnx"):
            use()


@pytest.mark.parametrize(
    "tensor",
    [
        from_numpy(WEIGHTS.reshape(1, -1), "input"),
        from_numpy(np.float32(1)),
        from_numpy(["a", "b"]),
        TensorProto(dims=[2], data_type=7, int64_data=[8, 1]),
    ],
)
def test_a_tensors_file_is_for_load_tensor(tensor, tmp_path):
    path = write(tmp_path / "input_0.pb", tensor)
    with pytest.raises(DecodeError, match=r"input_0\.pb: .*load_tensor\(path\)"):
        load(path)
    assert load_tensor(path) == tensor


def test_load_tensor_reads_external_data(tmp_path):
    (tmp_path / "w.bin").write_bytes(WEIGHTS.tobytes())
    assert load_tensor(write(tmp_path / "w.pb", external_tensor("w.bin"))) == from_numpy(
        WEIGHTS, "w"
    )


def test_load_tensor_refuses_a_model_and_a_sequence(tmp_path):
    sequence = onnx.numpy_helper.from_list([WEIGHTS], "s").SerializeToString()
    for contents in (MODEL.to_bytes(), sequence, b""):
        (tmp_path / "x.pb").write_bytes(contents)
        with pytest.raises(DecodeError, match=r"x\.pb"):
            load_tensor(tmp_path / "x.pb")


def test_a_deep_mistake_in_json_is_located_without_parsing_each_level_again(tmp_path, monkeypatch):
    graph = GraphProto(name="wrong")
    for _ in range(30):
        graph = GraphProto(
            node=[NodeProto()] * 9 + [NodeProto(attribute=[AttributeProto(g=graph)])]
        )
    text = ModelProto(graph=graph).to_json(indent=None).replace('"wrong"', "5")
    (tmp_path / "m.json").write_text(text)
    parsed, parse = [], json_format.Parse
    monkeypatch.setattr(
        json_format, "Parse", lambda t, *a, **k: parsed.append(t) or parse(t, *a, **k)
    )
    with pytest.raises(DecodeError, match=r"at graph(\.node\[9\]\.attribute\[0\]\.g){30}\.name"):
        load(tmp_path / "m.json")
    assert sum(map(len, parsed)) < 2 * len(text)


def test_a_file_that_never_stands_still_is_given_up_on(tmp_path, monkeypatch):
    save(numbered(1), tmp_path / "m.onnx", external_data=True)
    monkeypatch.setattr(os.path, "samestat", lambda *_: False)
    with pytest.raises(OSError, match="replaced each of"):
        load(tmp_path / "m.onnx")
