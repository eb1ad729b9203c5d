"""Seeded graphs, made to tempt each pass, give the same results wherever the original runs."""

import random
from contextlib import suppress
from itertools import product

import numpy as np
import pytest

from onnx_typed import Const, Graph, Input, op
from simplifying import assert_same, floats, kinds, session, simplified

END = 2**63 - 1
NUMBERS = [0.0, -0.0, 1.0, -1.0, 2.0, np.nan, np.inf]
TYPES = [bool, np.int8, np.uint8, np.int32, np.int64, np.float16, np.float32, np.float64]


class Maker:
    """Each of its steps makes a value from an earlier one."""

    steps = ()

    def __init__(self, seed, x):
        self.random, self.x, self.pool = random.Random(seed), x, [x]
        self.pick = self.random.choice

    def chance(self, probability):
        return self.random.random() < probability

    def grow(self, count):
        for _ in range(count):
            value = self.pool[-1] if self.chance(0.7) else self.pick(self.pool)
            # The call refuses what can never run.
            with suppress(ValueError):
                made = self.pick(self.steps)(self, value)
                if made.dims and len(made.dims) < 6:
                    self.pool.append(made)
        return self.pool[-1]

    def graph(self):
        values = [self.grow(self.random.randint(3, 12)), *self.random.choices(self.pool, k=2)]
        outputs = {f"y{at}": each for at, each in enumerate(values[: self.random.randint(1, 3)])}
        with suppress(ValueError):
            return Graph.build(outputs, inputs=[self.x], opset=self.pick([9, 11, 13, 15, 18]))
        return Graph.build(outputs, inputs=[self.x])


class Shapes(Maker):
    """All that must keep every bit."""

    def axis(self, value, more=0):
        rank = len(value.dims) + more
        return self.random.randrange(-rank, rank)

    def size(self, value, axis):
        return op.Unsqueeze(op.Gather(op.Shape(value), axis), [0])

    def any_size(self):
        value = self.pick(self.pool)
        return self.size(value, self.axis(value))

    def reshape(self, value):
        sizes = [self.size(value, axis) for axis in range(len(value.dims))]
        at = self.random.randrange(len(sizes))
        match self.random.randrange(6):
            case 0 if at:
                sizes[at - 1 : at + 1] = [sizes[at - 1] * sizes[at]]
            case 1:
                sizes[at : at + 1] = [op.Div(sizes[at], 2), [2]]
            case 2:
                sizes.insert(at, [1])
            case 3:
                self.random.shuffle(sizes)
            case 4:
                sizes[at] = self.any_size()
        specials = [each for each in (-1, 0) if self.chance(0.3)]
        for special in specials:
            sizes[self.random.randrange(len(sizes))] = [special]
        sizes = [Const(each) if isinstance(each, list) else each for each in sizes]
        # With `allowzero`, ONNX forbids -1 beside a 0.
        allowzero = -1 not in specials and self.chance(0.4)
        return op.Reshape(value, op.Concat(*sizes, axis=0), allowzero=allowzero)

    def change_rank(self, value):
        ones = [axis for axis, size in enumerate(value.dims) if size == 1]
        if ones and self.chance(0.6):
            return op.Squeeze(value, [self.pick(ones)])
        if self.chance(0.2):
            return op.Flatten(value, axis=self.axis(value))
        return op.Unsqueeze(value, [self.axis(value, 1)])

    def transpose(self, value):
        order = self.random.sample(range(len(value.dims)), len(value.dims))
        return op.Transpose(value, perm=order if self.chance(0.7) else None)

    def slice(self, value):
        axis = self.axis(value)
        for _ in range(self.pick([1, 2])):
            start, end = self.pick([0, 0, 1, 2, -1, -9]), self.pick([END, END, 1, 4, -1, -END])
            ends = self.any_size() if self.chance(0.2) else [end]
            # Backwards to END, onnxruntime gives other sizes than it plans for.
            step = self.pick([1, 1, 1, 2] if end == END else [1, 1, 2, -1])
            value = op.Slice(value, [start], ends, [axis], [step])
        return value

    def expand(self, value):
        sizes = [
            self.size(value, axis) if self.chance(0.8) else self.pick([self.any_size(), Const([1])])
            for axis in range(self.pick([0, 0, 1]), len(value.dims))
        ]
        return op.Expand(value, op.Concat(Const([self.pick([1, 2])]), *sizes, axis=0))

    def cast(self, value):
        # A float that an integer cannot hold has no defined result.
        value = op.Where(op.Less(op.Abs(value), 40), op.Abs(value) * 3, 1)
        for _ in range(self.random.randint(1, 3)):
            value = op.Cast(value, to=self.pick(TYPES))
        return op.Cast(value, to=np.float32)

    def arithmetic(self, value):
        constant = np.full([1] * self.pick([0, 0, 1, 4]), self.pick(NUMBERS), np.float32)
        other = self.pick([constant, constant, op.Neg(constant), self.pick(self.pool)])
        operands = [value, other] if self.chance(0.7) else [other, value]
        return self.pick([op.Add, op.Sub, op.Mul, op.Div])(*operands)

    def with_sizes(self, value):
        operator = self.pick([op.Add, op.Sub, op.Mul, op.Min, op.Max])
        return value + op.Cast(operator(self.any_size(), self.any_size()), to=np.float32)

    def copy(self, value):
        pads = [self.pick([0, 0, 0, 0, 1]) for _ in value.dims * 2]
        twin = value.copy() if hasattr(value, "copy") else value
        both = op.Concat(value, twin, axis=self.axis(value))
        return self.pick([op.Identity(value), op.Dropout(value), op.Pad(value, pads), both])

    def select(self, value):
        return op.Cast(op.NonZero(op.Greater(value, 0)), to=np.float32)

    def branch(self, value):
        def body():
            outer = self.pool
            self.pool = [*outer, value]
            result = self.grow(3)
            self.pool = outer
            return [op.Reshape(result, [-1])]

        test = self.pick([op.Equal, op.Greater, op.Less])(self.any_size(), self.pick([0, 1, 6]))
        return op.If(test, then_branch=body, else_branch=body)

    def loop(self, value):
        def body(step, keep, state):
            last = op.Cast(op.Shape(state), to=np.float32)
            return [keep, op.Concat(state, op.Reshape(self.arithmetic(value), [-1]), last, axis=0)]

        return op.Reshape(op.Loop(2, None, op.Reshape(value, [-1]), body=body), [-1])

    steps = (
        *[reshape, change_rank] * 3,
        *[transpose, slice, arithmetic, copy] * 2,
        *[expand, cast, with_sizes, select, branch, loop],
    )

    @classmethod
    def case(cls, seed):
        maker = cls(seed, Input("x", np.float32, ["a", "b", 6]))
        arrays = [floats(a, b, 6, seed=seed) for a, b in product([0, 1, 2], [0, 1, 2, 6])]
        special = np.array([[NUMBERS[:6], NUMBERS[1:]]], np.float32)
        return maker.graph(), [*arrays, special], 0.0


class Layers(Maker):
    """All that may round."""

    def weights(self, *shape):
        return floats(*shape, seed=self.random.randrange(3))

    def layer(self, value):
        bias = self.weights(4) if self.chance(0.5) else None
        if len(value.dims) == 2:
            alpha, beta = self.pick([1.0, 0.5]), self.pick([1.0, 3.0, 0.0])
            bias = self.pick([bias, self.weights(4, 1), self.weights()])
            flags = {"transB": self.chance(0.5), "alpha": alpha, "beta": beta}
            return op.Gemm(value, self.weights(4, 4), bias, **flags)
        group, kernel = self.pick([1, 2, 4]), self.pick([1, 3])
        padding = self.pick([{}, {"pads": [1, 0, 1, 2]}, {"auto_pad": "SAME_UPPER"}])
        weights = self.weights(4, 4 // group, kernel, kernel)
        return self.pick([op.Conv, op.ConvTranspose])(value, weights, bias, group=group, **padding)

    def arithmetic(self, value):
        shape = self.pick([(), (1,), (4,), (4, 1), (4, 1, 1), (1, 4, 1, 1)])[: len(value.dims)]
        other = Const(np.abs(self.weights(*shape)) * self.pick([1, -1]) + np.float32(0.01))
        return self.pick(
            [
                value * other,
                other * value,
                value + other,
                value - other,
                other - value,
                value / other,
            ]
        )

    def normalize(self, value):
        scale, bias, mean, spread = (self.weights(4) for _ in range(4))
        return op.BatchNormalization(value, scale, bias, mean, spread**2, epsilon=0.1)

    def pad(self, value):
        if len(value.dims) == 2:
            return op.Relu(value)
        pads = [0, 0, self.pick([0, 1]), 1, 0, 0, self.pick([0, 2, -1]), 0]
        return self.layer(op.Pad(value, pads, self.pick([None, 0.0, 1.0])))

    steps = (layer, layer, arithmetic, arithmetic, normalize, pad)

    @classmethod
    def case(cls, seed):
        sizes = [4, 4, 4] if seed % 3 else [4]
        maker = cls(seed, Input("x", np.float32, ["n", *sizes]))
        return maker.graph(), [floats(n, *sizes, seed=seed) for n in (1, 4)], 1e-4


def runs_of(graph, arrays):
    """The results for each input on which it runs."""
    runs = []
    with suppress(Exception):
        runner = session(graph.model.to_bytes())
        for array in arrays:
            with suppress(Exception):
                runs.append((array, runner.run(None, {"x": array})))
    return runs


def compare(family, seed):
    """Whether the graph ran, and lost nodes."""
    graph, arrays, tolerance = family.case(seed)
    runs = runs_of(graph, arrays)
    if not runs:
        return False
    result = simplified(graph)
    runner = session(result.model.to_bytes())
    for array, results in runs:
        for actual, expected in zip(runner.run(None, {"x": array}), results, strict=True):
            assert_same(actual, expected, tolerance)
    return len(kinds(result)) < len(kinds(graph))


@pytest.mark.parametrize("family", [Shapes, Layers])
@pytest.mark.parametrize(
    "seeds", [range(40), pytest.param(range(40, 1500), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_random_graphs_keep_their_numbers(family, seeds):
    shrunk = 0
    for seed in seeds:
        try:
            shrunk += compare(family, seed)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    assert shrunk > len(seeds) / 3
