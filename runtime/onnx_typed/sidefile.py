"""Decides which of a model's tensors go in its side file, and where."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import onnx_typed.external as external
import typedpb
from onnx_messages.onnx import ModelProto, SparseTensorProto, TensorProto

from .external import Region
from .tensors import inline_size, raw_bytes

ALIGNMENT = 4096
SMALLEST = 1024
"""Smaller tensors stay in the model, where runtimes need shapes and axes to be."""


class SideFile:
    def __init__(self, model: ModelProto, location: str, *, move_sparse: bool) -> None:
        self.size = 0
        self._location = location
        self._parts: list[tuple[int, TensorProto | Region]] = []
        self._offsets: dict[object, int] = {}
        # onnx's checker cannot check a sparse tensor whose indices are external.
        self._staying: dict[int, TensorProto] = {}
        if not move_sparse:
            typedpb.transform(model, SparseTensorProto, self._leave)
        self.model = typedpb.transform(model, TensorProto, self._place)
        """The model that refers to this file."""

    def _leave(self, sparse: SparseTensorProto) -> SparseTensorProto:
        self._staying.update((id(part), part) for part in (sparse.values, sparse.indices))
        return sparse

    def _place(self, tensor: TensorProto) -> TensorProto:
        part: TensorProto | Region
        key: object
        if external.is_external(tensor):
            part = external.region_of(tensor)
            size, key = part.size, part[:3]
            if not size:
                return external.inlined(tensor, b"")
        else:
            size = 0 if id(tensor) in self._staying else inline_size(tensor)
            if size < SMALLEST:
                return tensor
            part, key = tensor, id(tensor)
        # Tied weights are written once.
        if key not in self._offsets:
            self._offsets[key] = offset = -(-self.size // ALIGNMENT) * ALIGNMENT
            self._parts.append((offset, part))
            self.size = offset + size
        return external.placed(tensor, self._location, self._offsets[key], size)

    def blocks(self) -> Iterator[bytes | memoryview]:
        """The file's contents, in pieces that are each valid until the next is asked for."""
        written = 0
        for offset, part in self._parts:
            yield bytes(offset - written)
            written = offset
            for block in _blocks(part):
                written += len(block)
                yield block


def _blocks(part: TensorProto | Region) -> Iterable[memoryview]:
    return part.blocks() if isinstance(part, Region) else [part.raw_data_view or raw_bytes(part)]
