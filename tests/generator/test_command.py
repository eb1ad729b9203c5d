"""What `typedpb generate` and its plugin write, and what they leave alone."""

import json
import shutil

import pytest

from support import ROOT, SCHEMAS
from toolchain import (
    generate,
    importable,
    new_package,
    protoc,
    read_files,
    run,
    schemas_in,
    write_files,
)

ORDER = """\
syntax = "proto3";
package shop;
import "parts/item.proto";
// An order,
//   on two lines.
message Order {
  repeated Item items = 1;  // What was bought.
}
"""
ITEM = 'syntax = "proto3";\npackage shop;\nmessage Item { string name = 1; }\n'
SHOP = {"order.proto": ORDER, "parts/item.proto": ITEM}


@pytest.fixture
def proto(tmp_path):
    return write_files(tmp_path / "proto", SHOP)


@pytest.fixture
def out(tmp_path, proto):
    assert generate(proto, tmp_path / "out") == 0
    return tmp_path / "out"


def test_the_committed_package_is_what_an_empty_folder_gets(tmp_path):
    assert generate(ROOT / "proto", tmp_path) == 0
    assert read_files(tmp_path) == read_files(ROOT / "generated" / "onnx_messages")


def test_output_depends_on_neither_hash_seed_nor_argument_order(tmp_path):
    names = schemas_in(SCHEMAS)
    for seed, order in (("1", names), ("2", names[::-1])):
        command = ["typedpb", "generate", "-I", SCHEMAS, "--out", tmp_path / seed, *order]
        run(*command, env={"PYTHONHASHSEED": seed})
    assert read_files(tmp_path / "1") == read_files(tmp_path / "2")


def test_help_explains_the_options():
    assert "generate" in run("typedpb", "--help").stdout
    text = run("typedpb", "generate", "--help").stdout
    assert all(word in text for word in ("--out", "--check", "-I", "example:"))


def test_stale_files_and_their_folders_go(proto, out):
    write_files(proto, {"other.proto": ITEM})
    assert generate(proto, out, "other.proto") == 0
    assert not (out / "parts").exists()
    assert not list(out.glob("order*"))
    assert (out / "other.py").exists()


def test_check_lists_differences_and_writes_nothing(proto, out, capsys):
    assert generate(proto, out, "--check", "order.proto") == 0
    (out / "order_pb2.py").unlink()
    shutil.copy(out / "order.py", out / "old.py")
    write_files(proto, {"order.proto": ORDER.replace("An order", "A sale")})
    before = read_files(out)
    assert generate(proto, out, "--check", "order.proto") == 1
    assert capsys.readouterr().out.splitlines() == [
        f"out of date: {out / 'order.py'}",
        f"missing: {out / 'order_pb2.py'}",
        f"stale: {out / 'old.py'}",
    ]
    assert read_files(out) == before
    assert generate(proto, out / "new", "--check", "order.proto") == 1
    assert not (out / "new").exists()


def test_a_schema_error_gives_its_place_and_keeps_the_output(proto, out):
    before = read_files(out)
    write_files(proto, {"order.proto": ORDER.replace("Item items", "Itme items")})
    result = run("typedpb", "generate", "-I", proto, "--out", out, "order.proto", check=False)
    assert result.returncode == 1
    assert 'order.proto:7:12: "Itme" is not defined' in result.stderr
    assert "Traceback" not in result.stderr
    assert read_files(out) == before


@pytest.mark.parametrize("name", ["order.py", "order_pb2.pyi", "parts"])
def test_a_file_in_the_way_stops_everything(tmp_path, proto, name, capsys):
    out = write_files(tmp_path / "out", {name: "mine"})
    assert generate(proto, out) == 1
    assert str(out / name) in capsys.readouterr().err
    assert read_files(out) == {name: b"mine"}


def test_other_files_and_other_generated_packages_are_kept(proto, out):
    mine = {"__init__.py": b"VERSION = 1\n", "notes.py": b"", "parts/helpers.py": b"x = 1\n"}
    write_files(out, mine)
    assert generate(proto, out / "inner") == 0
    inner = read_files(out / "inner")
    write_files(proto, {"other.proto": ITEM})
    assert generate(proto, out, "other.proto") == 0
    assert mine.items() <= read_files(out).items()
    assert read_files(out / "inner") == inner


@pytest.mark.parametrize(
    ("folder", "start", "newline"),
    [("crlf", "", "\r\n"), ("marked", "\ufeff", "\n"), ("my schémas (new)", "", "\n")],
)
def test_how_and_where_a_schema_is_saved_changes_nothing(tmp_path, out, folder, start, newline):
    saved = {name: start + text.replace("\n", newline) for name, text in SHOP.items()}
    assert generate(write_files(tmp_path / folder, saved), tmp_path / "out put") == 0
    assert read_files(tmp_path / "out put") == read_files(out)


def test_the_package_works_under_any_name_and_depth(tmp_path, out):
    top = new_package(tmp_path)
    places = ["shop", "deep.er.typedpb"]
    for place in places:
        shutil.copytree(out, top.joinpath(*place.split(".")))
    with importable(top) as load:
        for place in places:
            item = load(f"{place}.parts.item").Item(name="a")
            order = load(f"{place}.order").Order(items=[item])
            assert order.to_bytes() == b"\x0a\x03\x0a\x01a"
            assert type(order.to_pb()) is load(f"{place}.order_pb2").Order


def test_protoc_gives_the_same_tree_as_the_command(tmp_path):
    assert generate(SCHEMAS, tmp_path / "command") == 0
    protoc(SCHEMAS, tmp_path / "plugin", *schemas_in(SCHEMAS))
    assert read_files(tmp_path / "plugin") == read_files(tmp_path / "command")


def test_buf_gives_the_same_tree_as_the_command(tmp_path):
    # buf has its own copies of the well-known types, and refuses clashing JSON names.
    proto = shutil.copytree(
        SCHEMAS, tmp_path / "proto", ignore=shutil.ignore_patterns("well_known*", "hard_names*")
    )
    plugin = {"local": "protoc-gen-typedpb", "out": "buf", "strategy": "all"}
    template = json.dumps({"version": "v2", "plugins": [plugin]})
    cache = {"BUF_CACHE_DIR": str(tmp_path / "cache")}
    run("buf", "generate", "proto", "--template", template, cwd=tmp_path, env=cache)
    assert generate(proto, tmp_path / "command") == 0
    assert read_files(tmp_path / "buf") == read_files(tmp_path / "command")


def test_the_plugin_refuses_options(tmp_path, proto):
    result = protoc(proto, tmp_path / "out", "--typedpb_opt=fast", "order.proto", check=False)
    assert result.returncode == 1
    assert "takes no options, not 'fast'" in result.stderr


def test_protobufs_pure_python_backend_gets_one_clear_line(tmp_path, proto, monkeypatch):
    monkeypatch.setenv("PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION", "python")
    command = run("typedpb", "generate", "-I", proto, "--out", tmp_path, "order.proto", check=False)
    for result in command, protoc(proto, tmp_path / "out", "order.proto", check=False):
        assert result.returncode == 1
        assert "upb" in result.stderr and "Traceback" not in result.stderr
