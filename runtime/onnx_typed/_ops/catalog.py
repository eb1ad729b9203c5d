"""The operators and opsets that are known, by domain and name."""

from __future__ import annotations

from onnx_ops import _schemas

from .schema import Schema

NEWEST_OPSETS = _schemas.NEWEST_OPSETS
"""For each of ONNX's own domains, the newest opset that the schemas cover."""
OLDEST_OPSET = 7
DEFAULT_OPSETS = {"": 21, "ai.onnx.ml": 3}
"""The oldest that a new model takes unasked. onnxruntime has run them since 1.20."""

SCHEMAS = {
    (each.domain, each.op_type): each
    for each in vars(_schemas).values()
    if isinstance(each, Schema)
}


def domain_of(name: str) -> str:
    """The main domain has two spellings."""
    return "" if name == "ai.onnx" else name


def known_opsets(domain: str) -> range:
    return range(1 if domain else OLDEST_OPSET, NEWEST_OPSETS.get(domain, 1) + 1)
