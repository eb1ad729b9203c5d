"""Operators and graphs."""

from ..operators import (
    op_to_model as op_to_model,
    op_to_node as op_to_node,
    op_to_onnx_bytes as op_to_onnx_bytes,
)
