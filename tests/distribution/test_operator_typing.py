"""What type checkers and editors make of the operators in the installed wheel."""

import shutil
from pathlib import Path

import jedi
import pytest

from toolchain import mypy, pyright

PROGRAM = Path(__file__).with_name("operator_program.py")


@pytest.mark.parametrize("checker", [mypy, pyright])
def test_checkers_reject_the_marked_lines_and_no_others(checker, install, wheel, tmp_path):
    shutil.copy(PROGRAM, tmp_path)
    lines = enumerate(PROGRAM.read_text().splitlines(), 1)
    marked = {number for number, line in lines if line.endswith("# wrong")}
    errors = checker(tmp_path, PROGRAM.name, python=install(wheel, "types-protobuf"))
    assert {line for _, line, _ in errors} == marked, [e for e in errors if e[1] not in marked]


def test_jedi_completes_operators_and_their_arguments(python, tmp_path, monkeypatch):
    monkeypatch.setattr(jedi.settings, "cache_directory", str(tmp_path))
    environment = jedi.create_environment(str(python), safe=False)

    def complete(line):
        source = f"from onnx_typed import op\n{line}"
        script = jedi.Script(source, project=jedi.Project(tmp_path), environment=environment)
        return {each.name: each for each in script.complete() if each.name[0] != "_"}

    operators = complete("op.")
    assert len(operators) == 235 and "Convolves X" in operators["Conv"].docstring()
    assert complete("op.Conv(").keys() >= {"X=", "W=", "strides=", "auto_pad=", "name="}
    assert complete("op.Conv(1, 2).").keys() >= {"W", "group", "copy", "outputs"}
    assert "dims" in complete("op.Conv(1, 2).W.")
