"""Writes the operator classes from the schemas in the onnx package."""
