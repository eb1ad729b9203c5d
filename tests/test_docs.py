"""Runs every code block in the docs, in order, with each page in a folder of its own."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
THIS_COMMAND = "alias onnx-typed='python -m onnx_typed'"
"""That of this checkout, whatever is installed."""


def run(command, folder):
    # Installing and testing are done for real by other tests; here they only have to resolve.
    dry_run = {"MAKEFLAGS": "n", "PIP_DRY_RUN": "1", "PIP_NO_DEPS": "1"}
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, **dry_run, "PIP_NO_BUILD_ISOLATION": "0", "PATH": path}
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_code_blocks_run(page, tmp_path):
    if page.name == "README.md":
        skipped = shutil.ignore_patterns(".*", "build", "tests", "__pycache__")
        shutil.copytree(ROOT, tmp_path, ignore=skipped, dirs_exist_ok=True)
    else:
        run([sys.executable, ROOT / "examples" / "build_graph.py", "model.onnx"], tmp_path)
    program = []
    for language, code in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            program.append(code)
        elif language == "sh":
            run(["sh", "-ec", f"{THIS_COMMAND}\n{code}"], tmp_path)
        else:
            file = tmp_path / re.match(r"(?://|#) (\S+)\n", code)[1]
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(code)
    run([sys.executable, "-c", "\n".join(program)], tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text("utf-8"))
    targets = re.findall(r"\]\((?!https:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
