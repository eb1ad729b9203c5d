"""Turns what a caller passes into what a field stores, or raises an error that names the field.

What is stored is immutable, and reads the same after a trip through bytes.
"""

from __future__ import annotations

import enum
import reprlib
from array import array
from collections.abc import Callable, Iterable, Mapping
from operator import index
from typing import TYPE_CHECKING, Any, TypeAlias

from google.protobuf import message as upb

from . import framing
from .chunks import stored_messages
from .maps import FrozenMap
from .sources import frozen

if TYPE_CHECKING:
    from .schema import Field

Check: TypeAlias = Callable[[Any], Any]

_PLAIN = frozenset([list, tuple])
_RANGES = {
    "int32": (-(2**31), 2**31 - 1),
    "enum": (-(2**31), 2**31 - 1),
    "int64": (-(2**63), 2**63 - 1),
    "uint32": (0, 2**32 - 1),
    "uint64": (0, 2**64 - 1),
}


def decode_string(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def string_bytes(text: str) -> bytes:
    """The bytes that a string field holds on the wire."""
    return text.encode("utf-8", "surrogateescape")


def wrong_type(label: str, expected: str, value: object) -> TypeError:
    cls = type(value)
    got = cls.__qualname__
    if isinstance(value, upb.Message):
        got = f"the upb message {got}; convert it with from_pb()"
    elif cls in (str, bytes, int, float, bool):
        got += f" {reprlib.repr(value)}"
    return TypeError(f"{label} takes {expected}, not {'None' if value is None else got}")


def item_check(field: Field) -> Check:
    """The check for one value of the field's type."""
    return _ITEM_CHECKS.get(field.kind, _integer)(field)


def field_check(field: Field) -> Check:
    """The check for the field's whole value. It gives None for what amounts to unset."""
    if field.kind == "map":
        return _map(field)
    if field.repeated:
        return _repeated(field)
    check = field.check_item
    if field.has_presence or field.parent.is_map_entry:
        return check

    def check_implicit(value: object) -> object:
        checked = check(value)
        return checked if checked or str(checked) == "-0.0" else None

    return check_implicit


def _native(value: Any) -> Any:
    """A NumPy scalar as the Python value that it stands for, without importing NumPy."""
    return value.item() if getattr(value, "shape", None) == () and hasattr(value, "item") else value


def _integer(field: Field) -> Check:
    low, high = _RANGES[field.kind]

    def check(value: Any) -> int:
        if type(value) is not int:
            native = _native(value)
            if type(native) is bool or not hasattr(native, "__index__") or hasattr(native, "shape"):
                raise wrong_type(field.label, "an int", value)
            value = index(native)
        if low <= value <= high:
            number: int = value
            return number
        shown = value if value.bit_length() < 256 else "the value"
        raise ValueError(f"{field.label}: {shown} is outside the range {low} to {high}")

    return check


def _enum(field: Field) -> Check:
    cls, check_number = field.enum, _integer(field)

    def check(value: Any) -> object:
        if type(value) is not cls:
            if isinstance(value, enum.Enum | str):
                raise wrong_type(field.label, f"a {cls.__qualname__}", value)
            value = cls.from_value(check_number(value))
        if value._name_ == "UNRECOGNIZED" and not value.is_recognized:
            number = check_number(value)
            if field.is_closed_enum:
                raise ValueError(f"{field.label}: the enum {cls.__qualname__} has no {number}")
        return value

    return check


def _real(field: Field) -> Check:
    code = field.kind[0]

    def check(value: Any) -> float:
        if type(value) is not float:
            value = _native(value)
            real = hasattr(value, "__float__") or hasattr(value, "__index__")
            if not real or isinstance(value, bool | complex) or hasattr(value, "__len__"):
                raise wrong_type(field.label, "a float", value)
        try:
            rounded: float = array(code, (value,))[0]
        except OverflowError:
            raise ValueError(f"{field.label}: the number is too large for a float") from None
        return rounded

    return check


def _boolean(field: Field) -> Check:
    def check(value: object) -> bool:
        native = _native(value)
        if type(native) is not bool:
            raise wrong_type(field.label, "a bool", value)
        return native

    return check


def _string(field: Field) -> Check:
    def check(value: object) -> str:
        if type(value) is str and value.isascii():
            return value
        if not isinstance(value, str):
            raise wrong_type(field.label, "a str", value)
        try:
            return str.encode(value).decode()
        except UnicodeError:
            return _escaped_string(field, value)

    return check


def _escaped_string(field: Field, value: str) -> str:
    """Surrogate escapes stand for bytes that are not UTF-8. upb knows which fields allow those."""
    try:
        data = string_bytes(value)
        field.parent.full.FromString(field.tag + framing.varint(len(data)) + data)
    except (UnicodeError, upb.DecodeError):
        raise ValueError(f"{field.label}: {reprlib.repr(value)} is not valid Unicode") from None
    return decode_string(data)


def _bytes(field: Field) -> Check:
    singular = not field.repeated and not field.parent.is_map_entry

    def check(value: object) -> bytes | memoryview:
        if type(value) is bytes:
            return value
        if not isinstance(value, bytes | bytearray | memoryview):
            raise wrong_type(field.label, "bytes", value)
        view = memoryview(value)
        if singular and view.nbytes >= framing.LARGE:
            view = frozen(view)
            whole = view.obj
            return whole if type(whole) is bytes and len(whole) == len(view) else view
        return view.tobytes()

    return check


def _message(field: Field) -> Check:
    cls: Any = field.message

    def check(value: Any) -> object:
        if type(value) is cls:
            return value
        if type(value) is cls.Builder:
            return value.build()
        raise wrong_type(field.label, f"a {cls.__qualname__}", value)

    return check


def _entry(field: Field) -> Check:
    return field.entry.fields[1].check


_ITEM_CHECKS: dict[str, Callable[[Field], Check]] = {
    "enum": _enum,
    "float": _real,
    "double": _real,
    "bool": _boolean,
    "string": _string,
    "bytes": _bytes,
    "message": _message,
    "map": _entry,
}


def _as_tuple(field: Field, values: Any) -> tuple[Any, ...]:
    if hasattr(values, "tolist") and not isinstance(values, memoryview):
        values = values.tolist()
    is_one_value = isinstance(values, str | bytes | bytearray | memoryview | Mapping)
    if is_one_value or not (isinstance(values, Iterable) or hasattr(values, "__getitem__")):
        raise wrong_type(field.label, "a list or other iterable of values", values)
    return tuple(values)


def _repeated(field: Field) -> Check:
    """Values that are already right, as nearly all are, are checked without a call for each."""
    check_item, kind = field.check_item, field.kind

    def strings(values: Any) -> object:
        items = tuple(values) if type(values) in _PLAIN else _as_tuple(field, values)
        for item in items:
            if type(item) is not str or not item.isascii():
                return tuple(map(check_item, items))
        return items

    def messages(values: Any) -> object:
        items = tuple(values) if type(values) in _PLAIN else _as_tuple(field, values)
        cls = field.message
        for item in items:
            if type(item) is not cls:
                items = tuple(map(check_item, items))
                break
        return stored_messages(items)

    low, high = _RANGES.get(kind, (0, 0))

    def integers(values: Any) -> object:
        items = tuple(values) if type(values) in _PLAIN else _as_tuple(field, values)
        for item in items:
            if type(item) is not int or not low <= item <= high:
                return tuple(map(check_item, items))
        return items

    def others(values: Any) -> object:
        items = tuple(values) if type(values) in _PLAIN else _as_tuple(field, values)
        types = set(map(type, items))
        if types == {float} and kind in ("float", "double"):
            return tuple(array(kind[0], items))
        if types == {bytes} and kind == "bytes":
            return items
        return tuple(map(check_item, items))

    if kind in _RANGES and kind != "enum":
        return integers
    return {"string": strings, "message": messages}.get(kind, others)


def _map(field: Field) -> Check:
    check_key, check_value = (part.check for part in field.entry.fields)

    def check(values: object) -> object:
        if not isinstance(values, Mapping):
            raise wrong_type(field.label, "a mapping", values)
        return FrozenMap({check_key(k): check_value(v) for k, v in values.items()})

    return check
