"""What type checkers and editors make of the installed wheel."""

import shutil
from pathlib import Path

import jedi
import pytest

from onnx_typed import NodeProto
from support import ROOT
from toolchain import mypy, pyright

FIELDS = {field.name for field in NodeProto.descriptor().fields}


@pytest.mark.parametrize("checker", [mypy, pyright])
@pytest.mark.parametrize("name", ["user_program.py", "operator_program.py", "custom_program.py"])
def test_checkers_reject_the_marked_lines_and_no_others(name, checker, install, wheel, tmp_path):
    program = Path(__file__).with_name(name)
    shutil.copy(program, tmp_path)
    lines = enumerate(program.read_text().splitlines(), 1)
    marked = {number for number, line in lines if line.endswith("# wrong")}
    errors = checker(tmp_path, program.name, python=install(wheel, "types-protobuf"))
    assert {line for _, line, _ in errors} == marked, errors


def test_the_generated_package_passes_strict_pyright(tmp_path):
    shutil.copytree(ROOT / "generated" / "onnx_messages", tmp_path / "onnx_messages")
    assert pyright(tmp_path, "onnx_messages") == []


@pytest.fixture
def complete(python, tmp_path, monkeypatch):
    monkeypatch.setattr(jedi.settings, "cache_directory", str(tmp_path))
    environment = jedi.create_environment(str(python), safe=False)

    def complete(line):
        source = f"from onnx_typed import ModelProto, load, op\nmodel = load('model.onnx')\n{line}"
        script = jedi.Script(source, project=jedi.Project(tmp_path), environment=environment)
        return {completion.name: completion for completion in script.complete()}

    return complete


def test_jedi_completes_fields_with_their_documentation(complete):
    found = complete("model.graph.node[0].")
    assert found.keys() >= FIELDS | {"with_name", "to_builder"}
    assert "string op_type = 4;" in found["op_type"].docstring()
    assert "onnxruntime needs it to be unique" in found["name"].docstring()


def test_jedi_completes_a_lens_in_an_annotated_function(complete):
    # jedi infers no lambda's parameters. The user's program shows that the checkers do.
    found = complete("def rename(m: ModelProto.Lens):\n    return m.graph.node[0].")
    assert found.keys() >= FIELDS | {"set", "modify"}


def test_jedi_completes_operators_and_their_arguments(complete):
    operators = {name: each for name, each in complete("op.").items() if name[0] != "_"}
    assert len(operators) == 235 and "Convolves X" in operators["Conv"].docstring()
    assert complete("op.Conv(").keys() >= {"X=", "W=", "strides=", "auto_pad=", "name="}
    assert complete("op.Conv(1, 2).").keys() >= {"W", "group", "copy", "outputs"}
    assert "dims" in complete("op.Conv(1, 2).W.")
