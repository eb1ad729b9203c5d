"""Sizes stay small, however long the chain of operators that makes them."""

import gc
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from weakref import ref

import numpy as np
import pytest

from onnx_typed import Const, Graph, Input, ModelProto, op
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


def convolutions(count):
    value, weights = Input("x", np.float32, [1, 1, f"h{count}"]), Const(np.ones((1, 1, 3), "f"))
    for _ in range(count):
        value = op.Conv(value, weights, strides=[2], pads=[1, 1])
    return value


def test_a_stack_of_strided_convolutions_takes_linear_work():
    assert convolutions(40).dims == (1, 1, f"(h40 + {2**40 - 1})//{2**40}")
    short, long = (calls_made(lambda n=n: convolutions(n).dims) for n in (250, 1000))
    assert long < 4.5 * short


@pytest.mark.slow
def test_a_very_deep_chain_has_its_shape():
    value, pads = Input("x", np.float32, ["n"]), Const(np.array([0, 1]))
    for _ in range(100_000):
        value = op.Pad(value, pads)
    model = ModelProto.parse_from(Graph.build({"y": value}).model.to_bytes())
    assert Graph(model)[model.graph.node[-2].output[0]].dims == ("n + 99999",)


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
