"""Whole models."""

from .._models.conversion import convert_opset as convert_opset
from .._models.inference import check as check, infer_shapes as infer_shapes
from .._models.metadata import metadata as metadata, with_metadata as with_metadata
