"""onnxscript's rewriter and converter, which work on onnx-ir's models."""

from pathlib import Path
from typing import Any

import onnx_ir as ir
from onnxscript import rewriter, version_converter
from onnxscript.rewriter import pattern

from . import shared


def _erf_gelu(op: Any, x: Any) -> Any:
    return x * (op.Erf(x / 2**0.5) + 1.0) * 0.5


def _gelu(op: Any, x: Any) -> Any:
    return op.Gelu(x, _domain="com.microsoft")


def fuse(source: Path, target: Path) -> None:
    rules = [pattern.RewriteRule(_erf_gelu, _gelu)]
    ir.save(rewriter.rewrite(ir.load(source), pattern_rewrite_rules=rules), target)


def convert(source: Path, target: Path) -> None:
    model = ir.load(source)
    version_converter.convert_version(model, shared.OPSET)
    ir.save(model, target)
