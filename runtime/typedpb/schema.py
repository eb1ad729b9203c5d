"""What the runtime knows about a message class. It is read from the descriptor on first use."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from google.protobuf import message_factory
from google.protobuf.descriptor import Descriptor, FieldDescriptor

from . import checks, framing, shapes
from .maps import FrozenMap
from .oneof import Case, cases_in
from .state import ATTACHMENT, Edits, State

if TYPE_CHECKING:
    from .enums import Enum
    from .pool import Pool

_KINDS = {
    FieldDescriptor.CPPTYPE_INT32: "int32",
    FieldDescriptor.CPPTYPE_INT64: "int64",
    FieldDescriptor.CPPTYPE_UINT32: "uint32",
    FieldDescriptor.CPPTYPE_UINT64: "uint64",
    FieldDescriptor.CPPTYPE_DOUBLE: "double",
    FieldDescriptor.CPPTYPE_FLOAT: "float",
    FieldDescriptor.CPPTYPE_BOOL: "bool",
    FieldDescriptor.CPPTYPE_ENUM: "enum",
    FieldDescriptor.CPPTYPE_STRING: "string",
    FieldDescriptor.CPPTYPE_MESSAGE: "message",
}
_CLASSES = {
    "float": float,
    "double": float,
    "bool": bool,
    "string": str,
    "bytes": bytes,
    "map": None,
}


class Field:
    message: type[State]
    enum: type[Enum]
    entry: Schema
    """For a map, the message that holds one key and its value."""
    store: Callable[[State, object], None]
    """Fills the field's slot."""

    def __init__(self, parent: Schema, descriptor: Any, name: str) -> None:
        pool = parent.pool
        self.parent = parent
        self.descriptor = descriptor
        self.name = name
        self.label = label = f"{parent.label}.{name}"
        self.number: int = descriptor.number
        self.repeated: bool = descriptor.is_repeated
        self.has_presence: bool = descriptor.has_presence
        self.is_group = descriptor.type == FieldDescriptor.TYPE_GROUP
        self.tag = framing.tag_bytes(self.number, framing.LENGTH_DELIMITED)
        self.kind = _KINDS[descriptor.cpp_type]
        self.oneof: Oneof | None = None
        self.default: Any = () if self.repeated else descriptor.default_value

        if descriptor.type == FieldDescriptor.TYPE_BYTES:
            self.kind = "bytes"
        elif self.kind == "string" and isinstance(self.default, bytes):
            self.default = checks.decode_string(self.default)
        elif self.kind == "enum":
            self.enum = pool.types[descriptor.enum_type.full_name]
            if not self.repeated:
                self.default = self.enum.from_value(self.default)
        elif self.kind == "message" and descriptor.message_type.GetOptions().map_entry:
            self.kind = "map"
            self.entry = Schema(State, descriptor.message_type, pool, ("key", "value"), label)
            self.default = FrozenMap({})
        elif self.kind == "message":
            self.message = pool.types[descriptor.message_type.full_name]
            if not self.repeated:
                self.default = self.message._default

        self.is_closed_enum = self.kind == "enum" and descriptor.enum_type.is_closed
        self.is_packed_float = self.kind in ("float", "double") and descriptor.is_packed
        self.is_shared = self.repeated or self.kind in ("message", "bytes")
        """Whether edited copies should read it through their original, to convert it once."""
        self.width = {"float": 4, "double": 8}.get(self.kind, 1)
        """The bytes that one item takes in a view of the field."""
        self.item_class: type | None = _CLASSES.get(self.kind, int)
        if self.kind in ("enum", "message"):
            self.item_class = getattr(self, self.kind)
        self.check_item = checks.item_check(self)
        self.check = checks.field_check(self)

    @property
    def child(self) -> type[State] | None:
        """The class of the messages that the field holds, if it holds any."""
        if self.kind == "map":
            return self.entry.fields[1].child
        return self.message if self.kind == "message" else None

    def changes(self, value: object) -> Edits:
        """The edits that give this field a checked value, or clear it."""
        if self.oneof is None or value is None:
            return {self.name: value}
        return {**self.oneof.cleared, self.name: value}


class Oneof:
    def __init__(self, name: str, label: str, members: list[Field], cls: type[State]) -> None:
        self.name = name
        self.label = label
        self.members = members
        self.oneof = self
        self.cleared: Edits = dict.fromkeys(field.name for field in members)
        self.store: Callable[[State, object], None] = vars(cls)[name].__set__
        cases = cases_in(cls)
        self.cases = {field.name: cases[field.number] for field in members}
        self._member_of = {case: name for name, case in self.cases.items()}

    def check(self, case: object) -> Any:
        if type(case) not in self._member_of:
            expected = " or ".join(case.__qualname__ for case in self._member_of)
            raise checks.wrong_type(self.label, expected, case)
        return case

    def changes(self, case: Case[Any] | None) -> Edits:
        """The edits that select a checked case, or clear the oneof."""
        if case is None:
            return dict(self.cleared)
        return {**self.cleared, self._member_of[type(case)]: case.value}


class Schema:
    def __init__(
        self,
        cls: type[State],
        descriptor: Descriptor,
        pool: Pool,
        names: tuple[str, ...],
        label: str,
    ) -> None:
        """`names` are the Python names of the fields, in schema order, then of the oneofs."""
        self.cls = cls
        self.descriptor = descriptor
        self.pool = pool
        self.label = label
        self.is_map_entry = cls is State
        self.fields = [
            Field(self, field, name) for field, name in zip(descriptor.fields, names, strict=False)
        ]
        self.by_name = {field.name: field for field in self.fields}
        self.by_number = {field.number: field for field in self.fields}
        self.in_wire_order = sorted(self.fields, key=lambda field: field.number)

        self.oneofs: list[Oneof] = []
        # The oneofs that protoc invents for proto3's `optional` come last, and have no name here.
        for oneof, name in zip(descriptor.oneofs, names[len(self.fields) :], strict=False):
            members = [self.by_number[field.number] for field in oneof.fields]
            self.oneofs.append(Oneof(name, f"{label}.{name}", members, cls))
            for field in members:
                field.oneof = self.oneofs[-1]
        if not self.is_map_entry:
            for field in self.fields:
                field.store = vars(cls)[field.name].__set__

        self.members: dict[str, Field | Oneof] = {m.name: m for m in self.fields}
        self.members.update((oneof.name, oneof) for oneof in self.oneofs)
        self.needs_framing = {ATTACHMENT} | {
            field.name
            for field in self.fields
            if field.kind in ("message", "map")
            or field.is_packed_float
            or (field.kind == "bytes" and not field.repeated)
        }
        """The keys of the edits that upb may be unable to take as they are."""
        self.scalar_classes = {
            f.name: None if f.repeated or f.name in self.needs_framing else f.item_class
            for f in self.fields
        }
        self.upb_checks_suffice = not self.oneofs and all(
            field.has_presence or field.repeated for field in self.fields
        )
        """A row knows nothing of oneofs, or of zeros that stand for unset."""
        self.holders = [field for field in self.fields if field.child]
        self.closed_enums = {f.name for f in self.fields if f.is_closed_enum and not f.repeated}

    @cached_property
    def full(self) -> Any:
        """The upb class of the schema as it is written."""
        return message_factory.GetMessageClass(self.descriptor)

    @cached_property
    def row(self) -> Any:
        return shapes.row(self, raw_strings=False)

    @cached_property
    def raw_row(self) -> Any:
        return shapes.row(self, raw_strings=True)

    @cached_property
    def columns(self) -> Any:
        return shapes.columns(self)

    @cached_property
    def nest(self) -> Any:
        return shapes.nest(self)

    @cached_property
    def reachable(self) -> set[type[State]]:
        """This class, and those that can occur inside it."""
        found, pending = {self.cls}, [self]
        while pending:
            for field in pending.pop().holders:
                if field.child and field.child not in found:
                    found.add(field.child)
                    pending.append(field.child._schema)
        return found

    @cached_property
    def can_be_incomplete(self) -> bool:
        """Whether there is a required field at any depth."""
        return any(f.descriptor.is_required for c in self.reachable for f in c._schema.fields)


class LazySchema:
    """Stands for a class's `_schema` until it is first needed, which keeps imports quick."""

    def __init__(self, pool: Pool, full_name: str) -> None:
        self._pool = pool
        self._full_name = full_name

    def __get__(self, instance: object, cls: Any) -> Schema:
        descriptor = self._pool.descriptors.FindMessageTypeByName(self._full_name)
        schema = Schema(cls, descriptor, self._pool, cls.__slots__, cls.__qualname__)
        cls._schema = schema
        return schema
