"""For a library that stands on a generated package, as onnx_typed does. Programs need none."""

from ._store.tree import transform_containing as transform_containing
