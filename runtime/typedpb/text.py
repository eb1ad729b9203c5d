"""Text format and JSON, through protobuf's own printers and parsers."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from google.protobuf import descriptor_pool, json_format, message_factory, text_format
from google.protobuf import message as upb
from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    FeatureSet,
    FieldDescriptorProto,
    FileDescriptorProto,
)

from .canonical import serialize
from .checks import wrong_type
from .decoding import decode_buffer
from .errors import MAX_DEPTH, DecodeError, EncodeError
from .schema import Schema
from .state import S

_ERRORS = (json_format.Error, text_format.Error, upb.Error, ValueError, TypeError, RecursionError)
_TOO_DEEP = f"it is nested more than {MAX_DEPTH} deep"
_JSON_TOO_DEEP = re.compile("Message too deep|maximum recursion depth|Stack overflow")
_JSON_PREFIXES = re.compile(r"^(Failed to parse \S+ field: )+")


def to_text(schema: Schema, pb: Any) -> str:
    pool = schema.pool.descriptors
    try:
        return text_format.MessageToString(pb, as_utf8=True, descriptor_pool=pool)
    except (UnicodeError, upb.DecodeError, RecursionError):
        # A map with a string that is not UTF-8, or an Any that cannot be opened. Both can be
        # printed as bytes, which an empty pool forces on an Any.
        raw = _with_raw_strings(schema).FromString(serialize(pb))
        empty: Any = descriptor_pool.DescriptorPool()
        return text_format.MessageToString(raw, descriptor_pool=empty)


def to_json(schema: Schema, pb: Any, *, indent: int | None, schema_names: bool) -> str:
    try:
        text = json_format.MessageToJson(
            pb,
            indent=indent,
            preserving_proto_field_name=schema_names,
            descriptor_pool=schema.pool.descriptors,
        )
    except _ERRORS as error:
        reason = _TOO_DEEP if isinstance(error, RecursionError) else error
        raise EncodeError(f"{schema.label} has no JSON form: {reason}") from None
    # protobuf prints a string that is not UTF-8 as the repr of its bytes.
    if "\"b'" in text or '"b\\"' in text:
        for name in _invalid_strings(pb):
            raise EncodeError(f"{name} holds a string that is not UTF-8, as JSON requires")
    return text


def _invalid_strings(pb: Any) -> Iterator[str]:
    for field, value in pb.ListFields():
        if field.message_type and _is_map(field.message_type):
            holds_text = field.message_type.fields[1].type == field.TYPE_STRING
            if any(isinstance(key, bytes) for key in value):
                yield field.full_name
                continue
            items = value.values()
        else:
            holds_text = field.type == field.TYPE_STRING
            items = value if field.is_repeated else [value]
        for item in items:
            if isinstance(item, upb.Message):
                yield from _invalid_strings(item)
            elif holds_text and isinstance(item, bytes):
                yield field.full_name


def from_json(cls: type[S], text: str, lenient: bool) -> S:
    schema = cls._schema
    text = _unmarked(schema, text)
    if not _is_well_known(schema.descriptor) and not text.lstrip().startswith("{"):
        raise _invalid(schema, "JSON", "it must start with '{'")
    try:
        pb = _parse_json(schema.full(), text, lenient)
    except _ERRORS as error:
        raise _invalid(schema, "JSON", _json_reason(schema, text, error, lenient)) from None
    return decode_buffer(cls, serialize(pb))


def _is_well_known(descriptor: Any) -> bool:
    return bool(descriptor.file.package == "google.protobuf")


def _parse_json(pb: Any, text: str, lenient: bool) -> Any:
    options = {
        "descriptor_pool": pb.DESCRIPTOR.file.pool,
        "max_recursion_depth": MAX_DEPTH + 1,
        "ignore_unknown_fields": lenient,
    }
    try:
        return json_format.Parse(text, pb, **options)
    except json_format.ParseError as error:
        if "Float value too" not in str(error):
            raise
    return json_format.ParseDict(json.loads(text, parse_float=_number), type(pb)(), **options)


class _LargestFloat(float):
    """protobuf prints the largest float32 rounded up, then refuses that as out of range."""

    def __gt__(self, limit: float) -> bool:
        return False

    __lt__ = __gt__


def _number(text: str) -> float:
    return _LargestFloat(text) if 3.4028234e38 < abs(float(text)) <= 3.4028235e38 else float(text)


def _json_reason(schema: Schema, text: str, error: Exception, lenient: bool) -> str:
    if isinstance(error, RecursionError) or _JSON_TOO_DEEP.search(str(error)):
        return _TOO_DEEP
    try:
        path = _json_path(schema.descriptor, json.loads(text), lenient)
    except (ValueError, RecursionError):
        path = ""
    return f"at {path[1:]}: {_JSON_PREFIXES.sub('', str(error))}" if path else str(error)


def _json_path(descriptor: Any, value: object, lenient: bool) -> str:
    """Where `value` first fails to parse. protobuf does not say which item of a list it was."""
    if not isinstance(value, dict) or _is_well_known(descriptor):
        return ""
    cls = message_factory.GetMessageClass(descriptor)
    fields = {name: field for field in descriptor.fields for name in (field.name, field.json_name)}

    def fails(key: str, item: object) -> bool:
        try:
            _parse_json(cls(), json.dumps({key: item}), lenient)
        except _ERRORS:
            return True
        return False

    for key, item in value.items():
        if not fails(key, item):
            continue
        field, step = fields.get(key), f".{key}"
        if field and field.is_repeated and isinstance(item, list):
            index = next((i for i, each in enumerate(item) if fails(key, [each])), None)
            if index is not None:
                step, item = f"{step}[{index}]", item[index]
        inner = field and field.message_type
        return step + _json_path(inner, item, lenient) if inner and not _is_map(inner) else step
    return ""


def _is_map(descriptor: Any) -> bool:
    return bool(descriptor.GetOptions().map_entry)


def from_text(cls: type[S], text: str) -> S:
    schema = cls._schema
    text = _unmarked(schema, text)
    try:
        try:
            pb = _parse_text(schema.full(), text)
        except text_format.ParseError as error:
            if "utf-8" not in str(error):
                raise
            pb = _parse_text(_with_raw_strings(schema)(), text)
    except _ERRORS as error:
        reason = _TOO_DEEP if isinstance(error, RecursionError) else str(error)
        raise _invalid(schema, "text format", reason) from None
    return decode_buffer(cls, serialize(pb))


def _parse_text(pb: Any, text: str) -> Any:
    return text_format.Parse(text, pb, descriptor_pool=pb.DESCRIPTOR.file.pool)


def _unmarked(schema: Schema, text: object) -> str:
    if not isinstance(text, str):
        raise wrong_type(f"Parsing a {schema.label} from text", "a str", text)
    # Where lines end in a bare CR, the first comment would swallow the rest.
    return (text if "\n" in text else text.replace("\r", "\n")).removeprefix("\ufeff")


def _invalid(schema: Schema, form: str, reason: str) -> DecodeError:
    # The parser quotes the whole line, which can be a whole model, or unprintable.
    if len(reason) > 1000:
        reason = f"{reason[:400]} ... {reason[-600:]}"
    reason = reason.encode(errors="backslashreplace").decode()
    return DecodeError(f"not a valid {schema.label} in {form}: {reason}")


@cache
def _with_raw_strings(schema: Schema) -> Any:
    """The class with bytes for strings. Its text is the same, and need not be UTF-8."""
    pool: Any = descriptor_pool.DescriptorPool()

    @cache
    def add(file: Any) -> None:
        for dependency in file.dependencies:
            add(dependency)
        proto = FileDescriptorProto.FromString(file.serialized_pb)
        if file.name != "google/protobuf/any.proto":
            for message in proto.message_type:
                _make_raw(message, has_features=proto.syntax == "editions")
        pool.Add(proto)

    add(schema.descriptor.file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName(schema.descriptor.full_name))


def _make_raw(message: DescriptorProto, *, has_features: bool) -> None:
    """A map's keys cannot be bytes, so maps become lists of entries."""
    entries = tuple(f".{inner.name}" for inner in message.nested_type if inner.options.map_entry)
    for field in message.field:
        if field.type == FieldDescriptorProto.TYPE_STRING:
            field.type = FieldDescriptorProto.TYPE_BYTES
            field.ClearField("default_value")
        elif has_features and (message.options.map_entry or field.type_name.endswith(entries)):
            field.options.features.message_encoding = FeatureSet.LENGTH_PREFIXED
    message.options.ClearField("map_entry")
    for inner in message.nested_type:
        _make_raw(inner, has_features=has_features)
