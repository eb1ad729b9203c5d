"""After a random replacement, every shape that is still declared is the one that is computed."""

from contextlib import suppress
from random import Random

import numpy as np
import pytest

from onnx_models import session
from onnx_typed import Graph, Input, infer_shapes, make_value_info, op

STEPS = [
    lambda a, b: op.Relu(a),
    lambda a, b: a + b,
    lambda a, b: a * 2,
    lambda a, b: a + np.ones((2, 1, 1, 1), np.float32),
    lambda a, b: a @ np.ones((4, 4), np.float32),
    lambda a, b: a @ np.ones((4, 1), np.float32) + np.ones(4, np.float32),
    lambda a, b: b + a @ np.ones((4, 1), np.float32) @ np.ones((1, 4), np.float32),
    lambda a, b: a @ np.ones(4, np.float32),
    lambda a, b: op.Gemm(op.Flatten(a, axis=-1), np.ones((4, 2), np.float32), [1, 2]),
    lambda a, b: a - op.ReduceMean(b, [-1]),
    lambda a, b: op.ReduceMax(a, [0]),
    lambda a, b: op.ReduceSum(a, [0], keepdims=False),
    lambda a, b: op.Concat(a, a, axis=0),
    lambda a, b: op.Transpose(a),
    lambda a, b: op.Unsqueeze(a, 0),
    lambda a, b: op.Squeeze(a),
    lambda a, b: op.Reshape(a, [-1, 2]),
    lambda a, b: op.Reshape(a, op.Shape(b)),
    lambda a, b: op.Expand(op.ReduceSum(a, keepdims=False), op.Shape(b)),
    lambda a, b: op.Gather(a, 0),
    lambda a, b: op.Slice(a, 0, 1, 0),
    lambda a, b: op.Split(a, outputs=2, axis=-1).outputs[1],
    lambda a, b: op.If(np.True_, then_branch=lambda: [-a], else_branch=lambda: [a]),
]
FEED = {"x": np.ones((2, 2, 4), np.float32)}


def shapes_computed(model):
    """Of every node's outputs, with no declared shape to mislead. None if it does not run."""
    graph = model.graph
    names = [name for node in graph.node for name in node.output]
    bare = [graph.output[0].clear_type().with_name(name) for name in names]
    try:
        runner = session(model.with_graph(graph.copy(output=bare, value_info=None)).to_bytes())
        return dict(zip(names, map(np.shape, runner.run(None, FEED)), strict=True))
    except Exception:
        return None


def check_replacement(seed):
    """Whether the graphs made sense, and so were checked."""
    random = Random(seed)
    values = [Input("x", np.float32, FEED["x"].shape)]
    for step in random.choices(STEPS, k=4):
        with suppress(ValueError):
            values.append(step(values[-1], random.choice(values)))
    model = Graph.build({"y": values[-1]}, opset=21).model
    if (shapes := shapes_computed(model)) is None:
        return False
    if seed % 2:
        model = infer_shapes(model)
    graph = Graph(model).with_outputs({make_value_info("y", np.float32, shapes["y"]): "y"})
    floats = [graph["x"], *(each for each in graph.ops if each.elem_type == graph["x"].elem_type)]
    changes = {}
    for index in random.sample(range(1, len(floats)), min(2, len(floats) - 1))[: 1 + seed % 3]:
        with suppress(ValueError):
            changes[floats[index]] = random.choice(STEPS)(*random.choices(floats[: index + 1], k=2))
    try:
        edited = graph.replace(changes)
    except ValueError as error:
        assert "must be a matrix" in str(error) or "cannot run" in str(error)
        return False
    if (shapes := shapes_computed(edited.model)) is None:
        return False
    symbols = {}
    for name, shape in shapes.items():
        dims = edited[name].dims
        for size, actual in zip(shape if dims is None else dims, shape, strict=True):
            assert actual == (
                symbols.setdefault(size, actual) if type(size) is str else size or actual
            )
    session(edited.model.to_bytes()).run(None, FEED)
    return True


def test_what_stays_declared_is_true():
    assert sum(map(check_replacement, range(300))) > 100


@pytest.mark.slow
def test_many_more_replacements():
    assert sum(map(check_replacement, range(300, 10_000))) > 3000
