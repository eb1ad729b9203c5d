"""Random values of the every-field-kind schemas, each beside its twin in protoc's stock classes."""

import random
import struct
from importlib import import_module
from typing import Any, NamedTuple

from google.protobuf import message_factory
from google.protobuf.descriptor import FieldDescriptor as Type
from google.protobuf.unknown_fields import UnknownFieldSet

from typedpb._schema.values import BytesType, IntegerType, RealType, StringType
from typedpb._store import batches, lists
from typedpb._wire import framing

SYNTAXES = ["proto2", "proto3", "edition2023"]

_INTEGERS = {
    Type.CPPTYPE_INT32: (-(2**31), 2**31 - 1),
    Type.CPPTYPE_INT64: (-(2**63), 2**63 - 1),
    Type.CPPTYPE_UINT32: (0, 2**32 - 1),
    Type.CPPTYPE_UINT64: (0, 2**64 - 1),
}
_PAYLOADS = (Type.TYPE_BYTES, Type.TYPE_FLOAT, Type.TYPE_DOUBLE)
_REALS = [0.0, -0.0, 0.1, 1e-45, 3e38, float("inf"), float("-inf"), float("nan")]


class Twins(NamedTuple):
    ours: Any
    stock: Any


def lower_thresholds(monkeypatch):
    """Make messages of a few dozen bytes take the paths that are meant for large ones."""
    monkeypatch.setattr(framing, "LARGE", 12)
    monkeypatch.setattr(framing, "RUN_BYTES", 40)
    monkeypatch.setattr(framing, "BYTES_PER_STEP", 1)
    monkeypatch.setattr(lists, "RUN_ITEMS", 3)
    monkeypatch.setattr(batches, "SMALLEST_BATCH", 2)
    monkeypatch.setattr(batches, "LARGEST_BATCH", 5)


def everything(syntax):
    """The descriptor of the stock `Everything`."""
    return import_module(f"kinds.{syntax}_pb2").Everything.DESCRIPTOR


def typed_class(descriptor):
    found = import_module(f"typed.{descriptor.file.package}")
    for name in descriptor.full_name.removeprefix(f"{descriptor.file.package}.").split("."):
        found = getattr(found, name)
    return found


def stock_bytes(pb):
    return pb.SerializePartialToString(deterministic=True)


def is_map(field):
    return field.message_type is not None and field.message_type.GetOptions().map_entry


def item_field(field):
    return field.message_type.fields_by_name["value"] if is_map(field) else field


def record(number, wire_type, payload):
    length = framing.varint(len(payload)) if wire_type == framing.LENGTH_DELIMITED else b""
    return framing.tag_bytes(number, wire_type) + length + payload


def our_side(value):
    """A value from `Chance`, as our classes take it."""
    if isinstance(value, list):
        return [our_side(item) for item in value]
    if isinstance(value, dict):
        return {key: our_side(item) for key, item in value.items()}
    return value.ours if isinstance(value, Twins) else value


def stock_add(pb, field, values):
    container = getattr(pb, field.name)
    if isinstance(values, dict):
        for key, value in values.items():
            if isinstance(value, Twins):
                container[key].CopyFrom(value.stock)
            else:
                container[key] = value
    else:
        container.extend(v.stock if isinstance(v, Twins) else v for v in values)


def stock_set(pb, field, value):
    pb.ClearField(field.name)
    if field.is_repeated:
        stock_add(pb, field, value)
    elif isinstance(value, Twins):
        getattr(pb, field.name).SetInParent()
        getattr(pb, field.name).MergeFrom(value.stock)
    else:
        setattr(pb, field.name, value)


def by_constructor(cls, values):
    return cls(**{field.name: value for field, value in values})


def by_builder(cls, values):
    builder = cls.new_builder()
    for field, value in values:
        verb = "put_all" if is_map(field) else "add_all" if field.is_repeated else "set"
        getattr(builder, f"{verb}_{field.name}")(value)
    return builder.build()


def by_lens(cls, values):
    return cls().update(*[lambda m, f=f, v=v: getattr(m, f.name).set(v) for f, v in values])


class Chance(random.Random):
    """Keeps to a few fields of `Everything` for each seed, so that values and edits collide."""

    def __init__(self, seed, syntax, *, makers=(by_constructor, by_builder, by_lens), noisy=False):
        super().__init__(f"{syntax} {seed}")
        self.root = everything(syntax)
        self.makers = makers
        self.noisy = noisy
        fields = list(self.root.fields)
        special = [f for f in fields if f.message_type or f.type in _PAYLOADS]
        chosen = self.sample(fields, 5) + self.sample(special, 4)
        chosen += self.sample(list(self.root.oneofs_by_name["choice"].fields), 2)
        chosen += [self.root.fields_by_name[name] for name in ("child", "children")]
        self.favourites = list(dict.fromkeys(chosen))

    def fields(self, descriptor):
        return self.favourites if descriptor is self.root else list(descriptor.fields)

    def item(self, field, depth):
        """One value of the field's type. Column markers and defaults come up often."""
        if field.message_type:
            return self.message(field.message_type, depth - 1)
        if field.enum_type:
            numbers = list(field.enum_type.values_by_number)
            unknown = [] if field.enum_type.is_closed else [77, batches.MARKERS[IntegerType]]
            return self.choice(numbers + unknown)
        if field.cpp_type in _INTEGERS:
            low, high = _INTEGERS[field.cpp_type]
            return self.choice(
                [0, 1, low, high, batches.MARKERS[IntegerType], self.randint(low, high)]
            )
        if field.type == Type.TYPE_BOOL:
            return self.random() < 0.5
        size = framing.LARGE + self.randint(-1, 9) if self.random() < 0.15 else self.randrange(4)
        if field.type == Type.TYPE_BYTES:
            return self.choice([batches.MARKERS[BytesType], *[self.randbytes(size)] * 3])
        if field.type == Type.TYPE_STRING:
            return self.choice([batches.MARKERS[StringType], 'é"\n\U0001f600', "a" * size, "b"])
        return self.choice([*_REALS, batches.MARKERS[RealType], self.uniform(-9, 9)])

    def key(self, field):
        return self.item(field.message_type.fields_by_name["key"], 0)

    def value(self, field, depth):
        if not field.is_repeated:
            return self.item(field, depth)
        count = self.choice([0, 1, 1, 2, 3, 9 if depth > 1 or not field.message_type else 2])
        if is_map(field):
            return {self.key(field): self.item(item_field(field), depth) for _ in range(count)}
        items = [self.item(field, depth - (count > 3)) for _ in range(count)]
        if items and self.random() < 0.1:
            if not field.message_type and field.type not in (Type.TYPE_BYTES, Type.TYPE_STRING):
                return items * (framing.LARGE // 4 // count + 1)
            if field.message_type and depth > 1:
                return items + [self.item(field, 0)] * lists.RUN_ITEMS
        return items

    def message(self, descriptor, depth=2):
        pb = message_factory.GetMessageClass(descriptor)()
        values = {}
        for field in self.fields(descriptor):
            too_deep = depth <= 0 and item_field(field).message_type
            if depth >= 0 and not too_deep and self.random() < 0.4:
                values[field.containing_oneof or field] = field, self.value(field, depth)
        for field, value in values.values():
            stock_set(pb, field, value)
        cls = typed_class(descriptor)
        if self.noisy and self.random() < 0.4:
            data = stock_bytes(pb) + b"".join(self.noise(descriptor))
            return Twins(cls.parse_from(data), type(pb).FromString(data))
        ours = self.choice(self.makers)(cls, [(f, our_side(v)) for f, v in values.values()])
        return Twins(ours, pb)

    def noise(self, descriptor):
        """Valid records that no setter makes."""
        for _ in range(self.choice([0, 0, 1, 2])):
            field = self.choice(self.fields(descriptor))
            options = [
                record(900, framing.VARINT, b"\x07"),
                record(901, framing.LENGTH_DELIMITED, self.randbytes(self.choice([0, 20]))),
                record(902, framing.START_GROUP, b"\x08\x01") + framing.tag_bytes(902, 4),
                # An extension, where the schema has them.
                record(1000, framing.VARINT, b"\x05"),
                record(1003, framing.LENGTH_DELIMITED, b"\x08\x01\x48\x02"),
                # A known number with what is mostly another wire type.
                record(field.number, framing.FIXED32, b"\x01\x02\x03\x04"),
                record(field.number, framing.FIXED64, b"\x01" * 8),
            ]
            if not field.message_type and not field.is_repeated:
                options.append(record(field.number, framing.LENGTH_DELIMITED, b"\x01" * 8))
            if is_map(field):
                # An entry with an unknown field, which upb keeps whole as an unknown field.
                options += [record(field.number, framing.LENGTH_DELIMITED, b"\x18\x01")] * 2
            # A singular closed enum would lose this record when set, as it does not in upb.
            if not field.enum_type or field.is_repeated:
                options.append(record(field.number, framing.VARINT, b"\x63"))
            if field.type == Type.TYPE_STRING and descriptor.file.package == "kinds.proto2":
                options += [record(field.number, framing.LENGTH_DELIMITED, b"\xff")] * 4
            yield self.choice(options)


def assert_reads_like(ours, pb):
    """Compare every getter, has-check and count, at every depth."""
    present = {field.name for field, _ in pb.ListFields()}
    for field in pb.DESCRIPTOR.fields:
        name = field.name
        mine, theirs = getattr(ours, name), getattr(pb, name)
        if field.is_repeated:
            assert getattr(ours, f"{name}_count") == len(mine) == len(theirs), name
        elif field.has_presence:
            assert getattr(ours, f"has_{name}")() == (name in present), name
        if is_map(field):
            assert set(mine) == set(theirs), name
            pairs = [(mine[key], theirs[key]) for key in theirs]
        elif field.is_repeated:
            assert type(mine) is tuple, name
            pairs = zip(mine, theirs, strict=True)
        elif field.message_type and name not in present:
            assert mine is type(mine).default_instance(), name
            continue
        else:
            pairs = [(mine, theirs)]
        for pair in _ends(list(pairs)) if field.message_type else pairs:
            _assert_same_item(item_field(field), *pair)
    for oneof in pb.DESCRIPTOR.oneofs:
        if not oneof.name.startswith("_"):
            which = pb.WhichOneof(oneof.name)
            number = pb.DESCRIPTOR.fields_by_name[which].number if which else 0
            assert getattr(ours, f"{oneof.name}_case") == number
    assert set(ours.unknown_fields) == {field.field_number for field in UnknownFieldSet(pb)}


def _ends(items):
    """The middle of a long list is one message many times over."""
    return items if len(items) < 30 else items[:15] + items[-15:]


def _assert_same_item(field, mine, theirs):
    if field.message_type:
        assert_reads_like(mine, theirs)
    elif field.enum_type:
        assert (type(mine), mine) == (typed_class(field.enum_type), theirs), field.name
    elif isinstance(theirs, float):
        assert struct.pack("d", mine) == struct.pack("d", theirs), field.name
    else:
        if field.type == Type.TYPE_STRING and isinstance(theirs, bytes):
            theirs = theirs.decode(errors="surrogateescape")
        assert (type(mine), mine) == (type(theirs), theirs), field.name
