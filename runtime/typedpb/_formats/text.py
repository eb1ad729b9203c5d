"""Text format, through protobuf's own printer and parser."""

from functools import cache
from typing import Any

from google.protobuf import descriptor_pool, message_factory, text_format
from google.protobuf import message as upb
from google.protobuf.descriptor import FileDescriptor
from google.protobuf.descriptor_pb2 import DescriptorProto, FeatureSet, FileDescriptorProto

from .._schema.schema import Schema
from .._store.parsing import parse_buffer
from .._store.state import S, Stored
from .._wire.canonical import serialize
from ..errors import TOO_DEEP, DecodeError, wrong_type
from .interop import to_pb

ERRORS = (text_format.Error, upb.Error, ValueError, TypeError, RecursionError)


def to_text(message: Stored) -> str:
    pb = to_pb(message, None)
    pool = message._schema.descriptor.file.pool
    try:
        return text_format.MessageToString(pb, as_utf8=True, descriptor_pool=pool)
    except (UnicodeError, TypeError, upb.DecodeError, RecursionError):
        # A map with a string that is not UTF-8, or a packed message that cannot be opened. Both
        # can be printed as bytes, which an empty pool forces on the latter.
        raw = _with_raw_strings(message._schema).FromString(serialize(pb))
        empty: Any = descriptor_pool.DescriptorPool()
        return text_format.MessageToString(raw, descriptor_pool=empty)


def from_text(cls: type[S], text: str) -> S:
    schema = cls._schema
    text = normalized(schema, text)
    try:
        pb = _parse_text(schema, text)
    except ERRORS as error:
        raise invalid(schema, "text format", reason_of(error)) from None
    return parse_buffer(cls, serialize(pb))


def _parse_text(schema: Schema, text: str) -> upb.Message:
    try:
        return text_format.Parse(text, schema.full(), descriptor_pool=schema.descriptor.file.pool)
    except text_format.ParseError as error:
        if "utf-8" not in str(error):
            raise
    raw: Any = _with_raw_strings(schema)()
    pb: upb.Message = text_format.Parse(text, raw, descriptor_pool=raw.DESCRIPTOR.file.pool)
    return pb


def reason_of(error: Exception) -> str:
    return f"it is {TOO_DEEP}" if isinstance(error, RecursionError) else str(error)


def normalized(schema: Schema, text: object) -> str:
    """The text without a byte-order mark, and with line ends that the parsers know."""
    if not isinstance(text, str):
        raise wrong_type(f"Parsing a {schema.label} from text", "a str", text)
    if "\n" not in text:
        # Where lines end in a bare CR, the first comment would swallow the rest.
        text = text.replace("\r", "\n")
    return text.removeprefix("\ufeff")


def invalid(schema: Schema, form: str, reason: str) -> DecodeError:
    # The parser quotes the whole line, which can be a whole model, or unprintable.
    if len(reason) > 1000:
        reason = f"{reason[:400]} ... {reason[-600:]}"
    reason = reason.encode(errors="backslashreplace").decode()
    return DecodeError(f"not a valid {schema.label} in {form}: {reason}")


@cache
def _with_raw_strings(schema: Schema) -> type[upb.Message]:
    """The class with bytes for strings. Its text is the same, and need not be UTF-8."""
    pool: Any = descriptor_pool.DescriptorPool()

    @cache
    def add(file: FileDescriptor) -> None:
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
    """Turn its strings into bytes. A map's keys cannot be bytes, so maps become lists."""
    entries = tuple(f".{inner.name}" for inner in message.nested_type if inner.options.map_entry)
    for field in message.field:
        if field.type == field.TYPE_STRING:
            field.type = field.TYPE_BYTES
            field.ClearField("default_value")
        elif has_features and (message.options.map_entry or field.type_name.endswith(entries)):
            field.options.features.message_encoding = FeatureSet.LENGTH_PREFIXED
    message.options.ClearField("map_entry")
    for inner in message.nested_type:
        _make_raw(inner, has_features=has_features)
