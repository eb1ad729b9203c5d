"""Unknown fields, extensions, and numbers that a closed enum lacks."""

import pickle

import pytest
from kinds import proto2_pb2
from typed.kinds import proto3
from typed.kinds.proto2 import Closed, Everything, Leaf

from random_messages import assert_reads_like, record
from typedpb import UnknownField

RECORDS = {
    900: (UnknownField(0, 2**64 - 1), UnknownField(2, b"a")),
    901: (UnknownField(1, 2**64 - 1), UnknownField(5, 7)),
    2**29 - 2: (UnknownField(3, {1: (UnknownField(0, 1),)}),),
}
EDITS = [
    lambda m: m.with_explicit_int32(1).clear_explicit_int32(),
    lambda m: m.copy(explicit_bytes=bytes(10_000), map_int32_int32={1: 1}),
    lambda m: m.add_children(*[Everything()] * 300),
    lambda m: m.to_builder().set_choice_enum(Closed.CLOSED_ONE).clone().build(),
    lambda m: Everything.new_builder().merge_from(m).build(),
    lambda m: m.update(lambda e: e.child.outdated.set(1)),
    lambda m: Everything(outdated=1) + m + Everything(outdated=2),
    lambda m: pickle.loads(pickle.dumps(m)),
    lambda m: Everything.from_pb(m.to_pb()),
]
# upb keeps a whole map entry as an unknown field if it cannot take all of it.
STRAY_ENTRIES = {
    "unknown enum number": ("map_int32_level", record(123, 2, b"\x08\x01\x10\x63")),
    "unknown field": ("map_int32_int32", record(112, 2, b"\x08\x01\x10\x01\x18\x01")),
}


def test_every_wire_type_makes_the_trip():
    message = Leaf.parse_from(Leaf(number=1, unknown_fields=RECORDS).to_bytes())
    assert message.unknown_fields == message.to_builder().unknown_fields == RECORDS
    assert message.with_unknown_fields({}) == message.copy(unknown_fields=None) == Leaf(number=1)
    assert Leaf(number=1).with_unknown_fields(message.unknown_fields) == message != Leaf(number=1)


@pytest.mark.parametrize("edit", EDITS)
def test_unknown_fields_and_extensions_survive(edit):
    pb = proto2_pb2.Everything()
    pb.Extensions[proto2_pb2.extension_message].number = 3
    pb.Extensions[proto2_pb2.extension_packed].extend([1, -1])
    edited = edit(Everything.from_pb(pb).with_unknown_fields(RECORDS))
    assert edited.unknown_fields == RECORDS
    for message in (edited, edited.discard_unknown_fields()):
        extensions = message.to_pb(proto2_pb2.Everything).Extensions
        assert extensions[proto2_pb2.extension_message].number == 3
        assert extensions[proto2_pb2.extension_packed] == [1, -1]


@pytest.mark.parametrize("depth", [1, 70, 98])
def test_discarding_reaches_every_depth(depth):
    def make(unknown):
        leaf = Leaf(unknown_fields=unknown)
        message = Everything(map_string_message={"a": leaf}, repeated_message=[leaf] * 300)
        for _ in range(depth):
            message = Everything(child=message, unknown_fields=unknown)
        return message

    noisy = make({900: RECORDS[900]})
    for message in (noisy, Everything.parse_from(noisy.to_bytes())):
        assert message.discard_unknown_fields().to_bytes() == make(None).to_bytes()


def test_the_order_of_different_numbers_does_not_count():
    first, second = record(8, 0, b"\1"), record(9, 0, b"\1")
    assert len({Leaf.parse_from(first + second), Leaf.parse_from(second + first)}) == 1


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ([UnknownField(0, 1)], TypeError),
        ({900: 1}, TypeError),
        ({900: UnknownField(0, 1)}, TypeError),
        ({0: [UnknownField(0, 1)]}, ValueError),
        ({900: [UnknownField(0, -1)]}, ValueError),
        ({900: [UnknownField(5, 2**32)]}, ValueError),
        ({900: [UnknownField(4, b"")]}, ValueError),
        ({23: [UnknownField(0, 1)]}, ValueError),
        ({23: [UnknownField(0, 0)]}, ValueError),
        ({43: [UnknownField(2, b"")]}, ValueError),
        ({20: [UnknownField(2, b"\xff")]}, ValueError),
    ],
)
def test_bad_or_known_records_are_refused(fields, error):
    with pytest.raises(error, match=r"Everything\.unknown_fields"):
        proto3.Everything(unknown_fields=fields)


def test_a_number_that_a_closed_enum_lacks_is_an_unknown_field():
    data = record(17, 0, b"\x63")
    siblings = Everything.parse_from(record(172, 2, data) * 10).children
    for message in (Everything.parse_from(data), *siblings):
        assert (message.explicit_closed, message.has_explicit_closed()) == (
            Closed.CLOSED_ONE,
            False,
        )
        assert message.unknown_fields == {17: (UnknownField(0, 99),)}
        assert message.with_outdated(1).to_bytes().endswith(data)


def test_setting_or_clearing_a_closed_enum_drops_its_unknown_number():
    message = Everything.parse_from(record(17, 0, b"\x63"))
    assert message.with_explicit_closed(2) == Everything(explicit_closed=Closed.CLOSED_TWO)
    assert message.clear_explicit_closed() == Everything()


@pytest.mark.parametrize(("name", "data"), STRAY_ENTRIES.values(), ids=STRAY_ENTRIES)
def test_a_map_entry_that_upb_sets_aside_is_not_in_the_map(name, data):
    data = Everything(**{name: {2: 1}}).to_bytes() + data
    assert_reads_like(Everything.parse_from(data), proto2_pb2.Everything.FromString(data))


@pytest.mark.parametrize(("name", "data"), STRAY_ENTRIES.values(), ids=STRAY_ENTRIES)
def test_a_map_entry_that_upb_sets_aside_survives_edits(name, data):
    for changes in ({"outdated": 1}, {name: {2: 1}}):
        edited = Everything.parse_from(data).copy(**changes)
        assert edited.to_bytes() == Everything(**changes).to_bytes() + data
