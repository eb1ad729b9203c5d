"""onnxruntime's own operators."""

from onnx_ops import contrib as contrib
