"""Odd and broken wire bytes, and the check that we read them as upb does.

The fuzzer and the default tests share this. A case is one byte that picks the class, one that
picks the framing thresholds, and then the message.
"""

import struct
from contextlib import contextmanager
from functools import cache

from google.protobuf import message as upb
from typed.kinds import edition2023, proto2, proto3

from onnx_messages import onnx
from typedpb import DecodeError, EncodeError, Message
from typedpb._schema.fields import Map
from typedpb._store import reading
from typedpb._wire import framing

CLASSES = [
    onnx.ModelProto,
    onnx.GraphProto,
    onnx.TensorProto,
    onnx.AttributeProto,
    onnx.TypeProto,
    proto2.Everything,
    proto3.Everything,
    edition2023.Everything,
]
VARINT, FIXED64, DELIMITED, START_GROUP, END_GROUP, FIXED32 = range(6)


def varint(value, padding=0):
    """`padding` makes it that many bytes longer than it need be."""
    digits = [value >> shift & 127 for shift in range(0, max(value.bit_length(), 1), 7)]
    digits += [0] * padding
    return bytes([digit | 128 for digit in digits[:-1]] + digits[-1:])


def tag(number, wire_type, padding=0):
    return varint(number << 3 | wire_type, padding)


def record(number, payload):
    return tag(number, DELIMITED) + varint(len(payload)) + payload


def group(number, payload):
    return tag(number, START_GROUP) + payload + tag(number, END_GROUP)


def upb_class(cls):
    return type(cls.default_instance().to_pb())


def upb_bytes(pb):
    return pb.SerializePartialToString(deterministic=True)


@contextmanager
def thresholds(choice):
    """Lowers the sizes at which framing starts, so that short inputs reach it."""
    before = framing.LARGE, framing.RUN_BYTES, framing.BYTES_PER_STEP
    framing.LARGE = (1, 2, 4, 8, 16, 32, 128, 200)[choice & 7]
    framing.RUN_BYTES = (1, 24, 64, 1024)[choice >> 3 & 3]
    framing.BYTES_PER_STEP = (1, 1, 4, 48)[choice >> 5 & 3]
    try:
        yield
    finally:
        framing.LARGE, framing.RUN_BYTES, framing.BYTES_PER_STEP = before


# Making cases.


@cache
def _interesting(descriptor):
    """The fields, with more weight on those that framing treats specially."""
    special = [f for f in descriptor.fields if f.message_type or f.type == f.TYPE_BYTES]
    floats = [f for f in descriptor.fields if f.is_packed and _width(f)]
    return [*descriptor.fields, *special * 4, *floats * 4]


def _width(field):
    if field.type in (field.TYPE_DOUBLE, field.TYPE_FIXED64, field.TYPE_SFIXED64):
        return 8
    return 4 if field.type in (field.TYPE_FLOAT, field.TYPE_FIXED32, field.TYPE_SFIXED32) else 0


def _number(rng, field):
    if width := _width(field):
        return rng.randbytes(width)
    return varint(rng.choice([0, 1, 2, 7, 300, 2**64 - 1, rng.getrandbits(64)]))


def _padding(rng):
    return rng.choice([1, 1, 2, 3, 4, 5, 9]) if rng.random() < 0.02 else 0


def _delimited(rng, number, payload):
    size = len(payload)
    if rng.random() < 0.005:
        size = rng.choice([size + 1, size // 2, size + 200, 2**31 - 1, size + 2**32, 2**64 - 1])
    return tag(number, DELIMITED, _padding(rng)) + varint(size, _padding(rng)) + payload


def _any_record(rng, number):
    """A record whose wire type has nothing to do with the schema."""
    wire_type = rng.choices(range(8), [8, 8, 8, 8, 1, 8, 1, 1])[0]
    if wire_type == DELIMITED:
        return _delimited(rng, number, rng.randbytes(rng.choice([0, 4, 40])))
    if wire_type == START_GROUP:
        return group(number, record(1, rng.randbytes(rng.choice([0, 40]))))
    payload = {VARINT: varint(rng.getrandbits(9)), FIXED64: bytes(8), FIXED32: bytes(4)}
    return tag(number, wire_type, _padding(rng)) + payload.get(wire_type, b"")


def _field(rng, field, levels):
    if rng.random() < 0.03:
        return _any_record(rng, rng.choice([field.number, field.number, 63, 1000, 1003, 5000]))
    if field.message_type:
        payload = _message(rng, field.message_type, levels - 1) if levels else b""
        if field.type == field.TYPE_GROUP:
            return group(field.number, payload)
    elif field.type in (field.TYPE_STRING, field.TYPE_BYTES):
        size = rng.choice([0, 1, 3, 9, 40, 130, 210])
        is_raw = field.type == field.TYPE_BYTES or rng.random() < 0.03
        payload = rng.randbytes(size) if is_raw else bytes([rng.randrange(97, 100)]) * size
    elif field.is_repeated and rng.random() < 0.8:
        payload = b"".join(_number(rng, field) for _ in range(rng.choice([0, 1, 3, 9])))
        payload = payload[:-1] if rng.random() < 0.03 else payload
    else:
        wire_type = {0: VARINT, 4: FIXED32, 8: FIXED64}[_width(field)]
        return tag(field.number, wire_type, _padding(rng)) + _number(rng, field)
    return _delimited(rng, field.number, payload)


def _message(rng, descriptor, levels):
    records = []
    for field in rng.choices(_interesting(descriptor), k=rng.randrange(levels + 3)):
        rivals = field.containing_oneof.fields if field.containing_oneof else [field]
        others = rng.choices(rivals, k=rng.choice([0, 0, 0, 0, 1, 2]))
        records += [_field(rng, each, levels) for each in (field, *others)]
        if field.is_repeated and rng.random() < 0.05:
            records += [_field(rng, field, 0) for _ in range(10)]
    if rng.random() < 0.5:
        rng.shuffle(records)
    return b"".join(records)


@cache
def _endless(descriptor):
    """The message fields through which nesting can go on for ever."""

    def goes_on(message, seen):
        return message in seen or any(
            goes_on(f.message_type, (*seen, message)) for f in message.fields if f.message_type
        )

    return [f for f in descriptor.fields if f.message_type and goes_on(f.message_type, ())]


def _tower(rng, descriptor):
    """A message whose depth is near the limit."""
    path = []
    for _ in range(rng.randrange(96, 103)):
        # Groups and maps end framing, so most towers have none until near the bottom.
        fields = _endless(descriptor)
        plain = [f for f in fields if f.type != f.TYPE_GROUP and not f.name.startswith("map_")]
        if not fields:
            break
        path.append(rng.choice(plain if len(path) < 94 and rng.random() < 0.995 else fields))
        descriptor = path[-1].message_type
    data = _message(rng, descriptor, rng.randrange(2))
    for field in reversed(path):
        data = (group if field.type == field.TYPE_GROUP else record)(field.number, data)
    return data


def generate(rng):
    index = rng.randrange(len(CLASSES))
    descriptor = CLASSES[index].descriptor()
    is_deep = rng.random() < 0.02
    data = _tower(rng, descriptor) if is_deep else _message(rng, descriptor, rng.randrange(1, 4))
    return bytes([index, rng.randrange(128)]) + data


def _split(data):
    """(record, number, payload or None) for each record, and then for whatever is left."""
    parts, start = [], 0
    try:
        while start < len(data):
            key, at = framing.read_varint(data, start)
            value, after = framing.read_varint(data, at)
            end = {VARINT: after, FIXED64: at + 8, DELIMITED: after + value, FIXED32: at + 4}
            stop = end.get(key & 7, at)
            payload = data[after:stop] if key & 7 == DELIMITED else None
            parts.append((data[start:stop], key >> 3, payload))
            start = stop
    except IndexError:
        parts.append((data[start:], 0, None))
    return parts


def _mutate(rng, descriptor, data, scramble):
    parts = _split(data)
    if not parts:
        return _message(rng, descriptor, 1)
    records = [part[0] for part in parts]
    index = rng.randrange(len(parts))
    whole, number, payload = parts[index]
    field = descriptor.fields_by_number.get(number)
    action = rng.randrange(9)
    if payload and field and field.message_type and rng.random() < 0.6:
        inner = _mutate(rng, field.message_type, payload, scramble)
        records[index] = _delimited(rng, number, inner)
    elif action == 0:
        del records[index]
    elif action == 1:
        records.insert(rng.randint(0, len(records)), whole)
    elif action == 2:
        rng.shuffle(records)
    elif action == 3 and payload:
        pieces = [part[0] for part in _split(payload)]
        cut = rng.randint(0, len(pieces))
        records[index] = record(number, b"".join(pieces[:cut]))
        records.append(record(number, b"".join(pieces[cut:])))
    elif action == 4 and payload is not None:
        header = tag(number, DELIMITED, rng.randrange(5)) + varint(len(payload), rng.randrange(5))
        records[index] = header + payload
    elif action == 5:
        records.insert(index, _any_record(rng, number))
    elif action == 6:
        records[index] = scramble(whole)
    else:
        if field and field.containing_oneof:
            field = rng.choice(field.containing_oneof.fields)
        else:
            field = rng.choice(_interesting(descriptor))
        records.insert(rng.randint(0, len(records)), _field(rng, field, 1))
    return b"".join(records)


def mutate(rng, case, scramble=None):
    """Changes one record, and keeps the lengths around it true. `scramble` changes raw bytes."""

    def damage(data):
        at = rng.randrange(len(data))
        return data[:at] + rng.randbytes(rng.randrange(3)) + data[at + 1 :]

    descriptor = CLASSES[case[0] % len(CLASSES)].descriptor()
    choice = rng.randrange(128) if rng.random() < 0.2 else case[1]
    return bytes([case[0], choice]) + _mutate(rng, descriptor, case[2:], scramble or damage)


# Checking them.


def _comparable(value):
    if isinstance(value, float):
        return struct.pack("d", value)
    return value.encode("utf-8", "surrogateescape") if isinstance(value, str) else value


def _assert_same_value(ours, theirs, label, depth):
    if isinstance(ours, Message):
        assert_same_getters(ours, theirs, depth + 1)
    else:
        assert _comparable(ours) == _comparable(theirs), label


def assert_same_getters(message, pb, depth=0):
    present = {field.number: field for field, _ in pb.ListFields() if not field.is_extension}
    schema = message._schema
    # Asking after every absent field, 100 levels down, would take most of the fuzzer's time.
    for field in schema.fields if depth < 4 else map(schema.by_number.get, present):
        is_set = reading.has(message, field)
        assert is_set == (field.number in present), field.label
        if not is_set:
            continue
        ours, theirs = getattr(message, field.name), getattr(pb, field.descriptor.name)
        if not field.repeated:
            _assert_same_value(ours, theirs, field.label, depth)
            continue
        assert len(ours) == len(theirs) == message._count(field.name), field.label
        if not isinstance(field, Map):
            for pair in zip(ours, theirs, strict=True):
                _assert_same_value(*pair, field.label, depth)
        # upb cannot look up a key that is not UTF-8.
        elif bytes not in map(type, theirs):
            for key in theirs:
                _assert_same_value(ours[key], theirs[key], field.label, depth)


def _parse(cls, source):
    try:
        return cls.parse_from(source)
    except DecodeError:
        return None


def _parse_with_upb(cls, data):
    try:
        return upb_class(cls).FromString(data)
    except upb.DecodeError:
        return None


def check(case, file):
    """Compares us with upb, from a buffer and from `file`.

    Gives "rejected", "plain", or "held" if a record was kept away from upb.
    """
    cls, data = CLASSES[case[0] % len(CLASSES)], case[2:]
    pb = _parse_with_upb(cls, data)
    file.seek(0)
    file.write(case)
    file.truncate()
    file.seek(2)
    with thresholds(case[1]):
        buffer = bytearray(data) if case[1] & 1 else data
        messages = [_parse(cls, buffer), _parse(cls, file)]
        assert [message is None for message in messages] == [pb is None] * 2
        if pb is None:
            return "rejected"
        expected = upb_bytes(pb)
        for message in messages:
            try:
                # upb writes a map in no fixed order when that is inside an entry that it keeps as
                # an unknown field, so then even its own second pass gives other bytes.
                if (wire := message.to_bytes()) != expected:
                    assert upb_bytes(_parse_with_upb(cls, expected)) != expected
                    assert sorted(wire) == sorted(expected)
            except EncodeError:
                # upb fills in a map entry's missing value, which can be one level too many.
                assert _parse_with_upb(cls, expected) is None
        assert_same_getters(messages[len(data) & 1], pb)
    return "held" if messages[0]._edits else "plain"
