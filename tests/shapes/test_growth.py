"""Sizes stay small, however long the chain of operators that makes them."""

import gc
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from weakref import ref

import pytest

from onnx_typed._shapes.sizes import bounds, broadcast, maximum, minimum, shown, symbol, unknown
from support import calls_made

STEPS = {
    "strided convolution": lambda size, _: (size - 3) // 2 + 1,
    "slice": lambda size, _: maximum(size - 1, 0),
    "doubling": lambda size, _: size * 2,
    "squaring": lambda size, _: size * size + 1,
    "concatenation": lambda size, index: size + unknown(index),
    "broadcast": lambda size, index: broadcast(size, unknown(index)),
    "minimum": lambda size, index: minimum(size, unknown(index)),
    "division by a symbol": lambda size, _: (size + 1) // symbol("d"),
}


def chain(step, length, name):
    size = symbol(name)
    for index in range(length):
        size = step(size, index)
        bounds(size)
    return size


@pytest.mark.parametrize("kind", STEPS)
def test_work_grows_with_the_length_of_a_chain(kind):
    short, long = (calls_made(lambda n=n: chain(STEPS[kind], n, f"n{n}")) for n in (250, 1000))
    assert long < 4.5 * short


@pytest.mark.parametrize("kind", ["strided convolution", "squaring", "concatenation"])
def test_a_size_does_not_hold_the_chain_that_made_it(kind):
    gc.collect()
    before = sys.getallocatedblocks()
    size = chain(STEPS[kind], 3000, "n")
    gc.collect()
    assert shown(size) is None
    assert sys.getallocatedblocks() - before < 1000


@pytest.mark.parametrize("kind", ["strided convolution", "squaring", "concatenation"])
def test_sizes_that_grew_past_the_limit_are_unknown_but_still_equal(kind):
    size = chain(STEPS[kind], 200, "n")
    assert shown(size) is None
    assert chain(STEPS[kind], 200, "n") is size
    assert chain(STEPS[kind], 200, "m") is not size


def test_a_size_that_nothing_uses_is_freed():
    held = ref(symbol("freed") + 1)
    gc.collect()
    assert held() is None


def test_threads_make_the_same_sizes():
    def make(_):
        return [symbol("shared") * index + 1 for index in range(1, 3000)]

    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(make, range(4))
    assert all(each == first for each in others)


def test_the_text_does_not_depend_on_the_hash_seed_or_the_order_of_making():
    program = """
import random
from onnx_typed._shapes.sizes import minimum, symbol
sizes = [symbol(name) for name in random.sample("abcdef", 6)]
print(sum(minimum(size, 4) * size for size in sizes) // 3 + sum(sizes))
"""
    texts = {
        subprocess.check_output(
            [sys.executable, "-c", program], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "123"
    }
    assert len(texts) == 1
