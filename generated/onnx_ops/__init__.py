# Written by onnx_ops_codegen. Do not edit: run `make generate`.
"""A class for each operator. Use them as `from onnx_typed import contrib, op`."""
