"""Text format and JSON, through protobuf's own printers and parsers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any

from google.protobuf import descriptor_pool, json_format, message_factory, text_format
from google.protobuf import message as upb
from google.protobuf.descriptor_pb2 import FieldDescriptorProto, FileDescriptorProto

from .canonical import serialize
from .checks import wrong_type
from .decoding import decode_buffer
from .errors import MAX_DEPTH, DecodeError, EncodeError
from .schema import Schema
from .state import S

_PARSE_ERRORS = (json_format.Error, text_format.Error, upb.Error, ValueError, TypeError)


def to_text(schema: Schema, pb: Any) -> str:
    return text_format.MessageToString(pb, as_utf8=True, descriptor_pool=schema.pool.descriptors)


def to_json(schema: Schema, pb: Any, *, indent: int | None, schema_names: bool) -> str:
    try:
        text = json_format.MessageToJson(
            pb,
            indent=indent,
            preserving_proto_field_name=schema_names,
            descriptor_pool=schema.pool.descriptors,
        )
    except _PARSE_ERRORS as error:
        raise EncodeError(f"{schema.label} has no JSON form: {error}") from None
    # protobuf prints a string that is not UTF-8 as the repr of its bytes.
    if "\"b'" in text or '"b\\"' in text:
        for name in _invalid_strings(pb):
            raise EncodeError(f"{name} holds a string that is not UTF-8, which JSON cannot")
    return text


def _invalid_strings(pb: Any) -> Iterator[str]:
    for field, value in pb.ListFields():
        if field.message_type and field.message_type.GetOptions().map_entry:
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


def from_json(cls: type[S], text: str) -> S:
    schema = cls._schema
    text = _unmarked(schema, text)
    is_special = schema.descriptor.file.package == "google.protobuf"
    if not is_special and not text.lstrip().startswith("{"):
        raise DecodeError(f"not a valid {schema.label} in JSON: it must start with '{{'")
    try:
        pb = json_format.Parse(
            text,
            schema.full(),
            descriptor_pool=schema.pool.descriptors,
            max_recursion_depth=MAX_DEPTH + 1,
        )
    except (*_PARSE_ERRORS, RecursionError) as error:
        raise _invalid(schema, "JSON", error) from None
    return decode_buffer(cls, serialize(pb))


def from_text(cls: type[S], text: str) -> S:
    schema = cls._schema
    text = _unmarked(schema, text)
    try:
        try:
            pb = text_format.Parse(text, schema.full(), descriptor_pool=schema.pool.descriptors)
        except text_format.ParseError as error:
            if "utf-8" not in str(error):
                raise
            pb = text_format.Parse(text, _with_raw_strings(schema)())
    except (*_PARSE_ERRORS, RecursionError) as error:
        raise _invalid(schema, "text format", error) from None
    return decode_buffer(cls, serialize(pb))


def _unmarked(schema: Schema, text: object) -> str:
    if not isinstance(text, str):
        raise wrong_type(f"Parsing a {schema.label} from text", "a str", text)
    return text.removeprefix("\ufeff")


def _invalid(schema: Schema, form: str, error: Exception) -> DecodeError:
    reason = str(error)
    if isinstance(error, RecursionError):
        reason = f"it is nested more than {MAX_DEPTH} deep"
    elif len(reason) > 1000:
        # The parser quotes the whole line, which can be a whole model.
        reason = f"{reason[:400]} ... {reason[-600:]}"
    return DecodeError(f"not a valid {schema.label} in {form}: {reason}")


@cache
def _with_raw_strings(schema: Schema) -> Any:
    """The class with bytes for strings. Its text is the same, and need not be UTF-8."""
    pool: Any = descriptor_pool.DescriptorPool()

    def add(file: Any) -> None:
        for dependency in file.dependencies:
            add(dependency)
        proto = FileDescriptorProto.FromString(file.serialized_pb)
        messages = list(proto.message_type)
        for message in messages:
            messages += message.nested_type
            for field in message.field[1:] if message.options.map_entry else message.field:
                if field.type == FieldDescriptorProto.TYPE_STRING:
                    field.type = FieldDescriptorProto.TYPE_BYTES
                    field.ClearField("default_value")
        pool.Add(proto)

    add(schema.descriptor.file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName(schema.descriptor.full_name))
