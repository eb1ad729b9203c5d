"""The differences between two models."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from onnx_messages.onnx import (
    FunctionProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    SparseTensorProto,
    StringStringEntryProto,
    TensorAnnotation,
    TensorProto,
    TypeProto,
)
from typedpb import Message

from .._arguments import require_model
from ..elements import ELEMENTS, element_count
from .differences import Difference, Differences
from .gaps import gaps, is_readable
from .text import element_text, type_text, value_text

_LARGE = 1 << 16
"""A larger message is not compared whole, which would read its weights again at each depth."""

_WIDE = 100
_DATA_FIELDS = {"raw_data", *(element.field for element in ELEMENTS.values())}
_NAMES: dict[type[Message], Callable[[Any], str]] = {
    NodeProto: lambda node: node.name or "".join(node.output[:1]),
    FunctionProto: lambda f: ".".join(filter(None, (f.domain, f.name, f.overload))),
    OperatorSetIdProto: lambda opset: opset.domain or "ai.onnx",
    SparseTensorProto: attrgetter("values.name"),
    StringStringEntryProto: attrgetter("key"),
    TensorAnnotation: attrgetter("tensor_name"),
}


def diff(a: ModelProto, b: ModelProto) -> tuple[Difference, ...]:
    """What changes from `a` to `b`, with lists matched by name. It is empty when `a == b`.

    What the two share is skipped, and other weights are read in pieces.
    """
    for model in a, b:
        require_model("diff", model)
    return Differences(_messages("", a, b))


def _is_same(a: Message, b: Message) -> bool:
    """False also for large messages that may be equal."""
    return a is b or (a.serialized_size < _LARGE and a == b)


@cache
def _fields(cls: type[Message]) -> list[tuple[str, bool, bool]]:
    """Each field's name, and whether it is repeated and holds messages. Not a tensor's data."""
    return [
        (field.name, field.is_repeated, field.message_type is not None)
        for field in cls.descriptor().fields
        if cls is not TensorProto or field.name not in _DATA_FIELDS
    ]


def _messages(path: str, a: Any, b: Any) -> Iterator[Difference]:
    if _is_same(a, b):
        return
    if isinstance(a, TypeProto) and type_text(a) != type_text(b):
        yield _changed(path, a, b)
        return
    prefix = f"{path}." if path else ""
    for name, is_repeated, holds_messages in _fields(a.__class__):
        old, new = getattr(a, name), getattr(b, name)
        if not is_repeated:
            old = old if getattr(a, f"has_{name}")() else None
            new = new if getattr(b, f"has_{name}")() else None
        if old is new:
            continue
        if old is None or new is None:
            yield _one_sided(prefix + name, old, new)
        elif holds_messages:
            yield from (_lists if is_repeated else _messages)(prefix + name, old, new)
        elif _bits(old) != _bits(new):
            show = element_text if name in ("data_type", "elem_type") else value_text
            yield _changed(prefix + name, old, new, show)
    if isinstance(a, TensorProto):
        yield from _data(path, a, b)
    if a.unknown_fields != b.unknown_fields:
        old, new = a.unknown_fields, b.unknown_fields
        numbers = sorted(n for n in {*old, *new} if old.get(n) != new.get(n))
        detail = f"those numbered {', '.join(map(str, numbers))} differ"
        yield Difference("changed", f"{prefix}unknown_fields", detail, old, new)


def _bits(value: Any) -> object:
    """Floats compare by their bits, as in messages."""
    items = value if isinstance(value, tuple) else (value,)
    return array("d", items).tobytes() if items and isinstance(items[0], float) else value


def _one_sided(path: str, old: object, new: object) -> Difference:
    if old is None:
        return Difference("added", path, value_text(new), after=new)
    return Difference("removed", path, value_text(old), before=old)


def _changed(path: str, old: Any, new: Any, show: Callable[[Any], str] = value_text) -> Difference:
    detail = f"{show(old)} -> {show(new)}"
    # Long values are cut short, maybe before they part.
    if isinstance(old, str | bytes | tuple) and (len(detail) > _WIDE or show(old) == show(new)):
        pairs = enumerate(zip(old, new, strict=False))
        start = next((i for i, (x, y) in pairs if _bits(x) != _bits(y)), min(len(old), len(new)))
        if start:
            detail = f"from index {start:,}, {show(old[start:])} -> {show(new[start:])}"
    return Difference("changed", path, detail, old, new)


def _lists(path: str, a: Sequence[Message], b: Sequence[Message]) -> Iterator[Difference]:
    start, end, most = 0, 0, min(len(a), len(b))
    while start < most and _is_same(a[start], b[start]):
        start += 1
    while end < most - start and _is_same(a[-1 - end], b[-1 - end]):
        end += 1
    old, new = _keyed(a, start, len(a) - end), _keyed(b, start, len(b) - end)

    # A node that was given another name is known by its outputs.
    lost = {m.output: k for k, m in old.items() if k not in new and isinstance(m, NodeProto)}
    if lost:
        new = {
            lost.pop(m.output, k) if k not in old and isinstance(m, NodeProto) else k: m
            for k, m in new.items()
        }

    for key, item in old.items():
        other = new.get(key)
        if other is None:
            yield _one_sided(f"{path}[{key[0]!r}]", item, None)
        elif other is not item:
            yield from _messages(f"{path}[{key[0]!r}]", item, other)
    for key, item in new.items():
        if key not in old:
            yield _one_sided(f"{path}[{key[0]!r}]", None, item)
    for first, second in zip(
        filter(new.__contains__, old), filter(old.__contains__, new), strict=True
    ):
        if first != second:
            detail = f"in another order; {second[0]!r} now comes before {first[0]!r}"
            yield Difference("changed", path, detail, a, b)
            break


def _name(item: Message) -> str:
    return getattr(item, "name", "")


def _keyed(items: Sequence[Message], start: int, stop: int) -> dict[tuple[Hashable, int], Message]:
    """By name, or by index for want of one, and by how often that has come before."""
    if start == stop:
        return {}
    name_of = _NAMES.get(type(items[0]), _name)
    seen: dict[Hashable, int] = {}
    keyed: dict[tuple[Hashable, int], Message] = {}
    for i in range(start, stop):
        name = name_of(items[i]) or i
        count = seen[name] = seen.get(name, 0) + 1
        keyed[name, count] = items[i]
    return keyed


def _data(path: str, a: TensorProto, b: TensorProto) -> Iterator[Difference]:
    others = dict.fromkeys([*(name for name, _, _ in _fields(TensorProto)), "unknown_fields"])
    if a.dims != b.dims or a.copy(**others) == b.copy(**others):
        return
    count = largest = None
    detail = "the data differs"
    if is_readable(a) and is_readable(b):
        count, largest = gaps(a, b)
        detail = f"{count:,} of {element_count(a):,} values differ{'s' * (count == 1)}"
        if not count:
            detail = "the same values, stored in another way"
        elif largest is not None:
            detail += f", by at most {largest:.3g}"
    yield Difference("changed", path, detail, a, b, count, largest)
