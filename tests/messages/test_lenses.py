"""Each lens operation, and the lens laws."""

import pytest
from typed.kinds.proto2 import Everything, Leaf

from random_messages import SYNTAXES, Chance, is_map, item_field, our_side

ONE, TWO = Leaf(number=1), Leaf(number=2)
FIELDS = {
    "explicit_int32": 1,
    "packed_int32": [1, 2],
    "repeated_message": [ONE, TWO],
    "map_string_message": {"a": ONE},
    "map_int32_int32": {1: 1},
    "choice_int32": 5,
}


@pytest.fixture(params=["built", "parsed"])
def start(request, thresholds):
    message = Everything(**FIELDS)
    return message if request.param == "built" else Everything.parse_from(message.to_bytes())


@pytest.mark.parametrize(
    ("mutation", "changes"),
    [
        (lambda m: m.explicit_int32.set(2), {"explicit_int32": 2}),
        (lambda m: m.explicit_int32.modify(lambda n: n + 2), {"explicit_int32": 3}),
        (lambda m: m.default_sint32.modify(abs), {"default_sint32": 32}),
        (lambda m: m.explicit_int32.set_if_defined(0), {"explicit_int32": 0}),
        (lambda m: m.child.explicit_int32.set_if_defined(None), {}),
        (lambda m: m.explicit_int32.clear(), {"explicit_int32": None}),
        (lambda m: m.explicit_message.set(ONE.to_builder()), {"explicit_message": ONE}),
        (lambda m: m.child.other_leaf.number.set(1), {"child": Everything(other_leaf=ONE)}),
        (lambda m: m.child.other_leaf.clear(), {"child": Everything()}),
        (lambda m: m.choice_message.number.set(1), {"choice_message": ONE}),
        (lambda m: m.choice.set(Everything.Choice.ChoiceBool(True)), {"choice_bool": True}),
        (lambda m: m.choice.modify(lambda c: type(c)(c.value + 1)), {"choice_int32": 6}),
        (lambda m: m.choice.modify(lambda _: None), {"choice": None}),
        (lambda m: m.choice.clear(), {"choice": None}),
        (
            lambda m: m.other_leaf.update(lambda x: x.number.set(1), lambda x: x.text.set("a")),
            {"other_leaf": ONE.with_text("a")},
        ),
        (lambda m: m.packed_int32[-1].set(0), {"packed_int32": [1, 0]}),
        (lambda m: m.packed_int32[0].clear(), {"packed_int32": [2]}),
        (lambda m: m.packed_int32.append(3), {"packed_int32": [1, 2, 3]}),
        (lambda m: m.packed_int32.extend(iter([3, 4])), {"packed_int32": [1, 2, 3, 4]}),
        (lambda m: m.packed_int32.modify(reversed), {"packed_int32": [2, 1]}),
        (
            lambda m: m.packed_int32.foreach(lambda n: n.modify(int.__neg__)),
            {"packed_int32": [-1, -2]},
        ),
        (lambda m: m.repeated_string.append("ab"), {"repeated_string": ["ab"]}),
        (lambda m: m.repeated_message[0].number.set(2), {"repeated_message": [TWO, TWO]}),
        (
            lambda m: m.repeated_message.foreach(lambda x: x.set(ONE)),
            {"repeated_message": [ONE] * 2},
        ),
        (lambda m: m.repeated_message.foreach(lambda x: x.clear()), {"repeated_message": None}),
        (lambda m: m.map_string_message["a"].number.set(2), {"map_string_message": {"a": TWO}}),
        (lambda m: m.map_int32_int32[0].modify(lambda n: n + 7), {"map_int32_int32": {0: 7, 1: 1}}),
        (lambda m: m.map_int32_int32[1].clear(), {"map_int32_int32": None}),
        (lambda m: m.map_int32_int32[9].clear(), {}),
        (lambda m: m.modify(lambda e: e.with_explicit_int32(2)), {"explicit_int32": 2}),
    ],
)
def test_operation(start, mutation, changes):
    assert start.update(mutation) == start.copy(**changes)
    assert start == Everything(**FIELDS)


def test_mutations_apply_left_to_right():
    leaf = Leaf().update(lambda m: m.text.set("a"), lambda m: m.text.modify(lambda t: t + "b"))
    assert leaf.text == "ab"
    assert leaf.update() is leaf


@pytest.mark.parametrize(
    ("mutation", "error"),
    [
        (lambda m: m.packed_int32[2].set(0), IndexError),
        (lambda m: m.packed_int32["a"].set(0), TypeError),
        (lambda m: m.packed_int32.append("a"), TypeError),
        (lambda m: m.repeated_string.extend("ab"), TypeError),
        (lambda m: m.map_int32_int32["a"].set(0), TypeError),
        (
            lambda m: m.packed_int32.foreach(lambda n: n.modify(lambda i: 1 // (2 - i))),
            ArithmeticError,
        ),
        (lambda m: m.child.update(lambda c: c.outdated.set(1), lambda c: c.typo), AttributeError),
        (lambda m: m.child.update(lambda _: m.outdated.set(1)), ValueError),
        (lambda m: list(m.packed_int32), TypeError),
        (lambda m: m.explicit_int32, TypeError),
        (lambda m: m.set(ONE), TypeError),
    ],
)
def test_the_original_is_unchanged_when_a_mutation_raises(start, mutation, error):
    with pytest.raises(error):
        start.update(lambda m: m.repeated_message[0].number.set(7), mutation)
    assert start.repeated_message == (ONE, TWO)
    assert start.to_bytes() == Everything(**FIELDS).to_bytes()


def test_an_update_shares_what_is_off_its_path():
    start = Everything(children=[Everything(outdated=i) for i in range(1000)], other_leaf=ONE)
    updated = start.update(lambda m: m.children[500].outdated.set(0))
    assert [i for i in range(1000) if updated.children[i] is not start.children[i]] == [500]
    assert updated.other_leaf is ONE


def random_place(chance, stock):
    """A path, a function that makes values for its end, and whether all of it is set."""
    path, exists = [], True
    while True:
        field = chance.choice(chance.fields(stock.DESCRIPTOR))
        if field.has_presence:
            exists &= stock.HasField(field.name)
        stock = getattr(stock, field.name)
        path.append((getattr, field.name))
        if field.is_repeated:
            if not stock or chance.random() < 0.3:
                return path, lambda field=field: chance.value(field, 1), exists
            key = chance.choice(sorted(stock) if is_map(field) else range(len(stock)))
            path.append((lambda items, key: items[key], key))
            stock, field = stock[key], item_field(field)
        if not field.message_type or chance.random() < 0.3:
            return path, lambda field=field: chance.item(field, 1), exists


def check_laws(chance):
    start, stock = chance.message(chance.root)
    before = start.to_bytes()
    path, make, exists = random_place(chance, stock)
    first, second = our_side(make()), our_side(make())

    def at(root):
        for step, key in path:
            root = step(root, key)
        return root

    def put(message, value):
        return message.update(lambda m: at(m).set(value))

    changed = put(start, first)
    # Compared once stored, since a float is rounded and a NaN is unequal to itself.
    assert put(changed, at(changed)) == changed, "get after set"
    assert put(changed, second) == put(start, second), "set twice"
    assert start.update(lambda m: at(m).modify(lambda _: first)) == changed, "modify"
    assert start.update(lambda m: at(m).modify(lambda old: old)) == put(start, at(start))
    if exists:
        assert put(start, at(start)) == put(changed, at(start)) == start, "set what was got"
    if not isinstance(first, float | list | dict):
        assert at(changed) == first, "get after set"
    assert start.to_bytes() == before


@pytest.mark.usefixtures("thresholds")
@pytest.mark.parametrize("syntax", SYNTAXES)
def test_lens_laws(syntax, seeds):
    for seed in seeds(60):
        check_laws(Chance(seed, syntax, noisy=True))
