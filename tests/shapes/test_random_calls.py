"""Seeded calls of each family of operators, against onnxruntime; and nonsense, which is read."""

import pytest
from onnx import TensorProto

from shapes import contrib_calls, data_calls, layer_calls
from shapes.random_calls import Blurred, Draws, inferred, model_of, sweep, with_slip
from shapes.real_runs import Runtime

MAKERS = [*layer_calls.MAKERS, *data_calls.MAKERS, *contrib_calls.MAKERS]
each_family = pytest.mark.parametrize(
    "make", MAKERS, ids=lambda make: f"{make.__module__.split('.')[-1]}.{make.__name__}"
)
OTHER_KINDS = (2, 1.5, "ab", [1, 2], [1.5, 2.5], ["a", "b"], TensorProto(), [TensorProto()] * 2)
WILD_STEPS = (-(2**62), -(2**31), -5, -3, -2, -1, 1, 70, 2**31, 2**40, 2**61)


@pytest.fixture(scope="module")
def runtime():
    with Runtime() as started:
        yield started


@each_family
@pytest.mark.parametrize("count", [16, pytest.param(1000, marks=pytest.mark.slow)])
def test_shapes_are_true_and_only_what_fails_is_refused(make, count, runtime):
    tally = sweep(make, runtime, count)
    assert tally.faults == []
    assert tally.ran >= count / 8 and tally.exact >= tally.ran / 4


def test_the_sweep_meets_calls_that_are_refused(runtime):
    assert sweep(layer_calls.conv, runtime, 16).refused > 0


class Wild(Blurred):
    """Also declares sizes that no tensor has."""

    def __call__(self, name, shape):
        odd = [None, -1, 0, 1, 2**31, 2**63 - 1, "n", "n - 9", "n*n"]
        sizes = super().__call__(name, shape)
        return sizes and [self.draw.choice([size, size, self.draw.choice(odd)]) for size in sizes]


def _nonsense(make, draw):
    call = make(draw)
    for _ in range(draw.randint(0, 2)):
        call = with_slip(call, draw, WILD_STEPS)
    if call.attributes and draw.flag():
        name = draw.choice(sorted(call.attributes))
        match call.attributes[name]:
            case _ if draw.random() < 0.3:
                call.attributes[name] = draw.choice(OTHER_KINDS)
            case str(text):
                call.attributes[name] = "".join(draw.choices(text + ",.->?", k=draw.size()))
            case int():
                call.attributes[name] = draw.choice([0, -1, -(2**63), 2**63 - 1, None])
            case _:
                call.attributes[name] = None
    return call


@each_family
@pytest.mark.parametrize("count", [16, pytest.param(1000, marks=pytest.mark.slow)])
def test_nonsense_is_read_without_an_error(make, count):
    for seed in range(count):
        draw = Draws(seed)
        model, _ = model_of(_nonsense(make, draw), Wild(draw, 0.3, 0.15))
        for _, dims in inferred(model):
            assert not any(isinstance(size, int) and size < 0 for size in dims or ())
