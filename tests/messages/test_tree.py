"""`transform` and `find`."""

import pytest
from typed.kinds.proto2 import Everything, Leaf

from typedpb import find, transform
from typedpb.extending import transform_containing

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
        changed = transform_containing(message, Leaf, rename, containing)
        assert changed == holding(Leaf(text="new"))
        assert changed.child is message.child
        assert transform_containing(changed, Leaf, rename, containing) is changed


def test_find_reaches_every_place():
    built = holding(Leaf(text="old"))
    for message in (built, Everything.parse_from(built.to_bytes())):
        assert [leaf.text for leaf in find(message, Leaf) if not leaf.number] == ["old"] * 8
        assert next(find(message, Everything)) is message


def test_find_gives_a_field_that_is_set_to_the_default_instance():
    message = Everything().with_explicit_message(Leaf.default_instance())
    assert list(find(message, Leaf)) == [Leaf()]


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
