"""Making, reading, copying and comparing messages."""

import copy
import math
import struct
import tracemalloc

import numpy as np
import onnx
import pytest
from kinds import proto2_pb2
from typed.kinds import proto3
from typed.kinds.proto2 import Closed, Everything, Leaf, Strict, StrictHolder

from onnx_typed import EncodeError, GraphProto, ModelProto, NodeProto, TensorProto
from random_messages import record

SIGNALLING_NAN = struct.pack("<I", 0x7FA00001)
ONE, TWO = Leaf(number=1), Leaf(number=2)


def test_constructor_builder_and_with_agree():
    node = NodeProto(op_type="Relu", input=["x"])
    assert node == NodeProto.new_builder().set_op_type("Relu").add_input("x").build()
    assert node == NodeProto().with_op_type("Relu").add_input("x")


def test_none_means_unset_and_a_default_value_does_not():
    assert Leaf(number=None) == Leaf() == Leaf.default_instance()
    assert not Leaf(number=None).has_number()
    assert Leaf(number=0).has_number()
    assert Leaf(number=0) != Leaf()


def test_implicit_fields_have_no_presence():
    assert proto3.Everything(implicit_int32=0, implicit_string="") == proto3.Everything()
    assert proto3.Everything(implicit_double=-0.0) != proto3.Everything()
    assert not hasattr(proto3.Everything, "has_implicit_int32")


def test_an_unset_message_reads_as_the_default_instance_or_none():
    assert Everything().explicit_message is Leaf.default_instance()
    assert Everything().explicit_message_or_none is None
    assert Everything(explicit_message=Leaf()).explicit_message_or_none == Leaf()


@pytest.mark.parametrize("name", ["number", "misspelt"])
def test_attributes_cannot_be_assigned_or_deleted(name):
    with pytest.raises(AttributeError, match="immutable"):
        setattr(ONE, name, 2)
    with pytest.raises(AttributeError, match="immutable"):
        delattr(ONE, name)


def test_maps_cannot_be_changed_through_their_getter():
    built = Everything(map_int32_int32={1: 2})
    for message in (built, Everything.parse_from(built.to_bytes()), built.to_builder()):
        with pytest.raises(TypeError):
            message.map_int32_int32[1] = 3


@pytest.mark.parametrize("size", [4, 100_000])
def test_later_changes_to_arguments_do_not_reach_the_message(size):
    numbers, entries, data, child = [1], {1: 2}, bytearray(size), ONE.to_builder()
    array = np.zeros(size, np.float32)
    message = Everything(
        packed_int32=numbers,
        packed_float=array,
        map_int32_int32=entries,
        explicit_bytes=data,
        choice_bytes=memoryview(data).toreadonly(),
        repeated_bytes=[data],
        repeated_message=[child],
    )
    numbers[0] = entries[1] = data[0] = array[0] = 9
    child.set_number(9)
    assert (message.packed_int32, message.map_int32_int32) == ((1,), {1: 2})
    assert message.explicit_bytes == message.choice_bytes == message.repeated_bytes[0]
    assert (message.explicit_bytes[0], message.packed_float[0]) == (0, 0)
    assert message.repeated_message == (ONE,)


@pytest.mark.parametrize("size", [4, 100_000])
def test_later_changes_to_a_parsed_buffer_do_not_reach_the_message(size):
    buffer = bytearray(Leaf(data=bytes(size)).to_bytes())
    leaf = Leaf.parse_from(buffer)
    buffer[-1] = 1
    assert leaf.data == bytes(size)


def test_copy_replaces_and_none_clears():
    leaf = Leaf(number=1, text="a")
    assert leaf.copy(number=None, data=b"b") == Leaf(text="a", data=b"b")
    assert leaf.copy() == copy.copy(leaf) == copy.deepcopy(leaf) == Leaf(number=1, text="a")


@pytest.mark.skipif(not hasattr(copy, "replace"), reason="copy.replace came with Python 3.13")
def test_copy_replace():
    assert copy.replace(ONE, number=2) == TWO


def test_add_and_put_give_changed_copies():
    first = Everything(packed_int32=[1], map_int32_int32={1: 1})
    second = first.add_packed_int32(2, 3).add_all_packed_int32(iter([4])).put_map_int32_int32(1, 5)
    assert second == Everything(packed_int32=[1, 2, 3, 4], map_int32_int32={1: 5})
    assert first == Everything(packed_int32=[1], map_int32_int32={1: 1})


def test_a_float_field_is_rounded_when_it_is_set():
    rounded = float(np.float32(0.1))
    message = Everything(explicit_float=0.1, packed_float=[0.1, 1e300], map_uint32_float={1: 0.1})
    assert message.explicit_float == message.map_uint32_float[1] == rounded
    assert message.packed_float == (rounded, math.inf)
    assert Everything.Other.OtherFloat(0.1).value == rounded


def test_floats_compare_by_bits():
    assert len({Everything(explicit_double=x) for x in (math.nan, float("nan"), 0.0, -0.0)}) == 3


def test_messages_of_other_classes_are_unequal_and_do_not_merge():
    assert Leaf() != proto3.Leaf()
    assert Leaf() != Leaf.new_builder()
    with pytest.raises(TypeError):
        Leaf() + proto3.Leaf()


@pytest.mark.parametrize("count", [1, 2000])
def test_a_signalling_nan_survives_reads_and_edits_of_other_fields(count):
    payload = SIGNALLING_NAN * count
    data = record(2, 5, SIGNALLING_NAN) + record(42, 2, payload)
    message = Everything.parse_from(data)
    assert math.isnan(message.explicit_float)
    assert math.isnan(message.packed_float[0])
    edited = message.with_explicit_int32(1).to_builder().clear_explicit_int32().build()
    assert edited.to_bytes() == (Everything() + edited).to_bytes() == data
    assert edited.packed_float_view == payload


def test_a_failed_builder_call_keeps_a_signalling_nan():
    data = record(42, 2, SIGNALLING_NAN)
    builder = Everything.parse_from(data).to_builder()
    with pytest.raises(IndexError):
        builder.set_packed_float_at(5, 1.0)
    assert builder.build().to_bytes() == data


def test_numpy_values_become_python_ones():
    message = Everything(
        explicit_int32=np.int8(1),
        explicit_uint64=np.uint64(2**64 - 1),
        explicit_float=np.float16(0.5),
        explicit_double=np.array(2),
        explicit_bool=np.True_,
        explicit_string=np.str_("a"),
        explicit_bytes=np.bytes_(b"b"),
        explicit_closed=np.int64(2),
        packed_int64=np.arange(2),
        packed_double=np.arange(2, dtype=np.float32),
        packed_bool=np.array([True]),
        repeated_string=np.array(["a"]),
        map_int32_int32={np.int32(1): np.int64(2)},
    )
    assert repr(message) == repr(Everything.parse_from(message.to_bytes()))
    assert (message.explicit_uint64, message.packed_double) == (2**64 - 1, (0.0, 1.0))


def test_a_string_that_is_not_utf8_keeps_its_bytes():
    data = record(14, 2, b"a\xff") + record(76, 2, b"\xfe") + record(111, 2, b"\n\1\xfd\x12\1\xfc")
    message = Everything.parse_from(data)
    assert (message.explicit_string, message.explicit_string_bytes) == ("a\udcff", b"a\xff")
    rebuilt = Everything(
        explicit_string=message.explicit_string,
        repeated_string=message.repeated_string,
        map_string_string=message.map_string_string,
    )
    assert rebuilt.to_bytes() == data


def test_oneof_cases():
    message = Everything(choice_int32=0)
    assert message == Everything(choice=Everything.Choice.ChoiceInt32(0))
    assert message.choice_case is Everything.ChoiceCase.CHOICE_INT32
    match message.with_choice_message(ONE).choice:
        case Everything.Choice.ChoiceMessage(leaf):
            assert leaf is ONE
        case other:
            pytest.fail(repr(other))
    assert message.clear_choice().choice is None
    assert message.clear_choice().choice_case is Everything.ChoiceCase.CHOICE_NOT_SET


def test_setting_a_oneof_member_clears_the_others_and_clearing_one_does_not():
    message = Everything.parse_from(Everything(choice_int32=1).to_bytes())
    chosen = Everything(choice_bool=True)
    assert message.with_choice(Everything.Choice.ChoiceBool(True)) == chosen
    assert message.copy(choice_bool=True, choice_int32=None) == chosen
    assert message.copy(choice_bool=True, choice=None) == chosen
    assert message.clear_choice_message() == message


def test_cases_of_one_type_differ_by_member():
    other = Everything.Other
    assert len({other.OtherString("a"), other.OtherString("a"), other.OtherText("a")}) == 2


def test_enums_by_name_and_number():
    kind = TensorProto.DataType
    assert kind.from_name("FLOAT") is kind.from_value(1) is kind.FLOAT
    assert kind.FLOAT.is_recognized
    with pytest.raises(ValueError, match="no value named 'float'"):
        kind.from_name("float")


def test_an_open_enum_keeps_an_unknown_number():
    value = proto3.Everything.parse_from(record(36, 0, b"\x63")).implicit_open
    assert (type(value), value, value.is_recognized) == (proto3.Open, 99, False)
    assert copy.deepcopy(value) == 99
    assert proto3.Everything(implicit_open=value).to_bytes() == record(36, 0, b"\x63")


def test_required_fields_are_checked_when_writing_and_building():
    holder = StrictHolder(items=[Strict(id=1, name="a")], by_name={"k": Strict(id=1, leaf=ONE)})
    assert not holder.is_initialized()
    missing = r"items\[0\]\.leaf, by_name\['k'\]\.name"
    with pytest.raises(EncodeError, match=missing):
        holder.to_bytes()
    with pytest.raises(ValueError, match=missing):
        holder.to_builder().build()
    assert holder.to_builder().build_partial() == holder
    assert StrictHolder(single=Strict(id=0, name="", leaf=Leaf())).is_initialized()


def test_reflection():
    message = Everything(explicit_closed=Closed.CLOSED_TWO, map_string_message={"a": ONE})
    stock = proto2_pb2.Everything.DESCRIPTOR.fields_by_name["explicit_closed"]
    assert message.get_field("explicit_closed") is message.get_field(stock) is Closed.CLOSED_TWO
    assert message.get_field_by_number(Everything.CHILDREN_FIELD_NUMBER) == ()
    assert message.to_dict() == {"explicit_closed": 2, "map_string_message": {"a": {"number": 1}}}


def test_to_pb_and_from_pb_give_independent_messages():
    node = NodeProto(name="a")
    for pb in (node.to_pb(), node.to_pb(onnx.NodeProto)):
        back = NodeProto.from_pb(pb)
        pb.name = "b"
        assert back.name == node.name == node.to_pb().name == "a"
    assert type(node.to_pb(onnx.NodeProto)) is onnx.NodeProto


def test_repr_is_a_constructor_call():
    source = (
        "Everything(explicit_bytes=b'a', explicit_closed=Closed.CLOSED_TWO, packed_int32=[1, 2], "
        "map_string_message={'a': Leaf(number=1)}, choice_string='', child=Everything())"
    )
    assert repr(eval(source)) == source


def peak_memory(action):
    tracemalloc.start()
    try:
        return action(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.fixture(scope="module")
def large_model():
    weights = [TensorProto(raw_data=bytes(8 << 20)), TensorProto(float_data=[0.5] * 500_000)]
    graph = GraphProto(node=[NodeProto(name=f"n{i}") for i in range(5000)], initializer=weights)
    return ModelProto.parse_from(ModelProto(graph=graph).to_bytes())


def test_repr_of_a_large_model_is_short_and_copies_no_weights(large_model):
    shown, peak = peak_memory(lambda: repr(large_model))
    assert len(shown) < 3000
    assert "8,388,608 bytes" in shown
    assert peak < 1 << 20


def test_repr_converts_only_the_numbers_that_it_shows():
    tensor = TensorProto.parse_from(TensorProto(int64_data=range(500_000)).to_bytes())
    shown, peak = peak_memory(lambda: repr(tensor))
    assert shown.endswith("10, 11, ...499,988 more])")
    assert peak < 4 << 20


@pytest.mark.parametrize(
    "edit",
    [
        lambda model: model.with_graph(model.graph.with_name("g")),
        lambda model: model.update(lambda m: m.graph.initializer.foreach(lambda t: t.name.set(""))),
        lambda model: model + ModelProto(graph=GraphProto(name="g")),
        lambda model: model.to_builder().merge_graph(GraphProto(name="g")).build(),
    ],
)
def test_edits_share_weights_and_untouched_parts(large_model, edit):
    def edit_and_compare():
        edited = edit(large_model)
        assert edited != large_model
        assert edited.serialized_size > large_model.serialized_size
        return edited

    edited, peak = peak_memory(edit_and_compare)
    assert peak < 1 << 20
    assert edited.graph.node[4000] is large_model.graph.node[4000]
    old, new = (np.asarray(m.graph.initializer[0].raw_data_view) for m in (large_model, edited))
    assert np.shares_memory(old, new)


@pytest.mark.parametrize("count", [0, 3, 3000])
def test_views_are_read_only_bytes(count):
    array = np.arange(count, dtype="<f8")
    built = Everything(explicit_bytes=array.data, packed_double=array, packed_float=array)
    parsed = Everything.parse_from(built.to_bytes())
    for message in (built, parsed, parsed.with_explicit_bool(True), parsed.to_builder()):
        assert message.explicit_bytes_view == message.packed_double_view == array.tobytes()
        assert message.packed_float_view == array.astype("<f4").tobytes()
        assert message.explicit_bytes_view.readonly
        assert message.packed_float_view.readonly
    assert parsed.clear_packed_float().packed_float_view == b""


@pytest.mark.parametrize("size", [3, 100_000])
def test_releasing_a_view_leaves_the_message_whole(size):
    leaf = Leaf.parse_from(Leaf(data=bytes(size)).to_bytes())
    leaf.data_view.release()
    assert leaf.data == bytes(size)
