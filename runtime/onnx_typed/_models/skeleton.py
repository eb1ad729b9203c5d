"""A model without its large weights, which is all that the onnx package needs to be handed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from typing import Any, TypeVar

import typedpb
from onnx_messages.onnx import ModelProto, NodeProto, StringStringEntryProto, TensorProto
from typedpb.extending import transform_containing

from ..elements import ELEMENTS, DataType, element_count, raw_size
from ..traversal import iter_nodes
from .text import printable

M = TypeVar("M", bound=typedpb.Message)
T = TypeVar("T")

_LARGE = 1024
_LONGEST_INDEX_LIST = 1 << 20
"""Inference and conversion read lists of integers: shapes, axes and sizes. In bytes."""

# onnx takes a location that starts with "#" to be in memory, and passes it through.
_MARK = "#onnx-typed:"
# The errors by which onnx says that it has to see a tensor's data.
_NEEDED = re.compile(
    r"into raw data for tensor: (.*)"
    r"|Sparse tensor indices \((.*)\) are stored externally"
    r"|tensor name: (.*)\) is stored externally and should not have data"
)


class Skeleton:
    """`model` has a numbered reference in place of each large tensor's data."""

    def __init__(self, model: ModelProto, whole: Set[str]) -> None:
        """Tensors with a name in `whole` keep their data."""
        self._whole = whole
        self._weights: list[TensorProto] = []
        graph = model.graph
        self.model = model.copy(
            functions=map(self._strip, model.functions),
            training_info=map(self._strip, model.training_info),
        )
        if model.has_graph():
            builder = graph.to_builder()
            for i, node in enumerate(graph.node):
                if node.serialized_size >= _LARGE:
                    builder.set_node_at(i, self._strip(node))
            stripped = builder.build().copy(
                initializer=map(self._set_aside, graph.initializer),
                sparse_initializer=map(self._strip, graph.sparse_initializer),
            )
            self.model = self.model.with_graph(stripped)

    def restore(self, message: M) -> M:
        """With the original tensors in place of all references."""
        return transform_containing(message, TensorProto, self._original, _MARK.encode())

    def _strip(self, message: M) -> M:
        return typedpb.transform(message, TensorProto, self._set_aside)

    def _set_aside(self, tensor: TensorProto) -> TensorProto:
        size = tensor.serialized_size
        if size < _LARGE or tensor.name in self._whole:
            return tensor
        is_index_list = (
            tensor.data_type in (DataType.INT64, DataType.INT32) and len(tensor.dims) < 2
        )
        if is_index_list and size <= _LONGEST_INDEX_LIST:
            return tensor
        field = _data_field(tensor)
        if field is None:
            return tensor
        reference = StringStringEntryProto(key="location", value=f"{_MARK}{len(self._weights)}")
        self._weights.append(tensor)
        cleared: dict[str, Any] = {field: None}
        return tensor.copy(
            data_location=TensorProto.DataLocation.EXTERNAL, external_data=[reference], **cleared
        )

    def _original(self, tensor: TensorProto) -> TensorProto:
        for entry in tensor.external_data:
            if entry.value.startswith(_MARK):
                return self._weights[int(entry.value.removeprefix(_MARK))]
        return tensor


def _data_field(tensor: TensorProto) -> str | None:
    """The field that has as much data as the shape calls for. With none, onnx has to see it."""
    element = ELEMENTS.get(tensor.data_type)
    if not element or not element.bits or tensor.has_segment() or tensor.data_location:
        return None
    try:
        size = raw_size(tensor)
    except ValueError:
        return None
    if found := len(tensor.raw_data_payload):
        return "raw_data" if found == size else None
    parts = 2 if element.numpy_name.startswith("complex") else 1
    entries = size if element.bits in (2, 4) else parts * element_count(tensor)
    return element.field if getattr(tensor, f"{element.field}_count") == entries else None


class RefusedError(Exception):
    """onnx's own words for why it refused a model."""


@contextmanager
def refusals() -> Iterator[None]:
    """Turns each kind of error by which onnx refuses a model into a `RefusedError`."""
    from onnx import checker, shape_inference, version_converter

    kinds = checker.ValidationError, shape_inference.InferenceError, version_converter.ConvertError
    try:
        yield
    except (*kinds, RuntimeError) as error:
        raise RefusedError(str(error)) from None


def hand_over(model: ModelProto, failure: str, work: Callable[[Skeleton], T]) -> T:
    """Run `work` on the model's skeleton. A refusal is a ValueError that starts with `failure`."""
    whole: set[str] = set()
    while True:
        try:
            return work(Skeleton(model, whole))
        except RefusedError as error:
            words = str(error)
        needed = {"".join(groups) for groups in _NEEDED.findall(words)}
        if needed <= whole:
            break
        whole |= needed

    # onnx points to a node only by its name, so a second run gives every node one.
    if not all(node.name for node in iter_nodes(model)):
        try:
            work(Skeleton(typedpb.transform(model, NodeProto, _named), whole))
        except RefusedError as error:
            words = str(error)
    raise ValueError(f"{failure}: {_tidy(words)}")


def _named(node: NodeProto) -> NodeProto:
    if node.name or not node.output:
        return node
    return node.with_name(f"<the one that makes {node.output[0]!r}>")


def _tidy(words: str) -> str:
    """Without onnx's source lines, and its advice to call its own functions."""
    words = re.sub(r"\S+:\d+: \w+: Assertion `.*?` failed: ", "", words, flags=re.DOTALL)
    words = words.replace("Pass a model path to check_model", "Open the model with `load`")
    return "\n".join(printable(line) for line in words.split("\n") if line.strip())
