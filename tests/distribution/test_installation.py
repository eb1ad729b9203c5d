"""The package, installed outside the checkout."""

import sys
import zipfile
from pathlib import Path

import onnx
import onnxruntime
import pytest

from support import ROOT
from toolchain import run

MODEL = Path(onnxruntime.__file__).with_name("datasets") / "logreg_iris.onnx"
EDIT = """
import sys
from importlib.util import find_spec
import onnx_typed

assert onnx_typed.__file__.startswith(sys.prefix)
assert not any(map(find_spec, ["onnx", "jinja2", "grpc_tools", "mypy_protobuf"]))
model = onnx_typed.load(sys.argv[1])
onnx_typed.save(model.update(lambda m: m.graph.node[0].name.set("first")), "edited.onnx")
"""


def assert_edits_a_model(python, folder):
    run(python, "-I", "-c", EDIT, MODEL, cwd=folder)
    expected = onnx.load(MODEL)
    expected.graph.node[0].name = "first"
    assert (folder / "edited.onnx").read_bytes() == expected.SerializeToString()


def test_the_wheel_edits_a_model(python, tmp_path):
    assert_edits_a_model(python, tmp_path)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git checkout")
def test_the_last_commit_installs_from_a_git_url_and_edits_a_model(install, tmp_path):
    assert_edits_a_model(install(f"git+{ROOT.as_uri()}"), tmp_path)


def test_the_wheel_has_contrib_and_needs_no_onnxruntime(python):
    program = """
from importlib.util import find_spec
from onnx_typed import Graph, Input, contrib

assert not find_spec("onnxruntime")
print(Graph.build({"y": contrib.Gelu(Input("x", "float32", [2]))})["y"].dims)
"""
    assert run(python, "-I", "-c", program).stdout == "(2,)\n"


def test_the_wheel_holds_type_markers_licence_and_templates(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    assert {f"{name}/py.typed" for name in ("onnx_typed", "onnx_messages", "typedpb")} <= names
    assert "onnx_messages/onnx_pb2.pyi" in names
    assert any(name.endswith(".dist-info/licenses/LICENSE") for name in names)
    templates = {
        f"typedpb_templates/{path.name}" for path in ROOT.glob("templates/typedpb*/*.jinja")
    }
    assert templates and templates <= names


def test_the_wheel_has_the_command(python, tmp_path):
    script = next(python.parent.parent.glob("lib/*/site-packages/bin/onnx-typed"))
    assert run(python, "-I", script, "infer", MODEL, "typed.onnx", cwd=tmp_path).stdout == ""
    assert "LinearClassifier" in run(python, "-I", script, "show", tmp_path / "typed.onnx").stdout
    result = run(python, "-I", script, "check", MODEL, check=False)
    assert result.returncode == 2 and "pip install onnx" in result.stderr


def test_the_generator_without_its_extra_says_what_to_install(python, tmp_path):
    script = next(python.parent.parent.glob("lib/*/site-packages/bin/typedpb"))
    assert "--out" in run(python, script, "generate", "--help").stdout
    result = run(python, script, "generate", "--out", tmp_path, "a.proto", check=False)
    assert result.returncode == 1
    assert "onnx-typed[codegen]" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("order", ["onnx, onnx_typed", "onnx_typed, onnx"])
def test_it_imports_beside_onnx(order):
    node = "onnx_typed.NodeProto(name='n').to_pb(onnx.NodeProto)"
    assert run(sys.executable, "-c", f"import {order}; print({node}.name)").stdout == "n\n"


def test_importing_loads_neither_numpy_nor_the_generator():
    loaded = run(sys.executable, "-c", "import sys, onnx_typed; print(*sys.modules)").stdout.split()
    assert not {"numpy", "ml_dtypes", "onnx", "jinja2", "typedpb_codegen"}.intersection(loaded)
