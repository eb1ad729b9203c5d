"""A wrong value is refused by the call that passes it, which then changes nothing."""

import numpy as np
import onnx
import pytest
from kinds import proto2_pb2
from typed.kinds import proto3
from typed.kinds.proto2 import Aliased, Closed, Everything, Leaf

from onnx_typed import DecodeError, EncodeError, NodeProto

WRONG = [
    ("explicit_int32", "1", TypeError),
    ("explicit_int32", 1.0, TypeError),
    ("explicit_int32", True, TypeError),
    ("explicit_int32", np.float32(1), TypeError),
    ("explicit_int32", np.array([1]), TypeError),
    ("explicit_int32", 2**31, ValueError),
    ("explicit_uint32", -1, ValueError),
    ("explicit_int64", np.uint64(2**63), ValueError),
    ("explicit_uint64", 2**64, ValueError),
    ("explicit_double", "1", TypeError),
    ("explicit_double", np.complex64(1), TypeError),
    ("explicit_double", 10**400, ValueError),
    ("explicit_bool", 1, TypeError),
    ("explicit_string", b"a", TypeError),
    ("explicit_string", "\ud800", ValueError),
    ("explicit_bytes", "a", TypeError),
    ("explicit_bytes", 3, TypeError),
    ("explicit_closed", "CLOSED_ONE", TypeError),
    ("explicit_closed", Aliased.ALIASED_FIRST, TypeError),
    ("explicit_closed", 99, ValueError),
    ("explicit_closed", Closed.from_value(99), ValueError),
    ("explicit_open", proto3.Open.from_value(2**31), ValueError),
    ("explicit_message", proto3.Leaf(), TypeError),
    ("explicit_message", proto2_pb2.Leaf(), TypeError),
    ("explicit_message", {"number": 1}, TypeError),
    ("choice_string", 1, TypeError),
    ("choice", 1, TypeError),
    ("choice", Everything.Other.OtherString("a"), TypeError),
    ("repeated_string", "abc", TypeError),
    ("repeated_string", ["a", None], TypeError),
    ("repeated_bytes", b"abc", TypeError),
    ("repeated_message", Leaf(), TypeError),
    ("repeated_message", [Leaf(), Everything()], TypeError),
    ("packed_int32", 1, TypeError),
    ("packed_int32", [1, 2**31], ValueError),
    ("packed_int32", np.zeros(2), TypeError),
    ("packed_float", np.zeros((2, 2)), TypeError),
    ("packed_closed", [1, 99], ValueError),
    ("map_int32_int32", [(1, 2)], TypeError),
    ("map_int32_int32", {2: 2, "a": 1}, TypeError),
    ("map_int32_int32", {2: 2, 3: 2**31}, ValueError),
    ("map_string_message", {"a": None}, TypeError),
]
START = Everything(choice_int32=1, packed_int32=[1], map_int32_int32={1: 1}, child=Everything())


@pytest.mark.parametrize(("name", "value", "error"), WRONG, ids=[row[0] for row in WRONG])
def test_every_way_in_names_the_message_and_field(name, value, error):
    builder = START.to_builder()
    setter = next(
        n for verb in ("set", "add_all", "put_all") if hasattr(builder, n := f"{verb}_{name}")
    )
    for call in (
        lambda: Everything(**{name: value}),
        lambda: START.copy(**{name: value}),
        lambda: getattr(START, f"with_{name}")(value),
        lambda: getattr(builder, setter)(value),
        lambda: START.update(lambda m: getattr(m, name).set(value)),
        lambda: START.update(lambda m: getattr(m, name).modify(lambda _: value)),
    ):
        with pytest.raises(error, match=rf"Everything\.{name}\b"):
            call()
    assert builder.build() == START


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: Leaf(1), TypeError, "positional"),
        (lambda: Leaf(numbr=1), TypeError, "numbr"),
        (lambda: Leaf().copy(numbr=1), TypeError, "Leaf has no field 'numbr'"),
        (lambda: Leaf().numbr, AttributeError, "numbr"),
        (lambda: Leaf().with_number(None), TypeError, "Leaf.number takes an int, not None"),
        (lambda: Everything(choice_int32=1, choice_bool=True), ValueError, "Everything.choice"),
        (lambda: START.copy(choice=START.choice, choice_bool=True), ValueError, "not both"),
        (lambda: Everything.Choice.ChoiceInt32("a"), TypeError, "Everything.choice_int32"),
        (lambda: START.put_map_int32_int32([], 1), TypeError, "Everything.map_int32_int32"),
        (lambda: proto3.Leaf(text="\udcff"), ValueError, "Leaf.text"),
        (lambda: Leaf().get_field("numbr"), ValueError, "Leaf has no field 'numbr'"),
        (lambda: Leaf().get_field(proto3.Leaf.descriptor().fields[0]), ValueError, "proto3"),
        (lambda: Leaf().get_field(1), TypeError, "Leaf.get_field"),
        (lambda: Leaf().get_field_by_number(9), ValueError, "Leaf has no field numbered 9"),
        (lambda: NodeProto.from_pb(onnx.GraphProto()), TypeError, "not onnx.GraphProto"),
        (lambda: NodeProto.from_pb(NodeProto()), TypeError, "NodeProto.from_pb"),
        (lambda: NodeProto().to_pb(onnx.GraphProto), TypeError, "not onnx.GraphProto"),
        (lambda: Leaf.new_builder(START), TypeError, "takes a Leaf"),
        (lambda: Leaf.parse_from("a"), TypeError, "Leaf.parse_from"),
        (lambda: Leaf.parse_from(b"\x12\x05a"), DecodeError, "Leaf"),
        (lambda: Leaf.from_text("numbr: 1"), DecodeError, "numbr"),
        (lambda: Leaf.from_json('{"numbr": 1}'), DecodeError, "numbr"),
        (lambda: type("Sub", (Leaf,), {}), TypeError, "Leaf is final"),
    ],
)
def test_misuse_is_explained(call, error, text):
    with pytest.raises(error, match=text):
        call()


def test_failed_builder_calls_change_nothing():
    def breaks():
        yield 2
        raise OSError

    builder = START.to_builder()
    child = builder.child_builder()
    for call, error in [
        (lambda: builder.add_all_packed_int32(breaks()), OSError),
        (lambda: builder.add_packed_int32(2, "a"), TypeError),
        (lambda: builder.set_packed_int32_at(0, "a"), TypeError),
        (lambda: builder.set_packed_int32_at(1, 2), IndexError),
        (lambda: builder.insert_packed_int32(2, 2), IndexError),
        (lambda: builder.remove_packed_int32(-2), IndexError),
        (lambda: builder.remove_packed_int32(slice(None)), TypeError),
        (lambda: builder.children_builder(0), IndexError),
        (lambda: builder.put_map_int32_int32(2, "a"), TypeError),
        (lambda: builder.set_child(Leaf()), TypeError),
        (lambda: builder.merge_choice_message(START), TypeError),
        (lambda: builder.merge_from(b"\x18\x01\xff"), DecodeError),
        (lambda: builder.merge_from(Leaf()), TypeError),
    ]:
        with pytest.raises(error):
            call()
        assert builder.build() == START
    child.set_explicit_int32(1)
    assert builder.child.explicit_int32 == 1


def nested(depth):
    message = Everything()
    for _ in range(depth):
        message = Everything(child=message)
    return message


def test_a_message_too_deep_to_read_back_is_not_written():
    assert Everything.parse_from(nested(100).to_bytes()) == nested(100)
    for depth in (101, 5000):
        with pytest.raises(EncodeError, match="more than 100 deep"):
            nested(depth).to_bytes()


@pytest.mark.parametrize(
    "operation",
    [lambda m: m + m, lambda m: m.to_dict(), hash, repr, lambda m: m.discard_unknown_fields()],
)
def test_whole_tree_operations_work_at_the_depth_limit(operation):
    assert operation(nested(100)) == operation(Everything.parse_from(nested(100).to_bytes()))
