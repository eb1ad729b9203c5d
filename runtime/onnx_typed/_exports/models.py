"""Whole models."""

from .._models.checking import check as check
from .._models.comparison import diff as diff
from .._conversion.converter import convert_opset as convert_opset
from .._models.differences import Difference as Difference
from .._models.metadata import metadata as metadata, with_metadata as with_metadata
from .._models.shapes import infer_shapes as infer_shapes
