# Written by onnx_ops_codegen. Do not edit: run `make generate`.
"""A class for each ONNX operator. Use it as `from onnx_typed import op`."""
