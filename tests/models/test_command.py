"""The `onnx-typed` command."""

import os
import re
import subprocess
import sys

import numpy as np
import pytest

from onnx_models import model_of, session
from onnx_typed import Graph, Input, ModelProto, NodeProto, from_numpy, load, op, save
from onnx_typed._command import main

COMMAND = [sys.executable, "-m", "onnx_typed"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    x = Input("x", np.float32, ["n", 3])
    save(Graph.build({"y": op.Softmax(op.Identity(x), axis=0)}).model, "m.onnx")


@pytest.fixture
def command(capsys):
    def run(*arguments):
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_show(command):
    graph = Graph(load("m.onnx"))
    assert command("show", "m.onnx") == (0, f"{graph!r}\n", "")
    assert command("show", "--nodes", "m.onnx") == (0, f"{graph}\n", "")


def test_check_and_diff_give_1_for_what_they_find(command):
    save(load("m.onnx").update(lambda m: m.graph.node[1].op_type.set("Sofmax")), "bad.onnx")
    assert command("check", "m.onnx") == (0, "m.onnx: the model is valid\n", "")
    status, out, _ = command("check", "bad.onnx")
    assert status == 1 and "Sofmax" in out
    assert command("diff", "m.onnx", "m.onnx") == (0, "no differences\n", "")
    status, out, _ = command("diff", "m.onnx", "bad.onnx")
    assert status == 1 and out.endswith("'Softmax' -> 'Sofmax'\n")


def test_each_that_writes_keeps_the_numbers(command):
    feed = {"x": np.arange(6, dtype=np.float32).reshape(2, 3)}
    expected = session("m.onnx").run(None, feed)
    assert command("infer", "m.onnx", "a.onnx") == (0, "", "")
    assert len(load("a.onnx").graph.value_info) == 1
    assert command("simplify", "a.onnx", "a.onnx", "--shape", "x=2,3") == (0, "", "")
    assert [each.dims for each in Graph(load("a.onnx")).ops] == [(2, 3)]
    assert command("convert", "a.onnx", "b.onnx", "--opset", "11") == (0, "", "")
    assert Graph(load("b.onnx")).opset == 11
    np.testing.assert_allclose(session("b.onnx").run(None, feed), expected, rtol=1e-6)


@pytest.mark.parametrize("name", ["x", "serving/input:0", "a=b", "two words", "-x"])
@pytest.mark.parametrize(
    ("sizes", "dims"),
    [
        ("1,3", (1, 3)),
        ("batch, 3", ("batch", 3)),
        ("[?,-1,None]", (None, None, None)),
        ("(max_len,)", ("max_len",)),
        ("[]", ()),
    ],
)
def test_shapes_as_people_write_them(command, name, sizes, dims):
    one, other = Input(name, np.float32, ["n"]), Input("other", np.float32, ["m"])
    save(Graph.build({"y": op.Neg(one), "z": op.Neg(other)}).model, "m.onnx")
    assert command("infer", f"--shape={name}={sizes}", "m.onnx", "o", "--shape", "other=5")[0] == 0
    assert [each.dims for each in Graph(load("o")).outputs] == [dims, (5,)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required: COMMAND"),
        ("shwo m.onnx", "invalid choice"),
        ("show gone.onnx", "gone.onnx: No such file"),
        ("check text.onnx", "text.onnx"),
        ("diff m.onnx hollow.onnx", "hollow.onnx"),
        ("convert m.onnx o", "required: --opset"),
        ("convert m.onnx o --opset 99", "no 99"),
        ("infer m.onnx gone/o", "gone"),
        ("infer m.onnx o --shape x:1,3", "NAME=SIZES"),
        ("infer m.onnx o --shape x=", "NAME=SIZES"),
        ("infer m.onnx o --shape x=1x3", "put commas"),
        ("infer m.onnx o --shape x=Nx3x8", "put commas"),
        ("infer m.onnx o --shape x=1,,3", "put commas"),
        ("infer m.onnx o --shape x=1.5,3", "put commas"),
        ("infer m.onnx o --shape x=99999999999999999999,3", "'x'|int64|range"),
        ("infer m.onnx o --shape x=1,3 --shape x=2,3", "two shapes"),
        ("infer m.onnx o --shape y=1,3", "not an input; the model has 'x'"),
        ("simplify m.onnx o --shape x=[]", "Softmax"),
    ],
)
def test_bad_input_gives_2_and_one_line(command, tmp_path, arguments, cause):
    (tmp_path / "text.onnx").write_text("not a model")
    (tmp_path / "hollow.onnx").write_bytes(ModelProto(ir_version=8).to_bytes())
    status, out, error = command(*arguments.split())
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert re.search(cause, error) and not (tmp_path / "o").exists()


@pytest.mark.parametrize(
    "arguments", ["show --nodes {}", "show {}", "check {}", "diff m.onnx {}", "infer {} o"]
)
def test_names_stay_text(command, arguments):
    name = "\x1b[2J\u202e\r"
    model = model_of(node=[NodeProto(op_type=name, name=name, input=[name], output=["y"])])
    save(model, "odd.onnx")
    _, out, error = command(*arguments.format("odd.onnx").split())
    assert "x1b" in out + error and (out + error).replace("\n", "").isprintable()


def test_a_name_that_the_terminal_cannot_encode_is_escaped():
    save(Graph(load("m.onnx")).rename({"x": "é"}).model, "m.onnx")
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    assert b"\\xe9" in subprocess.check_output([*COMMAND, "show", "m.onnx"], env=environment)


def test_it_is_quiet_when_its_pipe_closes():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*COMMAND, "show", "m.onnx"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_long_save_shows_progress_only_on_a_terminal(command):
    pty = pytest.importorskip("pty")
    save(model_of(from_numpy(np.zeros(15_000_000, np.float32), "w")), "large.onnx")
    assert command("infer", "large.onnx", "o") == (0, "", "")
    screen, terminal = pty.openpty()
    subprocess.run([*COMMAND, "infer", "large.onnx", "o"], stderr=terminal, check=True)
    shown = os.read(screen, 4096)
    for each in screen, terminal:
        os.close(each)
    assert b"\rsaving: 100% of 60 MB" in shown and b"\n" not in shown


def test_help_imports_no_operators():
    arguments = [sys.executable, "-X", "importtime", *COMMAND[1:], "simplify", "--help"]
    result = subprocess.run(arguments, capture_output=True, text=True, check=True)
    assert "x=1,3,48,192" in result.stdout
    assert "onnx_messages" in result.stderr and not re.search("numpy|onnx_ops", result.stderr)
