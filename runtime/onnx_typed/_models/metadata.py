"""`metadata_props` as a mapping."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import TypeAlias, TypeVar, cast

from onnx_messages.onnx import (
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    StringStringEntryProto,
    TensorProto,
    ValueInfoProto,
)
from typedpb.errors import wrong_type

Holder: TypeAlias = (
    ModelProto | GraphProto | FunctionProto | NodeProto | TensorProto | ValueInfoProto
)
H = TypeVar("H", bound=Holder)


def metadata(message: Holder) -> Mapping[str, str]:
    """The `metadata_props` of `message`, as a read-only mapping."""
    return MappingProxyType({entry.key: entry.value for entry in _entries("metadata", message)})


def with_metadata(message: H, changes: Mapping[str, str | None]) -> H:
    """A copy of `message` with each key of `changes` set in its `metadata_props`.

    A value of `None` removes its key. Other entries stay as they are, and new ones go last.
    """
    old = _entries("with_metadata", message)
    if not isinstance(changes, Mapping):
        raise wrong_type("with_metadata", "a mapping of keys to values", changes)
    for key, value in changes.items():
        if not isinstance(key, str):
            raise wrong_type("with_metadata", "a str as each key", key)
        if not isinstance(value, str | None):
            raise wrong_type("with_metadata", f"a str or None for {key!r}", value)

    pending = {key: value for key, value in changes.items() if value is not None}
    entries = []
    for entry in old:
        if entry.key not in changes:
            entries.append(entry)
        elif entry.key in pending:
            entries.append(entry.with_value(pending.pop(entry.key)))
    entries += (StringStringEntryProto(key=key, value=value) for key, value in pending.items())
    return cast(H, message.with_metadata_props(entries))


def _entries(function: str, message: Holder) -> tuple[StringStringEntryProto, ...]:
    if not isinstance(message, Holder):
        raise wrong_type(function, "a model, graph, function, node, tensor or value info", message)
    return message.metadata_props
