"""Everything else that users call, on three sizes of input, against onnx."""

from rows import Suite

from . import editing, formats, reading, tensors

SUITE = Suite(
    "Everything else",
    [*editing.ROWS, *reading.ROWS, *formats.ROWS, *tensors.ROWS],
    repeats=1,
    sizes_across=("Tiny", "Usual", "Ten times"),
)
