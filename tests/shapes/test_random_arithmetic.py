"""Random calls of the operators that compute and rearrange shapes, against onnxruntime."""

import itertools
import random
from collections import Counter
from typing import NamedTuple

import numpy as np
import onnx
import onnxruntime
import pytest

from onnx_typed import Const, Input, from_numpy, op

POINTS = [dict(zip("abc", each, strict=True)) for each in itertools.product(range(4), repeat=3)]
POINTS += [{"a": 7, "b": 5, "c": 4}, {"a": 4, "b": 9, "c": 6}]
SIZES = [*"aaabbbcc", 0, 1, 1, 1, 2, 2, 3, 4, "a*b", "2*a", "a + 1", "a + b", "min(2, a)", "b - 1"]
NUMBERS = [*SIZES, -1, -1, -2, -5, "-a", "a - 2", "a - b", "(a + 1)//2"]
BINARY = "Add Sub Mul Div Mod Min Max Equal Less Greater LessOrEqual GreaterOrEqual"
REDUCING = "ReduceSum ReduceProd ReduceMax ReduceMin ReduceL1 ArgMax CumSum"
FAR = [2**63 - 1, -(2**63), -(2**63) + 1, 2**31 - 1]
OFFSET = 50
"""Added to a value, to make it a size."""


def at(size, point):
    return eval(size, {}, point) if isinstance(size, str) else size


def folded(text):
    """An expression that is a constant, as a number."""
    values = {at(text, point) for point in POINTS}
    return values.pop() if len(values) == 1 else text


class Data(NamedTuple):
    """An input whose values are not known."""

    dims: list
    dtype: type = np.float32

    def value(self, name):
        return Input(name, self.dtype, self.dims)

    def array(self, point):
        return np.zeros([at(size, point) for size in self.dims], self.dtype)


class Numbers(NamedTuple):
    """A small tensor that is computed from inputs' shapes. A hidden item is not known."""

    items: list
    dims: list | None = None
    dtype: type = np.int64
    hidden: int | None = None

    def value(self, name):
        parts = [Const(np.zeros(0, np.int64))]
        for index, item in enumerate(self.items):
            if index == self.hidden:
                parts.append(Input(f"{name}_{index}", np.int64, [1]))
            elif isinstance(item, str):
                holder = Input(f"{name}_{index}", np.float32, [f"{item} + {OFFSET}"])
                parts.append(op.Shape(holder) - OFFSET)
            else:
                parts.append(Const(np.array([item], np.int64)))
        flat = op.Cast(op.Concat(*parts, axis=0), to=self.dtype)
        return flat if self.dims is None else op.Reshape(flat, np.array(self.dims, np.int64))

    def array(self, point):
        flat = np.array([at(item, point) for item in self.items], np.int64).astype(self.dtype)
        return flat if self.dims is None else flat.reshape(self.dims)


class Case(NamedTuple):
    op_type: str
    inputs: list
    attributes: dict = {}  # noqa: RUF012
    count: int = 1


class Draw(random.Random):
    def dims(self, least=0, most=3):
        return self.choices(SIZES, k=self.randint(least, most))

    def like(self, dims):
        """Mostly the same sizes."""
        return [self.choice([*SIZES, 1, 1]) if self.random() < 0.25 else size for size in dims]

    def axis(self, rank):
        return self.randint(-rank, rank - 1) if rank and self.random() < 0.92 else rank

    def axes(self, rank):
        return [self.axis(rank) for _ in range(self.randint(0, 2))]

    def numbers(self, items, dims=None):
        hidden = self.randrange(len(items)) if items and self.random() < 0.1 else None
        return Numbers(items, dims, hidden=hidden)

    def table(self, dims=None):
        dims = self.choice([[], [1], [3], [4], [2, 2], [1, 3], [2, 1, 2]]) if dims is None else dims
        return self.numbers(self.choices(NUMBERS, k=int(np.prod(dims))), dims)

    def tensor(self, least=0):
        return self.table() if self.random() < 0.35 else Data(self.dims(least))


def arithmetic(draw):
    name = draw.choice(BINARY.split())
    if draw.random() < 0.3 and name != "Mod":
        dims = draw.dims()
        return Case(name, [Data(dims), Data(draw.like(dims)[draw.randint(0, 1) :])])
    dtype = draw.choice([np.int64, np.int64, np.int32, np.uint8, np.float32, np.float64])
    left = draw.table()
    right = draw.table(draw.choice([left.dims, [], left.dims[-1:], [2, 1]]))
    fmod = {"fmod": int(draw.random() < 0.5 or np.dtype(dtype).kind == "f")}
    inputs = [each._replace(dtype=dtype) for each in (left, right)]
    return Case(name, inputs, fmod if name == "Mod" else {})


def unary(draw):
    name = draw.choice(["Abs", "Neg", "Sign", "Floor", "Ceil", "Round", "Sqrt", "Relu", "Identity"])
    is_float = name in ("Floor", "Ceil", "Round", "Sqrt", "Relu") or draw.random() < 0.3
    return Case(name, [draw.table()._replace(dtype=np.float64 if is_float else np.int64)])


def logic(draw):
    flags = [draw.table([3])._replace(dtype=np.bool_) for _ in range(2)]
    name = draw.choice(["And", "Or", "Xor", "Not", "Where", "Where", "Clip", "Pow"])
    if name == "Where":
        return Case(name, [flags[0], draw.table([]), draw.table([2, 3])])
    if name == "Clip":
        return Case(name, [draw.table(), draw.table([]), draw.choice([None, draw.table([])])])
    if name == "Pow":
        return Case(name, [draw.table(), Numbers([draw.randint(0, 3)])])
    return Case(name, flags[:1] if name == "Not" else flags)


def cast(draw):
    to = draw.choice(["BOOL", "INT8", "UINT8", "INT32", "FLOAT", "DOUBLE", "FLOAT16"])
    items = draw.choices([*NUMBERS, 200, 2**24 + 1, 2**32 + 1, "100*a"], k=3)
    return Case("Cast", [Numbers(items)], {"to": getattr(onnx.TensorProto, to)})


def sources(draw):
    name = draw.choice(["Shape", "Size", "ConstantOfShape", "Range", "Range"])
    if name == "Range":
        items = [*draw.choices(NUMBERS, k=2), draw.choice([1, 1, 2, 3, -1, -2, 0, "a"])]
        dtype = draw.choice([np.int64, np.int32, np.float32, np.float64])
        return Case(name, [Numbers([each], [], dtype) for each in items])
    if name == "ConstantOfShape":
        target = draw.numbers(draw.choices(NUMBERS, k=draw.randint(0, 2)))
        return Case(name, [target], {"value": np.array([3], np.int64)})
    ends = {key: draw.randint(-4, 4) for key in ("start", "end") if draw.random() < 0.5}
    return Case(name, [Data(draw.dims())], ends if name == "Shape" else {})


def regrouped(draw, factors):
    groups = [[] for _ in range(draw.randint(1, 3))]
    for factor in factors:
        draw.choice(groups).append(f"({factor})")
    return [folded("*".join(group) or "1") for group in groups]


def reshape(draw):
    factors = draw.dims(1, 4)
    data = Data(regrouped(draw, factors)) if draw.random() < 0.85 else draw.table()
    target = regrouped(draw, factors if isinstance(data, Data) else data.dims)
    for choices in ([-1], [-1, 0, 0, *NUMBERS]):
        if draw.random() < 0.3:
            target[draw.randrange(len(target))] = draw.choice(choices)
    return Case("Reshape", [data, draw.numbers(target)], {"allowzero": int(draw.random() < 0.25)})


def axes(draw):
    data = draw.tensor()
    rank = len(data.dims)
    name = draw.choice(["Flatten", "Squeeze", "Unsqueeze", "Transpose", "Expand", "Tile"])
    if name == "Flatten":
        return Case(name, [data], {"axis": draw.randint(-rank - 1, rank + 1)})
    if name == "Transpose":
        order = draw.sample(range(rank), rank) if draw.random() < 0.9 else [0, 0]
        return Case(name, [data], {"perm": order} if order and draw.random() < 0.8 else {})
    if name == "Expand":
        return Case(name, [data, draw.numbers(draw.dims(0, 1) + draw.like(data.dims))])
    if name == "Tile":
        return Case(name, [data, draw.numbers(draw.choices([*SIZES, -1], k=rank))])
    if name == "Squeeze" and draw.random() < 0.3:
        return Case(name, [data])
    return Case(name, [data, draw.numbers(draw.axes(rank + (name == "Unsqueeze")))])


def concat(draw):
    first = draw.tensor(1)
    axis = draw.axis(len(first.dims))
    inputs = [first]
    for _ in range(draw.randint(0, 2)):
        dims = draw.like(first.dims) if isinstance(first, Data) else list(first.dims)
        if axis < len(dims):
            dims[axis] = draw.choice(SIZES if isinstance(first, Data) else [1, 2])
        inputs.append(Data(dims) if isinstance(first, Data) else draw.table(dims))
    return Case("Concat", inputs, {"axis": axis})


def split(draw):
    data, count = draw.tensor(1), draw.randint(1, 3)
    axis = draw.axis(len(data.dims))
    if draw.random() < 0.5 or axis >= len(data.dims):
        return Case("Split", [data], {"axis": axis, "num_outputs": count}, count)
    parts = draw.choices([0, 1, 1, 2, "a"], k=count - 1)
    last = " - ".join([f"({data.dims[axis]})", *map(str, parts)])
    parts.append(draw.choice([folded(last)] * 4 + [2]))
    return Case("Split", [data, draw.numbers(parts)], {"axis": axis}, count)


def slices(draw):
    data, count = draw.tensor(1), draw.choice([1, 1, 2])
    starts, ends = (draw.choices([*NUMBERS, *FAR, *FAR, 0, 0, 0], k=count) for _ in range(2))
    chosen = [draw.axis(len(data.dims)) for _ in range(count)]
    steps = draw.choices([1, 1, 1, 2, 3, -1, -1, -2, 0, "a"], k=count)
    inputs = [data, *map(draw.numbers, [starts, ends, chosen, steps])]
    return Case("Slice", inputs[: draw.choice([3, 4, 5, 5, 5])])


def pad(draw):
    data = Data(draw.dims(1))
    chosen = draw.axes(len(data.dims)) if draw.random() < 0.4 else None
    count = len(data.dims if chosen is None else chosen) * 2 + (draw.random() < 0.05)
    pads = draw.numbers(draw.choices([0, 0, 1, 2, -1, -2, "a", "b - 1"], k=count))
    return Case("Pad", [data, pads, None, None if chosen is None else draw.numbers(chosen)])


def indexing(draw):
    data = draw.tensor(1)
    dims, axis = data.dims, draw.axis(len(data.dims))
    name = draw.choice(["Gather", "Gather", "GatherElements", "GatherND", "ScatterElements"])
    if name == "Gather":
        shape = draw.choice([[], [1], [2], [2, 1]])
        known = draw.numbers(draw.choices([0, 0, 1, -1, 2, -3, "a"], k=int(np.prod(shape))), shape)
        indices = draw.choice([known, known, Data(draw.dims(0, 2), np.int64)])
        return Case(name, [data, indices], {"axis": axis})
    if name == "GatherND":
        batch, depth = draw.choice([0, 0, 1]), draw.randint(1, 2)
        indices = Data(dims[:batch] + draw.dims(0, 1) + [depth], np.int64)
        if draw.random() < 0.5:
            return Case(name, [data, indices], {"batch_dims": batch})
        updates = Data(draw.like(indices.dims[:-1] + dims[depth:]), data.dtype)
        return Case("ScatterND", [data, indices, updates])
    indices = Data(draw.like(dims), np.int64)
    updates = [Data(draw.like(indices.dims), data.dtype)] if name == "ScatterElements" else []
    return Case(name, [data, indices, *updates], {"axis": axis})


def reductions(draw):
    data = draw.tensor()
    rank, keeps = len(data.dims), {"keepdims": draw.randint(0, 1)}
    name = draw.choice(REDUCING.split())
    if name == "CumSum":
        return Case(name, [Data(data.dims), draw.numbers([draw.axis(rank)], [])])
    if name == "ArgMax":
        return Case(name, [data], {"axis": draw.axis(rank), **keeps})
    chosen = [draw.numbers(draw.axes(rank))] if draw.random() < 0.7 else []
    return Case(name, [data, *chosen], {"noop_with_empty_axes": draw.randint(0, 1), **keeps})


def products(draw):
    rows, inner, columns = draw.dims(3, 3)
    left, right = [rows, inner], [*draw.like([inner]), columns]
    if draw.random() < 0.5:
        flips = {"transA": draw.randint(0, 1), "transB": draw.randint(0, 1)}
        left, right = left[:: 1 - 2 * flips["transA"]], right[:: 1 - 2 * flips["transB"]]
        bias = Data(draw.like([rows, columns])[draw.randint(0, 2) :])
        return Case("Gemm", [Data(left), Data(right), bias], flips)
    batch = draw.dims(0, 2)
    left = draw.choice([batch + left, batch + left, left[1:]])
    right = draw.choice([draw.like(batch) + right, right, right[:1]])
    return Case("MatMul", [Data(left), Data(right)])


def is_outside_the_standard(case, arrays):
    """Calls that only onnxruntime takes, on empty tensors."""
    if case.op_type == "Concat" and arrays[0].ndim > case.attributes["axis"]:
        return len({tuple(np.delete(a.shape, case.attributes["axis"])) for a in arrays}) > 1
    if case.op_type == "CumSum":
        return arrays[1] >= arrays[0].ndim
    return case.attributes.get("allowzero") and 0 in arrays[1] and -1 in arrays[1]


def real_results(case):
    """onnxruntime's outputs at each point where the call runs."""
    helper = onnx.helper
    names = [f"x{index}" if each else "" for index, each in enumerate(case.inputs)]
    given = {name: each for name, each in zip(names, case.inputs, strict=True) if each}
    outputs = [f"y{index}" for index in range(case.count)]
    attributes = {
        key: onnx.numpy_helper.from_array(value) if isinstance(value, np.ndarray) else value
        for key, value in case.attributes.items()
    }
    graph = helper.make_graph(
        [helper.make_node(case.op_type, names, outputs, **attributes)],
        "call",
        [
            helper.make_tensor_value_info(
                n, helper.np_dtype_to_tensor_dtype(np.dtype(x.dtype)), None
            )
            for n, x in given.items()
        ],
        [onnx.ValueInfoProto(name=name) for name in outputs],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10)
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    try:
        session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    except Exception:
        return
    used = [name for name in "abc" if name in str([(x[0], x.dims) for x in given.values()])]
    for point in {tuple(map(each.get, used)): each for each in POINTS}.values():
        try:
            feed = {name: each.array(point) for name, each in given.items()}
            results = session.run(None, feed)
        except Exception:
            continue
        if not is_outside_the_standard(case, list(feed.values())):
            yield point, results


def inferred(case):
    """Each output's sizes, and its values if it has few, or else None if the call is refused."""
    inputs = [each and each.value(f"x{index}") for index, each in enumerate(case.inputs)]
    attributes = {
        key: from_numpy(value) if isinstance(value, np.ndarray) else value
        for key, value in case.attributes.items()
    }
    if case.op_type == "Split":
        attributes["outputs"] = case.count
    try:
        outputs = getattr(op, case.op_type)(*inputs, **attributes).outputs
    except ValueError:
        return None
    return [(output.dims, values_of(output)) for output in outputs]


def values_of(value):
    """Followed values show as the sizes of a tensor that is made from them."""
    if value.dims is None or not all(isinstance(size, int) and size for size in value.dims):
        return None
    flat = op.Reshape(op.Cast(value, to=np.int64), [-1])
    try:
        return op.ConstantOfShape(flat + OFFSET).dims
    except ValueError:
        return None


def check(case, seen):
    ours = inferred(case)
    for point, results in real_results(case):
        assert ours is not None, f"{case} was refused, but runs at {point}"
        for (dims, values), result in zip(ours, results, strict=True):
            real = [(dims, result.shape)]
            if values is not None and np.isfinite(result).all():
                real.append((values, [int(each) + OFFSET for each in result.ravel()]))
            for sizes, true in real:
                found = [None] * len(true) if sizes is None else [at(s, point) for s in sizes]
                assert len(found) == len(true), f"{case}: {sizes} is {true} at {point}"
                for size, wanted in zip(found, true, strict=True):
                    assert size in (None, wanted), f"{case}: {sizes} is {true} at {point}"
            seen["known" if dims is not None and None not in dims else "unknown"] += 1


FAMILIES = [arithmetic, unary, logic, cast, sources, reshape, axes, concat, split, slices, pad]
FAMILIES += [indexing, reductions, products]


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("count", [60, pytest.param(3000, marks=pytest.mark.slow)])
def test_no_shape_or_value_is_false_and_what_is_refused_does_not_run(family, count):
    seen = Counter()
    for seed in range(count):
        check(family(Draw(seed)), seen)
    assert seen["known"] > seen["unknown"]
