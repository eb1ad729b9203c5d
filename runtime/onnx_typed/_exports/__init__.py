"""The names of `onnx_typed`, each listed once, in groups that are imported as they are needed."""
