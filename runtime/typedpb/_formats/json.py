"""JSON, through protobuf's own printer and parser."""

import json
import re
from collections.abc import Iterator
from typing import Any

from google.protobuf import json_format
from google.protobuf import message as upb
from google.protobuf.descriptor import Descriptor, FieldDescriptor

from .._schema import shapes
from .._schema.schema import Schema
from .._store.parsing import parse_buffer
from .._store.state import S, Stored
from .._wire.canonical import serialize
from ..errors import MAX_DEPTH, TOO_DEEP, EncodeError
from .interop import to_pb
from .text import ERRORS, invalid, normalized, reason_of

_ERRORS = (json_format.Error, *ERRORS)
_JSON_TOO_DEEP = re.compile("Message too deep|maximum recursion depth|Stack overflow")
_PREFIXES = re.compile(r"^(Failed to parse \S+ field: )+")


def to_json(message: Stored, indent: int | None, schema_names: bool) -> str:
    pb = to_pb(message, None)
    pool = message._schema.descriptor.file.pool
    try:
        text = json_format.MessageToJson(
            pb, indent=indent, preserving_proto_field_name=schema_names, descriptor_pool=pool
        )
    except _ERRORS as error:
        raise EncodeError(f"{message._schema.label} has no JSON form: {reason_of(error)}") from None
    # protobuf prints a string that is not UTF-8 as the repr of its bytes.
    if "\"b'" in text or '"b\\"' in text:
        for name in _invalid_strings(pb):
            raise EncodeError(f"{name} holds a string that is not UTF-8, as JSON requires")
    return text


def _invalid_strings(pb: upb.Message) -> Iterator[str]:
    for field, value in pb.ListFields():
        if field.message_type and field.message_type.GetOptions().map_entry:
            if any(isinstance(key, bytes) for key in value):
                yield field.full_name
            kind = field.message_type.fields[1].type
            items = value.values()
        else:
            kind = field.type
            items = value if field.is_repeated else [value]
        for item in items:
            if isinstance(item, upb.Message):
                yield from _invalid_strings(item)
            elif kind == field.TYPE_STRING and isinstance(item, bytes):
                yield field.full_name


def from_json(cls: type[S], text: str, lenient: bool) -> S:
    schema = cls._schema
    text = normalized(schema, text)
    if not _is_well_known(schema.descriptor) and not text.lstrip().startswith("{"):
        raise invalid(schema, "JSON", "it must start with '{'")
    try:
        pb = _parse_json(schema.full(), text, lenient)
    except _ERRORS as error:
        raise invalid(schema, "JSON", _json_reason(schema, text, error, lenient)) from None
    return parse_buffer(cls, serialize(pb))


def _is_well_known(descriptor: Descriptor) -> bool:
    return bool(descriptor.file.package == "google.protobuf")


def _parse_json(pb: upb.Message, text: str, lenient: bool) -> upb.Message:
    options: tuple[bool, Any, int] = lenient, pb.DESCRIPTOR.file.pool, MAX_DEPTH + 1
    try:
        return json_format.Parse(text, pb, *options)
    except json_format.ParseError as error:
        if "Float value too" not in str(error):
            raise
    value = json.loads(text, parse_float=_LargestFloat.parse)
    return json_format.ParseDict(value, type(pb)(), *options)


class _LargestFloat(float):
    """protobuf prints the largest float32 rounded up, then refuses that as out of range."""

    def __gt__(self, limit: float) -> bool:
        return False

    __lt__ = __gt__

    @classmethod
    def parse(cls, text: str) -> float:
        return cls(text) if 3.4028234e38 < abs(float(text)) <= 3.4028235e38 else float(text)


def _json_reason(schema: Schema, text: str, error: Exception, lenient: bool) -> str:
    if isinstance(error, RecursionError) or _JSON_TOO_DEEP.search(str(error)):
        return f"it is {TOO_DEEP}"
    try:
        is_plain = not _is_well_known(schema.descriptor)
        path = _json_path(schema.descriptor, json.loads(text), lenient) if is_plain else ""
    except (ValueError, RecursionError):
        path = ""
    if not path:
        return str(error)
    reason = _PREFIXES.sub("", str(error))
    return f"at {path.removeprefix('.')}: {reason}"


def _json_path(descriptor: Descriptor, value: dict[str, object], lenient: bool) -> str:
    """Where `value` first fails to parse. protobuf does not say which item of a list it was.

    Each part is parsed by itself, so that what is deep inside is not parsed once for each level.
    """
    fields = {name: field for field in descriptor.fields for name in (field.name, field.json_name)}
    for key, item in value.items():
        if path := _path_in_field(descriptor, fields.get(key), key, item, lenient):
            return path
    return ""


def _path_in_field(
    owner: Descriptor, field: FieldDescriptor | None, key: str, item: object, lenient: bool
) -> str:
    """As `_json_path`, for one key of an object. `field` is None if the schema has no such key."""

    def fails(part: object) -> bool:
        try:
            _parse_json(shapes.full(owner)(), json.dumps({key: part}), lenient)
        except _ERRORS:
            return True
        return False

    inner = _ordinary_message_type(field) if field else None
    if inner is None and not fails(item):
        return ""
    if field is None or not field.is_repeated:
        if inner and isinstance(item, dict):
            path = _json_path(inner, item, lenient)
            return f".{key}{path}" if path else ""
    elif isinstance(item, list):
        for index, each in enumerate(item):
            if inner and isinstance(each, dict):
                if path := _json_path(inner, each, lenient):
                    return f".{key}[{index}]{path}"
            elif fails([each]):
                return f".{key}[{index}]"
        return ""
    return f".{key}" if fails(item) else ""


def _ordinary_message_type(field: FieldDescriptor) -> Descriptor | None:
    """The field's message type, if its JSON is an object with a key for each of its fields."""
    inner = field.message_type
    if inner is None or inner.GetOptions().map_entry or _is_well_known(inner):
        return None
    return inner
