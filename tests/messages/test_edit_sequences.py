"""Random sequences of edits, made to our messages and to plain upb ones in step."""

import copy
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from typing import Any, NamedTuple

import pytest

from random_messages import (
    SYNTAXES,
    Chance,
    Twins,
    assert_reads_like,
    is_map,
    item_field,
    our_side,
    stock_add,
    stock_bytes,
    stock_set,
)

STEPS = 12

pytestmark = [pytest.mark.parametrize("syntax", SYNTAXES), pytest.mark.usefixtures("thresholds")]


class Edit(NamedTuple):
    path: list
    """The name of each message field on the way, with an index or None."""
    verb: str
    field: Any
    key: Any
    value: Any


def edit_stock(chance, pb, earlier):
    """Make a random edit to `pb`, and describe it."""
    path = []
    while True:
        field = chance.choice(chance.fields(pb.DESCRIPTOR))
        held = getattr(pb, field.name)
        can_enter = field.message_type and not is_map(field) and (not field.is_repeated or held)
        if not can_enter or chance.random() < 0.5:
            break
        index = chance.randrange(-len(held), len(held)) if field.is_repeated else None
        path.append((field.name, index))
        pb = held if index is None else held[index]
        pb.SetInParent()

    if is_map(field):
        verbs = ["set", "clear", "put", "put", "remove"]
    elif field.is_repeated:
        verbs = ["set", "clear", "add", "add"] + ["set_at", "insert", "remove"] * bool(held)
    else:
        verbs = ["set", "set", "clear"] + ["merge"] * bool(field.message_type)
    verb, key = chance.choice(verbs), None
    if verb in ("set", "add") and field.is_repeated:
        value = chance.value(field, 1)
    elif item_field(field).message_type is chance.root and chance.random() < 0.3:
        value = chance.choice(earlier)
    else:
        value = chance.item(item_field(field), 1)
    if verb in ("put", "remove", "set_at", "insert"):
        is_key = is_map(field)
        key = chance.key(field) if is_key else chance.randrange(len(held))

    if verb == "set":
        stock_set(pb, field, value)
    # upb clears a whole oneof when told to clear an unset member that has been read.
    elif verb == "clear" and (not field.containing_oneof or pb.HasField(field.name)):
        pb.ClearField(field.name)
    elif verb in ("add", "put"):
        stock_add(pb, field, value if verb == "add" else {key: value})
    elif verb == "merge":
        held.SetInParent()
        held.MergeFrom(value.stock)
    if verb in ("remove", "set_at") and (not is_map(field) or key in held):
        del held[key]
    if verb in ("insert", "set_at"):
        held.insert(key, value.stock if field.message_type else value)
    return Edit(path, verb, field, key, our_side(value))


def new_value(edit, old):
    """The whole field after the edit, for the ways that have no word for it."""
    _, verb, field, key, value = edit
    if verb in ("set", "clear"):
        return value if verb == "set" else None
    if is_map(field):
        return {**old, key: value} if verb == "put" else {k: old[k] for k in old if k != key}
    if verb in ("add", "merge"):
        return old + (tuple(value) if verb == "add" else value)
    return old[:key] + (value,) * (verb != "remove") + old[key + (verb != "insert") :]


def with_methods(message, edit, use_copy=False):
    path, verb, field, key, value = edit
    if path:
        name, index = path[0]
        old = getattr(message, name)
        new = with_methods(old if index is None else old[index], edit._replace(path=path[1:]))
        if index is not None:
            new = [new if i == index % len(old) else item for i, item in enumerate(old)]
    else:
        name = field.name
        if verb in ("clear", "add", "put") and not use_copy:
            method = getattr(message, f"{'add_all' if verb == 'add' else verb}_{name}")
            return method(*{"clear": (), "add": (value,), "put": (key, value)}[verb])
        new = new_value(edit, getattr(message, name))
    return message.copy(**{name: new}) if use_copy else getattr(message, f"with_{name}")(new)


def with_copy(message, edit):
    return with_methods(message, edit, use_copy=True)


def with_lens(message, edit):
    path, verb, field, key, value = edit

    def mutation(lens):
        for name, index in path:
            lens = getattr(lens, name) if index is None else getattr(lens, name)[index]
        lens = getattr(lens, field.name)
        if verb in ("insert", "merge"):
            return lens.modify(lambda old: new_value(edit, old))
        if verb == "add":
            return lens.extend(value)
        lens = lens if key is None else lens[key]
        return lens.clear() if verb in ("clear", "remove") else lens.set(value)

    return message.update(mutation)


def edit_builder(builder, edit):
    path, verb, field, key, value = edit
    for name, index in path:
        builder = getattr(builder, f"{name}_builder")(*(() if index is None else (index,)))
    name = field.name
    if verb == "set" and field.is_repeated:
        getattr(builder, f"clear_{name}")()
        verb = "put_all" if is_map(field) else "add"
    method = {"add": f"add_all_{name}", "set_at": f"set_{name}_at"}.get(verb, f"{verb}_{name}")
    arguments = [key] * (key is not None) + [value] * (verb not in ("clear", "remove"))
    getattr(builder, method)(*arguments)


def next_values(chance, history):
    """Derive one or more values from an earlier one."""
    ours, stock = chance.choice(history[-3:])
    stock = copy.deepcopy(stock)
    small = [twins for twins in history if twins.stock.ByteSize() < 20_000]
    small = small or [chance.message(chance.root, 0)]
    action = chance.choice(["edit"] * 5 + ["builder"] * 2 + ["merge", "merge", "trip", "discard"])
    if action == "edit":
        way = chance.choice([with_methods, with_copy, with_lens, with_lens])
        yield Twins(way(ours, edit_stock(chance, stock, small)), stock)
    elif action == "builder":
        builder = ours.to_builder()
        for _ in range(chance.randint(1, 6)):
            if chance.random() < 0.2:
                other = chance.choice(small)
                builder.merge_from(chance.choice([other.ours, stock_bytes(other.stock)]))
                stock.MergeFrom(other.stock)
            else:
                edit_builder(builder, edit_stock(chance, stock, small))
            if chance.random() < 0.1:
                assert_reads_like(builder, stock)
            if chance.random() < 0.2:
                yield Twins(builder.build(), copy.deepcopy(stock))
        yield Twins(builder.build(), stock)
    elif action == "merge":
        other = chance.choice([chance.choice(small), chance.message(chance.root, 1)])
        stock.MergeFrom(other.stock)
        yield Twins(ours + other.ours, stock)
    elif action == "trip":
        trips = [pickle.loads(pickle.dumps(ours)), ours.parse_from(stock_bytes(stock))]
        yield Twins(chance.choice(trips), stock)
    else:
        stock.DiscardUnknownFields()
        yield Twins(ours.discard_unknown_fields(), stock)


def test_edits_agree_with_upb_and_change_no_earlier_value(syntax, seeds):
    for seed in seeds(20):
        chance = Chance(seed, syntax, noisy=True)
        history = [chance.message(chance.root)]
        for _ in range(STEPS):
            for ours, stock in next_values(chance, history):
                history.append(Twins(ours, stock))
                # Reading fills caches, so most values are edited further before they are read.
                if chance.random() < 0.3:
                    assert ours.to_bytes() == stock_bytes(stock)
                if chance.random() < 0.1:
                    assert_reads_like(ours, stock)

        for ours, stock in history:
            assert ours.to_bytes() == stock_bytes(stock)
            parsed = ours.parse_from(stock_bytes(stock))
            assert ours == parsed
            assert hash(ours) == hash(parsed)
            other = chance.choice(history)
            assert (ours == other.ours) == (stock == other.stock)
        for ours, stock in (history[0], history[-1]):
            assert_reads_like(ours, stock)
            assert_reads_like(ours.parse_from(stock_bytes(stock)), stock)


def siblings(seed, syntax, count):
    chance = Chance(seed, syntax, noisy=seed % 2)
    stock = chance.message(chance.root, -1).stock
    stock.children.extend(chance.message(chance.root, 1).stock for _ in range(count))
    return chance.message(chance.root, -1).ours.parse_from(stock_bytes(stock)), stock


def test_many_siblings_read_as_they_do_in_upb(syntax, seeds):
    for seed in seeds(10):
        assert_reads_like(*siblings(seed, syntax, 12))


def test_threads_read_one_shared_message(syntax, seeds):
    barrier = Barrier(4)

    def read(ours, data, cls):
        stock = cls.FromString(data)
        barrier.wait(60)
        assert_reads_like(ours, stock)
        return hash(ours), ours.to_bytes()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            for seed in seeds(2):
                ours, stock = siblings(seed, syntax, 10)
                data = stock_bytes(stock)
                results = [pool.submit(read, ours, data, type(stock)) for _ in range(4)]
                assert {result.result() for result in results} == {(hash(ours), data)}
    finally:
        sys.setswitchinterval(interval)
