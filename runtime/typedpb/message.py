"""The base of generated messages. Text and JSON are slow to import, so those wait until used."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Self, TypeAlias, TypeVar, cast

from google.protobuf import message as upb
from google.protobuf.descriptor import Descriptor, FieldDescriptor

from . import lens
from ._bases import Readers
from ._formats import display, interop, pickles, streams
from ._schema.fields import Map, Sequential
from ._store import editing, reading, tree
from ._store.equality import equal, hash_of
from ._store.merging import merge
from ._store.parsing import parse_buffer
from ._store.state import Stored
from ._store.writing import encode
from ._wire.framing import varint
from ._wire.rope import Wire, flatten, size_of
from .errors import EncodeError, wrong_type
from .payload import Payload
from .unknown import UnknownFields, UnknownFieldsLike

Bytes: TypeAlias = bytes | bytearray | memoryview | Payload
PbMessage: TypeAlias = upb.Message
Pb = TypeVar("Pb", bound=upb.Message)

_Leaf: TypeAlias = bool | int | float | str | bytes
FieldValue: TypeAlias = "_Leaf | Message | tuple[FieldValue, ...] | Mapping[int | str, FieldValue]"
"""What a getter can give."""
PlainValue: TypeAlias = "_Leaf | list[PlainValue] | dict[int | str, PlainValue]"
"""What `to_dict` can hold."""


class Message(Stored, Readers):
    """An immutable protobuf message: safe to share, hash, pickle and read from many threads."""

    __slots__ = ()

    @classmethod
    def default_instance(cls) -> Self:
        """The message with nothing set."""
        return cls._default

    @classmethod
    def parse_from(cls, data: Bytes | streams.Readable) -> Self:
        """Parse a buffer, a payload, or the rest of a binary stream. Raises DecodeError."""
        if isinstance(data, (bytes, bytearray, memoryview, Payload)):
            return parse_buffer(cls, data)
        if hasattr(data, "read"):
            return streams.read_message(cls, data)
        try:
            view = memoryview(data)  # type: ignore[arg-type]
        except TypeError:
            label = f"{cls.__qualname__}.parse_from"
            raise wrong_type(label, "bytes or a binary stream", data) from None
        return parse_buffer(cls, view)

    @classmethod
    def parse_delimited_from(cls, stream: streams.Readable) -> Self | None:
        """Read one length-prefixed message, and no further. None at the end of the stream."""
        return streams.read_delimited(cls, stream)

    @classmethod
    def iter_delimited_from(cls, stream: streams.Readable) -> Iterator[Self]:
        """Read length-prefixed messages until the stream ends."""
        while (message := streams.read_delimited(cls, stream)) is not None:
            yield message

    def to_bytes(self) -> bytes:
        """The binary form. Raises EncodeError if protobuf could not read it back."""
        return flatten(self._complete_wire())

    def write_to(self, stream: streams.Writable) -> None:
        """Write the binary form, without copying large fields."""
        streams.write(stream, self._complete_wire())

    def write_delimited_to(self, stream: streams.Writable) -> None:
        """Write the length of the binary form, then the form itself."""
        wire = self._complete_wire()
        streams.write(stream, varint(size_of(wire)))
        streams.write(stream, wire)

    @property
    def serialized_size(self) -> int:
        """The length of the binary form, even if that is over 2 GiB."""
        return size_of(encode(self))

    @classmethod
    def from_text(cls, source: str) -> Self:
        """Parse protobuf's text format. Raises DecodeError, which gives line and column."""
        from ._formats import text

        return text.from_text(cls, source)

    def to_text(self) -> str:
        """Protobuf's text format, which has no place for unknown fields."""
        from ._formats import text

        return text.to_text(self)

    @classmethod
    def from_json(cls, source: str, *, ignore_unknown_fields: bool = False) -> Self:
        """Parse protobuf's JSON, with either spelling of field names. Raises DecodeError."""
        from ._formats import json

        return json.from_json(cls, source, ignore_unknown_fields)

    def to_json(self, *, indent: int | None = 2, schema_names: bool = False) -> str:
        """Protobuf's JSON, without unknown fields. Keys are in camelCase unless `schema_names`."""
        from ._formats import json

        return json.to_json(self, indent, schema_names)

    @classmethod
    def from_pb(cls, message: upb.Message) -> Self:
        """Copy a protobuf message of the same full name, from any descriptor pool."""
        return interop.from_pb(cls, message)

    @classmethod
    def descriptor(cls) -> Descriptor:
        """Protobuf's description of this message type."""
        return cls._schema.descriptor

    def get_field(self, field: FieldDescriptor | str) -> FieldValue:
        """The value of a field, given by its descriptor or by its name in the schema."""
        schema = self._schema
        if isinstance(field, str):
            name = field
            found = schema.descriptor.fields_by_name.get(name)
            if found is None and name in schema.by_name:
                found = schema.by_name[name].descriptor
        elif isinstance(field, FieldDescriptor):
            name = field.full_name
            is_ours = name == f"{schema.descriptor.full_name}.{field.name}"
            found = field if is_ours else None
        else:
            raise wrong_type(f"{schema.label}.get_field", "a descriptor or a name", field)
        if found is None:
            raise ValueError(f"{schema.label} has no field {name!r}")
        return self.get_field_by_number(found.number)

    def get_field_by_number(self, number: int) -> FieldValue:
        """The value of the field with this number."""
        field = self._schema.by_number.get(number)
        if field is None:
            raise ValueError(f"{self._schema.label} has no field numbered {number!r}")
        return cast(FieldValue, getattr(self, field.name))

    def to_dict(self) -> dict[str, PlainValue]:
        """The fields that are set, by schema name, as nested dicts and lists."""
        fields = [field for field in self._schema.fields if reading.has(self, field)]
        return {field.descriptor.name: _plain(getattr(self, field.name)) for field in fields}

    def is_initialized(self) -> bool:
        """Whether every required field is set, at every depth."""
        return not any(tree.missing_required(self))

    @property
    def unknown_fields(self) -> UnknownFields:
        """The fields that the schema does not declare, by number."""
        return editing.unknown_fields(self)

    def with_unknown_fields(self, fields: UnknownFieldsLike) -> Self:
        """A copy with `fields` in place of this message's own unknown fields."""
        return editing.with_unknown_fields(self, fields)

    def discard_unknown_fields(self) -> Self:
        """A copy with no unknown fields at any depth."""
        return tree.discard_unknown(self)

    def __add__(self, other: Self) -> Self:
        """Protobuf's merge: `other`'s scalars win, lists are joined, and messages are merged."""
        return merge(self, other) if type(other) is type(self) else NotImplemented

    def __eq__(self, other: object) -> bool:
        return equal(self, other) if isinstance(other, type(self)) else NotImplemented

    __hash__ = hash_of
    __repr__ = display.show
    __reduce__ = pickles.reduce

    def __deepcopy__(self, memo: object = None) -> Self:
        return self

    __copy__ = __deepcopy__

    # Hidden from type checkers, which would then accept any attribute and any keyword.
    if not TYPE_CHECKING:
        __getattr__ = reading.fill_slot

        def __setattr__(self, name, value=None):
            hint = "use copy(), with_...(), update() or to_builder()"
            raise AttributeError(f"{type(self).__qualname__} is immutable; {hint}")

        __delattr__ = __setattr__

        def copy(self, /, **fields):
            """A copy with the given fields replaced. None clears a field."""
            return editing.replace(self, fields)

        __replace__ = copy

    def __init_subclass__(cls) -> None:
        for base in cls.__bases__:
            if base is not Message and issubclass(base, Message):
                raise TypeError(f"{base.__qualname__} is final and cannot be subclassed")

    # What generated code calls.

    _has = reading.is_set
    _update = lens.update
    _to_pb = interop.to_pb

    def _count(self, name: str) -> int:
        return reading.count(self, self._schema.by_name[name])

    def _payload(self, name: str) -> Payload:
        return cast(Payload, reading.held(self, self._schema.by_name[name]))

    def _with(self, name: str, value: object) -> Self:
        member = self._schema.members[name]
        return editing.assign(self, member, member.check(value))

    def _clear(self, name: str) -> Self:
        return editing.assign(self, self._schema.members[name], None)

    def _add(self, name: str, values: Iterable[object]) -> Self:
        field = cast(Sequential, self._schema.by_name[name])
        return editing.extend(self, field, field.item.check_all(values))

    def _put(self, name: str, key: object, value: object) -> Self:
        field = cast(Map, self._schema.by_name[name])
        return editing.put(self, field, field.key.item.check(key), field.item.check(value))

    def _complete_wire(self) -> Wire:
        return encode(tree.require_complete(self, EncodeError), readable=True)


def _plain(value: FieldValue) -> PlainValue:
    if isinstance(value, Message):
        return dict(value.to_dict().items())
    if isinstance(value, tuple):
        return list(map(_plain, value))
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return value
