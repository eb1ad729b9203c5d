"""The wide suite: everything else that users call, on three sizes of input, against onnx."""

from . import editing, formats, reading, tensors

ROWS = [*editing.ROWS, *reading.ROWS, *formats.ROWS, *tensors.ROWS]
