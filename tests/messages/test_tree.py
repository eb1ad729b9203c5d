"""`transform`, and attachments."""

import pickle

import pytest
from typed.kinds.proto2 import Everything, Leaf

from typedpb import UnknownField, attach, attachment, transform

pytestmark = pytest.mark.usefixtures("thresholds")


def holding(leaf):
    """`leaf` in every kind of place."""
    inner = Everything(
        explicit_message=leaf,
        choice_message=leaf,
        repeated_message=[Leaf(number=1)] * 300 + [leaf],
        map_string_message={"a": leaf},
    )
    return Everything(children=[inner], map_int32_everything={0: inner}, child=Everything())


def held(message):
    for inner in (message.children[0], message.map_int32_everything[0]):
        yield from (inner.explicit_message, inner.choice_message, inner.repeated_message[300])
        yield inner.map_string_message["a"]


def rename(leaf):
    return leaf.with_text("new") if leaf.text == "old" else leaf


@pytest.mark.parametrize("containing", [b"", b"old"])
def test_transform_reaches_every_place_and_shares_the_rest(containing):
    built = holding(Leaf(text="old"))
    for message in (built, Everything.parse_from(built.to_bytes())):
        changed = transform(message, Leaf, rename, containing=containing)
        assert changed == holding(Leaf(text="new"))
        assert changed.child is message.child
        assert transform(changed, Leaf, rename, containing=containing) is changed


def test_transform_goes_innermost_first():
    def number(message):
        return message.with_outdated(message.child.outdated + 1)

    assert (
        transform(Everything(child=Everything(child=Everything())), Everything, number).outdated
        == 3
    )


def test_transform_refuses_another_class():
    with pytest.raises(TypeError, match="gave NoneType for Leaf"):
        transform(holding(Leaf()), Leaf, lambda _: None)


def test_an_attachment_is_not_part_of_the_value():
    leaf = Leaf(number=1)
    attached = attach(leaf, "note")
    assert (attachment(attached), attachment(leaf)) == ("note", None)
    assert (attached, hash(attached), repr(attached)) == (leaf, hash(leaf), repr(leaf))
    assert attached.to_bytes() == leaf.to_bytes()


@pytest.mark.parametrize(
    "edit",
    [
        lambda m: m.with_outdated(1).copy(explicit_closed=2),
        lambda m: m.to_builder().add_children(Everything()).clone().build(),
        lambda m: Everything.new_builder().merge_from(m).build(),
        lambda m: Everything(outdated=1) + m + Everything.parse_from(b"\x18\x01"),
        lambda m: m.update(
            lambda e: e.children[0].repeated_message.foreach(lambda x: x.text.set(""))
        ),
        lambda m: m.update(lambda e: e.children[0].explicit_message.number.set(1)),
        lambda m: m.with_unknown_fields({900: [UnknownField(0, 1)]}).discard_unknown_fields(),
        lambda m: transform(m, Leaf, rename),
        lambda m: pickle.loads(pickle.dumps(m)),
    ],
)
def test_attachments_survive(edit):
    edited = edit(attach(holding(attach(Leaf(text="old"), "inner")), "outer"))
    assert attachment(edited) == "outer"
    assert [attachment(leaf) for leaf in held(edited)] == ["inner"] * 8


def test_an_attachment_survives_a_child_builder_and_the_later_one_wins_a_merge():
    builder = Everything(other_leaf=attach(Leaf(), "first")).to_builder()
    builder.other_leaf_builder().set_number(1)
    assert attachment(builder.build().other_leaf) == "first"
    assert attachment(builder.merge_other_leaf(attach(Leaf(), "second")).other_leaf) == "second"
