"""Parts of a model as short text. All of it is printable, and none of it reads a file."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from onnx_messages.onnx import (
    AttributeProto,
    FunctionProto,
    GraphProto,
    NodeProto,
    OperatorSetIdProto,
    SparseTensorProto,
    StringStringEntryProto,
    TensorProto,
    TypeProto,
    ValueInfoProto,
)

from .._shapes import types
from .._shapes.protos import of_proto
from ..attributes import attribute_value
from ..elements import DataType
from ..tensors import to_numpy

T = TypeVar("T")

_LONGEST_NAME = 200
_LONGEST_STRING = 60
_MOST_ITEMS = 8
_SMALL_TENSOR = 1024


def printable(text: str) -> str:
    """With escapes for control characters, and for those that reorder or hide text."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def name_text(name: str) -> str:
    """Quoted if it could be taken for more names than one, or for none."""
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME // 2]}...{name[-_LONGEST_NAME // 4 :]}"
    is_plain = name and name.isprintable() and " " not in name and "," not in name
    return name if is_plain else repr(name)


def names_text(names: Iterable[str]) -> str:
    return ", ".join(map(name_text, names))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def element_text(data_type: int) -> str:
    return types.NAMES.get(data_type) or (f"type {data_type}" if data_type else "?")


def type_text(type: TypeProto) -> str:
    """A declared type, as that of a value is shown."""
    match type.value:
        case TypeProto.Value.SparseTensorType(sparse):
            shape = sparse.shape if sparse.has_shape() else None
            dense = TypeProto.Tensor(elem_type=sparse.elem_type, shape=shape)
            return f"sparse {type_text(TypeProto(tensor_type=dense))}"
        case TypeProto.Value.OpaqueType(opaque):
            return f"opaque({qualified(opaque.domain, opaque.name)})"
    # With no symbols known, each size is shown as it was written.
    return types.type_text(of_proto(type, frozenset()))


def value_info_text(value: ValueInfoProto) -> str:
    name = name_text(value.name)
    return f"{name}: {type_text(value.type)}" if value.has_type() else name


def qualified(domain: str, name: str, overload: str = "") -> str:
    """An operator's or a function's name, after its domain unless that is ONNX's own."""
    prefix = "" if domain in ("", "ai.onnx") else f"{domain}."
    return name_text(f"{prefix}{name}:{overload}" if overload else prefix + name)


def tensor_text(tensor: TensorProto) -> str:
    """Its type and shape, and the values of a scalar or a short list that is in memory."""
    dims = tensor.dims
    text = f"{element_text(tensor.data_type)}{list(dims)}"
    is_short = not dims or (len(dims) == 1 and dims[0] <= _MOST_ITEMS)
    if not is_short or tensor.serialized_size > _SMALL_TENSOR:
        return text
    if tensor.data_location or not tensor.raw_data_payload.is_in_memory:
        return text
    try:
        values = to_numpy(tensor).ravel()
    except ValueError:
        return f"{text} (bad data)"
    show = _string_text if tensor.data_type == DataType.STRING else str
    return f"{text} {{{', '.join(map(show, values))}}}"


def _string_text(string: str | bytes) -> str:
    head = string[:_LONGEST_STRING]
    text = repr(head.decode(errors="replace") if isinstance(head, bytes) else head)
    return text if len(head) == len(string) else f"{text}..."


def _list_text(items: Sequence[T], show: Callable[[T], str]) -> str:
    more = f", ... {len(items) - _MOST_ITEMS:,} more" if len(items) > _MOST_ITEMS else ""
    return f"[{', '.join(map(show, items[:_MOST_ITEMS]))}{more}]"


def _float_text(number: float) -> str:
    """With the few digits that a 32-bit float has: 0.1, not 0.10000000149011612."""
    from numpy import float32

    return str(float32(number))


def value_text(value: object) -> str:
    """Anything that a field can hold."""
    match value:
        case AttributeProto.AttributeType() | TensorProto.DataLocation():
            return value.name
        case int():
            return str(value)
        case float():
            return _float_text(value)
        case str() | bytes():
            return _string_text(value)
        case tuple():
            return _list_text(value, value_text)
        case TensorProto():
            return tensor_text(value)
        case SparseTensorProto():
            return f"sparse {element_text(value.values.data_type)}{list(value.dims)}"
        case TypeProto():
            return type_text(value)
        case ValueInfoProto():
            return type_text(value.type)
        case AttributeProto():
            return attribute_text(value)
        case StringStringEntryProto():
            return _string_text(value.value)
        case OperatorSetIdProto():
            return f"version {value.version}"
        case NodeProto():
            return f"{operator_text(value)} {call_text(value)}"
        case GraphProto() | FunctionProto():
            return f"<{counted(value.node_count, 'node')}>"
        case _:
            return printable(repr(value))


def attribute_text(attribute: AttributeProto) -> str:
    """Its value, or `@name` if it stands for an attribute of its function."""
    if attribute.ref_attr_name:
        return f"@{name_text(attribute.ref_attr_name)}"
    try:
        return value_text(attribute_value(attribute))
    except ValueError:
        return "?"


def operator_text(node: NodeProto) -> str:
    return qualified(node.domain, node.op_type, node.overload)


def call_text(node: NodeProto, name: Callable[[str], str] = name_text) -> str:
    """Such as `x, axis=1 -> y`. `name` gives the text for each input and output."""
    arguments = list(map(name, node.input))
    arguments += (f"{name_text(each.name)}={attribute_text(each)}" for each in node.attribute)
    return f"{', '.join(arguments)} -> {', '.join(map(name, node.output))}".strip()
