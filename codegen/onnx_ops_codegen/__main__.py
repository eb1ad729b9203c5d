"""python -m onnx_ops_codegen FOLDER"""

import argparse
import sys
from pathlib import Path

from onnx import defs
from onnxruntime.capi.onnxruntime_pybind11_state import get_all_operator_schema

from .contrib import translate_contrib
from .render import render_contrib, render_package
from .translate import NotCovered, translate

parser = argparse.ArgumentParser(
    description="Write a class for each operator of ONNX and onnxruntime."
)
parser.add_argument("folder", type=Path, help="the package to write")
folder = parser.parse_args().folder
standard = defs.get_all_schemas_with_history()
try:
    files = render_package(translate(standard))
except NotCovered as error:
    sys.exit(str(error))
files |= render_contrib(translate_contrib(get_all_operator_schema(), standard))
folder.mkdir(parents=True, exist_ok=True)
for name, text in files.items():
    (folder / name).write_text(text, "utf-8", newline="\n")
