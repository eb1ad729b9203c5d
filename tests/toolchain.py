"""Runs the generator and the type checkers as a user would."""

import ast
import importlib
import json
import os
import re
import subprocess
import sys
import sysconfig
import uuid
from contextlib import contextmanager
from pathlib import Path

import grpc_tools

from typedpb_codegen.cli import main

SCRIPTS = Path(sysconfig.get_path("scripts"))


def run(*command, cwd=None, env=None, check=True):
    """Runs a program with this environment's commands on its path."""
    path = os.pathsep.join([str(SCRIPTS), os.environ["PATH"]])
    result = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env={**os.environ, "PATH": path, **(env or {})},
        capture_output=True,
        encoding="utf-8",
    )
    assert not (check and result.returncode), result.stdout + result.stderr
    return result


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def read_files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def schemas_in(folder, pattern="**/*.proto"):
    return sorted(path.relative_to(folder).as_posix() for path in folder.glob(pattern))


def generate(include, out, *arguments):
    """The exit status of `typedpb generate`, by default for every schema in `include`."""
    return main(["generate", f"-I{include}", f"--out={out}", *(arguments or schemas_in(include))])


def protoc(include, out, *arguments, check=True):
    """Runs the plugin through protoc."""
    out.mkdir()
    well_known = Path(grpc_tools.__file__).with_name("_proto")
    options = [f"-I{include}", f"-I{well_known}", f"--typedpb_out={out}", *arguments]
    return run(sys.executable, "-m", "grpc_tools.protoc", *options, check=check)


def new_package(folder):
    """A place for a package, under a name that no other test has imported."""
    return folder / f"package_{uuid.uuid4().hex}"


@contextmanager
def importable(package):
    """Gives a function that imports a module of the package in the folder `package`."""
    sys.path.insert(0, str(package.parent))
    try:
        yield lambda name: importlib.import_module(f"{package.name}.{name}")
    finally:
        sys.path.remove(str(package.parent))


def mypy(folder, *targets, python=sys.executable):
    """Strict mypy's errors, as (file name, line, text)."""
    options = ["--strict", "--config-file=", f"--python-executable={python}", "--output=json"]
    result = run(sys.executable, "-m", "mypy", *options, *targets, cwd=folder, check=False)
    lines = re.findall(r"^\{.*", result.stdout, re.MULTILINE)
    found = [error for error in map(json.loads, lines) if error["severity"] == "error"]
    assert bool(found) == bool(result.returncode), result.stdout + result.stderr
    return [(Path(e["file"]).name, e["line"], f"{e['message']} [{e['code']}]") for e in found]


def pyright(folder, *targets, python=sys.executable):
    """Strict pyright's errors and warnings, as (file name, line, text)."""
    (folder / "pyrightconfig.json").write_text('{"typeCheckingMode": "strict"}')
    # With --outputjson, its launcher does not look online for a newer version.
    options = ["--outputjson", f"--pythonpath={python}"]
    result = run(sys.executable, "-m", "pyright", *options, *targets, cwd=folder, check=False)
    report = json.loads(result.stdout)
    assert report["summary"]["filesAnalyzed"]
    return [
        (Path(e["file"]).name, e["range"]["start"]["line"] + 1, f"{e['message']} [{e.get('rule')}]")
        for e in report["generalDiagnostics"]
    ]


def documentation(module):
    """Docstrings as an editor finds them, by `Class` and `Class.member`."""
    docs = {}
    for cls in ast.parse(Path(module.__file__).read_bytes()).body:
        if isinstance(cls, ast.ClassDef):
            docs[cls.name] = ast.get_docstring(cls)
            for node in ast.walk(cls):
                if isinstance(node, ast.FunctionDef):
                    owner = re.sub(r"^_(\w+)Readers$", r"\1", cls.name)
                    docs.setdefault(f"{owner}.{node.name}", ast.get_docstring(node))
    return docs
