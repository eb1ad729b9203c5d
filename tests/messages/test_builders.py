"""Builders, and their live children."""

import copy
import pickle

import pytest
from typed.kinds.proto2 import Everything, Leaf

from onnx_typed import NodeProto

ONE, TWO = Leaf(number=1), Leaf(number=2)


def test_a_builder_stays_usable_after_build():
    builder = Everything.new_builder().add_packed_int32(1).put_map_int32_int32(1, 1)
    child, item = builder.explicit_message_builder(), builder.add_repeated_message_builder()
    first, numbers, entries = builder.build(), builder.packed_int32, builder.map_int32_int32
    builder.add_packed_int32(2).put_map_int32_int32(1, 2)
    child.set_number(1)
    item.set_number(2)
    assert (numbers, entries) == ((1,), {1: 1})
    assert first == Everything(
        packed_int32=[1], map_int32_int32={1: 1}, explicit_message=Leaf(), repeated_message=[Leaf()]
    )
    assert builder.build() == Everything(
        packed_int32=[1, 2], map_int32_int32={1: 2}, explicit_message=ONE, repeated_message=[TWO]
    )


def test_list_operations():
    builder = Everything(packed_int32=[1, 2]).to_builder()
    builder.insert_packed_int32(0, 0).insert_packed_int32(3, 3).insert_packed_int32(-1, 9)
    builder.set_packed_int32_at(-1, 4).remove_packed_int32(1)
    assert (builder.packed_int32, builder.packed_int32_count) == ((0, 2, 9, 4), 4)


def test_map_operations():
    builder = Everything.new_builder().put_all_map_int32_int32({1: 1, 2: 2})
    builder.put_map_int32_int32(2, 3).remove_map_int32_int32(1).remove_map_int32_int32(7)
    assert (builder.map_int32_int32, builder.map_int32_int32_count) == ({2: 3}, 1)


def test_setters_take_a_snapshot_of_a_builder():
    leaf = ONE.to_builder()
    builder = Everything.new_builder().set_explicit_message(leaf).add_repeated_message(leaf)
    builder.put_map_string_message("a", leaf).merge_choice_message(leaf)
    leaf.set_number(2)
    assert builder.build() == Everything(
        explicit_message=ONE,
        repeated_message=[ONE],
        map_string_message={"a": ONE},
        choice_message=ONE,
    )


def test_a_builder_can_be_given_to_itself():
    builder = Everything.new_builder().add_packed_int32(1)
    once = builder.build()
    builder.set_child(builder).merge_from(builder)
    assert builder.build() == Everything(packed_int32=[1, 1], child=once + once)


def test_a_child_is_live_at_any_depth_and_through_merges():
    builder = Everything.new_builder()
    leaf = builder.child_builder().add_children_builder().choice_message_builder()
    assert builder.child_builder() is builder.child_builder()
    builder.merge_from(Everything(child=Everything(explicit_int32=1)))
    builder.merge_child(Everything(children=[Everything()]))
    leaf.set_number(1)
    children = [Everything(choice_message=ONE), Everything()]
    assert builder.child == Everything(explicit_int32=1, children=children)


@pytest.mark.parametrize(
    "detach",
    [
        lambda b: b.set_choice_message(TWO),
        lambda b: b.clear_choice_message(),
        lambda b: b.clear_choice(),
        lambda b: b.set_choice_int32(1),
        lambda b: b.choice_everything_builder(),
        lambda b: b.merge_from(Everything(choice_int32=1)),
        lambda b: b.clear(),
    ],
)
def test_a_detached_child_no_longer_reaches_its_parent(detach):
    builder = Everything.new_builder()
    child = builder.choice_message_builder()
    assert builder.choice == Everything.Choice.ChoiceMessage(Leaf())
    detach(builder)
    before = builder.build()
    assert child.set_number(1).build() == ONE
    assert builder.build() == before != Everything(choice_message=Leaf())


def test_a_child_follows_its_item_as_the_list_changes():
    builder = Everything(repeated_message=[Leaf(), Leaf()]).to_builder()
    removed, kept = builder.repeated_message_builder(0), builder.repeated_message_builder(-1)
    builder.remove_repeated_message(0).insert_repeated_message(0, TWO).add_repeated_message(TWO)
    removed.set_number(9)
    kept.set_number(1)
    assert builder.repeated_message == (TWO, ONE, TWO)


@pytest.mark.parametrize(
    "clone",
    [lambda b: b.clone(), copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))],
)
def test_a_clone_is_independent(clone):
    builder = Everything.new_builder()
    child = builder.explicit_message_builder().set_number(1)
    other = clone(builder).set_explicit_int32(1)
    child.set_number(2)
    assert other.build() == Everything(explicit_message=ONE, explicit_int32=1)
    assert builder.build() == Everything(explicit_message=TWO)


def test_fields_of_a_builder_cannot_be_assigned():
    with pytest.raises(AttributeError):
        Leaf.new_builder().number = 1


def test_or_builder_covers_both():
    assert isinstance(ONE, Leaf.OrBuilder)
    assert isinstance(Leaf.new_builder(ONE), Leaf.OrBuilder)
    assert not isinstance(Everything(), Leaf.OrBuilder)


def test_repr():
    assert repr(ONE.to_builder()) == "Leaf(number=1).to_builder()"


def test_a_builder_has_its_message_s_field_numbers():
    assert NodeProto.Builder.OP_TYPE_FIELD_NUMBER == 4
