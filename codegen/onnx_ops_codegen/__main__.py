"""python -m onnx_ops_codegen FOLDER"""

import argparse
import sys
from pathlib import Path

from onnx import defs

from .render import render_package
from .translate import NotCovered, translate

parser = argparse.ArgumentParser(description="Write a class for each ONNX operator.")
parser.add_argument("folder", type=Path, help="the package to write")
folder = parser.parse_args().folder
try:
    files = render_package(translate(defs.get_all_schemas_with_history()))
except NotCovered as error:
    sys.exit(str(error))
folder.mkdir(parents=True, exist_ok=True)
for name, text in files.items():
    (folder / name).write_text(text, "utf-8", newline="\n")
