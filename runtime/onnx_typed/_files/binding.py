"""Turns a file's references to external data into payloads."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache

from onnx_messages.onnx import TensorProto
from typedpb import Payload

from .._references import (
    M,
    Reference,
    has_reference,
    map_external,
    reference_of,
    spells_out_default,
    with_data,
)
from ..elements import describe
from .regions import DataFile, Region


def bind(message: M, path: str) -> tuple[M, list[Region]]:
    """The message that was read from `path`, with regions for its references; and those regions."""
    folder = os.path.realpath(os.path.dirname(path))
    regions = []

    @cache
    def find(location: str) -> DataFile:
        return DataFile.find(folder, os.path.dirname(os.path.realpath(path)), location)

    def region(reference: Reference, reader: str) -> Payload:
        regions.append(Region(find(reference.location), reference.offset, reference.size, reader))
        return regions[-1]

    return map_external(message, lambda tensor: bind_tensor(tensor, region)), regions


def bind_tensor(tensor: TensorProto, find: Callable[[Reference, str], Payload]) -> TensorProto:
    """An invalid reference stays, and raises its error when the data is asked for."""
    if not has_reference(tensor):
        return tensor
    try:
        reference = reference_of(tensor)
    except ValueError:
        return tensor
    bound = with_data(tensor, find(reference, describe(tensor)) if reference.size else b"")
    if spells_out_default(tensor):
        return bound.with_data_location(TensorProto.DataLocation.DEFAULT)
    return bound
