"""The algebra of sizes, against Python's integers."""

import itertools
import operator
import pickle
import random

import pytest

from onnx_typed._shapes.expressions import parse
from onnx_typed._shapes.sizes import (
    at_most,
    bounds,
    broadcast,
    differ,
    exact_quotient,
    maximum,
    minimum,
    shown,
    substitute,
    symbol,
    symbols_in,
    unknown,
)

NAMES = frozenset("abc")
a, b, c = map(symbol, "abc")
POINTS = [
    dict(zip("abc", each, strict=True))
    for each in itertools.product([0, 1, 2, 3, 7, 30], [0, 1, 2, 5], [0, 1, 4])
]
SAME_FOR_BOTH = [operator.add, operator.sub, operator.mul, operator.floordiv, operator.mod]
OPERATIONS = [*zip(SAME_FOR_BOTH, SAME_FOR_BOTH, strict=True), (minimum, min), (maximum, max)]


def random_size(rng, depth):
    """A size, and its value at each point: None where it divides by 0."""
    if depth == 0 or rng.random() < 0.15:
        if rng.random() < 0.45:
            number = rng.choice([-3, -1, 0, 1, 1, 2, 2, 3, 4, 6])
            return number, [number] * len(POINTS)
        name = rng.choice("aaabbc")
        return symbol(name), [point[name] for point in POINTS]
    ours, pythons = rng.choice(OPERATIONS)
    (left, lefts), (right, rights) = random_size(rng, depth - 1), random_size(rng, depth - 1)
    divides = ours in (operator.floordiv, operator.mod)
    if divides and right == 0:
        return left, lefts
    return ours(left, right), [
        None if x is None or y is None or (divides and y == 0) else pythons(x, y)
        for x, y in zip(lefts, rights, strict=True)
    ]


def evaluated(size):
    code = compile(str(shown(size)), "size", "eval")
    return lambda point: eval(code, {}, point)


@pytest.mark.parametrize("seed", range(4))
def test_a_size_has_the_value_and_the_bounds_of_its_arithmetic(seed):
    rng = random.Random(seed)
    named = 0
    for _ in range(400):
        size, values = random_size(rng, 4)
        defined = [pair for pair in zip(POINTS, values, strict=True) if pair[1] is not None]
        low, high = bounds(size)
        assert all(low <= value <= high for _, value in defined), size
        if shown(size) is not None:
            named += 1
            at = evaluated(size)
            assert all(at(point) == value for point, value in defined), size
            assert all(substitute(size, point) == value for point, value in defined[::17]), size
    assert named > 350


@pytest.mark.parametrize("seed", range(4))
def test_what_is_certain_of_two_sizes_is_true(seed):
    rng = random.Random(seed)
    for _ in range(400):
        (left, lefts), (right, rights) = random_size(rng, 2), random_size(rng, 3)
        rows = [row for row in zip(lefts, rights, POINTS, strict=True) if None not in row]
        assert not at_most(left, right) or all(x <= y for x, y, _ in rows)
        assert not differ(left, right) or all(x != y for x, y, _ in rows)
        fitting = [(x, y, at) for x, y, at in rows if min(x, y) >= 0 and (x == y or 1 in (x, y))]
        size = broadcast(left, right)
        if size is None:
            assert not fitting
        elif shown(size) is not None:
            at = evaluated(size)
            assert all(at(point) == (y if x == 1 else x) for x, y, point in fitting)


@pytest.mark.parametrize("seed", range(4))
def test_the_text_of_a_size_reads_back_as_that_size(seed):
    rng = random.Random(seed)
    for _ in range(400):
        size, _ = random_size(rng, 4)
        if isinstance(text := shown(size), str):
            assert parse(text, NAMES) is size


@pytest.mark.parametrize(
    ("size", "text"),
    [
        ((a - 1) // 2 + 1, "(a + 1)//2"),
        ((((a + 1) // 2 + 1) // 2 + 1) // 2, "(a + 7)//8"),
        ((4 * a + 2) // 8, "a//2"),
        (a // 2 * 2, "2*(a//2)"),
        (b * a + 1 - c, "a*b - c + 1"),
        (5 - a, "5 - a"),
        ((a * b + a * c) // (b + c), "a"),
        (6 * a * b // (4 * b * c), "3*a//(2*c)"),
        (minimum(a, 512), "min(512, a)"),
        (minimum(minimum(a, 512), 256), "min(256, a)"),
        (maximum(a, 1), "max(1, a)"),
        (maximum(maximum(a - 1, 0) - 1, 0), "max(0, a - 2)"),
        (maximum(a - 1, 0) + minimum(a, 1), "a"),
        (minimum(a // 2, a), "a//2"),
        (minimum(a % 4, 3) - a % 4, 0),
        (minimum(a + b, b), "b"),
        (exact_quotient([a, b, 2, 3], [a, b]), 6),
        (broadcast(minimum(a, 512), a), "a"),
        (broadcast(a * b, a), "a*b"),
        (broadcast(a, 2 * b), "2*b"),
        (broadcast(a, 4), 4),
        (unknown(1) + a, None),
        (unknown(1) + a - unknown(1), "a"),
    ],
)
def test_normal_forms(size, text):
    assert shown(size) == text


def test_unrelated_sizes_broadcast_to_an_unknown_that_absorbs_both():
    both = broadcast(a, b)
    assert shown(both) is None
    assert broadcast(b, a) is broadcast(both, a) is broadcast(b, both) is both
    assert broadcast(both, c) is broadcast(a, broadcast(c, b)) is not both


def test_substitution():
    size = (a + 1) // 2 * b
    assert symbols_in(size) == {"a", "b"}
    assert substitute(size, {"a": 2 * c, "b": a}) is a * c
    assert substitute(size, {"a": None}) is None
    assert substitute(a // b, {"b": 0}) is None


def test_a_pickled_size_is_the_same_size():
    size = minimum(a // 2, unknown("key")) * b
    assert pickle.loads(pickle.dumps(size)) is size
