"""What is known of the operators that compute and rearrange shapes, and what they refuse."""

import numpy as np
import pytest

from onnx_typed import Const, Input, op

END = 2**63 - 1


def x(*dims):
    return Input("x", np.float32, dims)


def sizes(*dims):
    return op.Shape(Input("like", np.float32, dims))


def joined(*parts):
    return op.Concat(*[np.array(p, np.int64) if isinstance(p, list) else p for p in parts], axis=0)


def filled(values):
    return op.ConstantOfShape(values)


def torch_pads():
    """As TorchScript's exporter turns `pad(x, (1, 2))` into ONNX's order."""
    pairs = op.Reshape(joined([1, 2], op.Cast(filled([2]), to=np.int64)), [-1, 2])
    return op.Reshape(op.Transpose(op.Slice(pairs, [-1], [-END], [0], [-1])), [-1])


def torch_expand():
    """As it writes `expand(b, -1)`."""
    target = joined(sizes("b"), [-1])
    return op.Expand(x(1, "s"), op.Where(op.Equal(target, -1), 1, target))


KNOWN = {
    "unrelated symbols": (lambda: x("a", 4) + x("b", 4), (None, 4)),
    "a symbol and a number": (lambda: x("a", 1) * x(3, "b"), (3, "b")),
    "positions": (lambda: x("s") + op.Slice(x(512), [0], sizes("s")), ("s",)),
    "computed -1": (
        lambda: op.Reshape(x("b", "s", 2, 3), joined(sizes("b", "s"), [-1])),
        ("b", "s", 6),
    ),
    "merged axes": (lambda: op.Reshape(x("b", "s", 8), sizes("b*s", 8)), ("b*s", 8)),
    "swapped axes": (lambda: op.Reshape(x("a", "b"), sizes("b", "a")), ("b", "a")),
    "copied size": (lambda: op.Reshape(x("b", 6), [0, 2, -1]), ("b", 2, 3)),
    "a computed size that may be 0": (
        lambda: op.Reshape(x("b*s", 4), sizes("b", "s", 4)),
        ("b", "max(4 - 3*s, s)", 4),
    ),
    "unknown target": (lambda: op.Reshape(x(6), Input("t", np.int64, [2])), (None, None)),
    "Flatten of unknown sizes": (lambda: op.Flatten(x(-1, -1, 3), axis=2), (None, 3)),
    "Squeeze of what may be 1": (lambda: op.Squeeze(x("n", 1)), None),
    "slice to the end": (lambda: op.Slice(x("n"), [0], [END]), ("n",)),
    "slice of all but one": (lambda: op.Slice(x("n"), [1], [END]), ("max(0, n - 1)",)),
    "slice of the last": (lambda: op.Slice(x("n"), [-1], [END]), ("min(1, n)",)),
    "reversal": (lambda: op.Slice(x("n"), [-1], [-END], [0], [-1]), ("n",)),
    "roll": (
        lambda: joined(op.Slice(x("n"), [2], [END]), op.Slice(x("n"), [0], [2])),
        ("n",),
    ),
    "uneven split": (lambda: op.Split(x(5), num_outputs=2).outputs[1], (2,)),
    "Range": (lambda: op.Range(*(op.Squeeze(sizes(n)) for n in ("p", "p + s")), 1), ("s",)),
    "Div truncates": (lambda: filled(op.Div(Const(np.array([-7])), 2) + 5), (2,)),
    "sizes in int32": (
        lambda: filled(op.Cast(op.Cast(sizes("n"), to=np.int32) * 2, to=np.int64)),
        ("2*n",),
    ),
    "sizes in int8": (
        lambda: filled(op.Cast(op.Cast(sizes("n"), to=np.int8), to=np.int64)),
        (None,),
    ),
    "sizes in float32": (
        lambda: filled(op.Cast(op.Sqrt(op.Cast(sizes(1369, "n"), to=np.float32)), to=np.int64)),
        (37, None),
    ),
    "ReduceProd of a shape": (lambda: filled(op.ReduceProd(sizes("a", "b", 2))), ("2*a*b",)),
    "PyTorch's pads": (lambda: op.Pad(x("b", "n"), torch_pads()), ("b", "n + 3")),
    "PyTorch's expand": (torch_expand, ("b", "s")),
    "MatMul of a vector": (lambda: x("b", "m", "k") @ x("k"), ("b", "m")),
}


@pytest.mark.parametrize("name", KNOWN)
def test_dims(name):
    make, dims = KNOWN[name]
    assert make().dims == dims


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: x("b", 24) @ x(5, 2), "MatMul: [b, 24] and [5, 2] do not fit: 24 is not 5"),
        (lambda: x("n", 3) + x(4), "Add: [n, 3] and [4] do not fit: 3 is not 4"),
        (lambda: op.Reshape(x(4, 6), [5, 5]), "[4, 6] has 24 elements, which do not fit [5, 5]"),
        (lambda: op.Reshape(x(4, 6), [5, -1]), "[4, 6] has 24 elements, which do not fit [5, -1]"),
        (lambda: joined(x(2, "n"), x(2, "n + 1")), "n is not n + 1"),
        (lambda: op.ReduceSum(x("n"), [1]), "axis 1 is out of range for rank 1"),
        (lambda: op.Squeeze(x("n", 2), [1]), "axis 1 of [n, 2] is 2, not 1"),
        (lambda: op.Gather(x(3), 3), "index 3 is out of range for a size of 3"),
        (lambda: op.Split(x(5), [2, 2]), "the sizes [2, 2] do not add up to 5"),
    ],
)
def test_a_call_that_never_runs_is_refused(make, message):
    with pytest.raises(ValueError) as caught:
        make()
    assert message in str(caught.value)
