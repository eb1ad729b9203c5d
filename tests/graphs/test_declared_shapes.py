"""After random edits that change shapes, each one that is declared or inferred is computed."""

import json
import re
from random import Random

import numpy as np
import onnx
import pytest

from graph_tools import parse, read_again
from onnx_typed import Graph, GraphProto, Input, Op, ValueInfoProto, infer_shapes, op
from typedpb import transform

onnxruntime = pytest.importorskip("onnxruntime")

FLOAT = onnx.TensorProto.FLOAT
CALL = parse(
    """g (float[] x) => (float[] y) { y = local.Outer(x) }
    <domain: "local", opset_import: ["": 21, "local": 1]>
    Outer (a) => (c) { b = local.Inner(a) [last] c = Relu(b) }
    <domain: "local", opset_import: ["": 21]>
    Inner (a) => (c) { [negative] b = Neg(a) [joined] c = Concat<axis = 0>(a, b) }""",
    imports=', "local": 1',
)
STEPS = [
    lambda a, b: op.Relu(a),
    lambda a, b: a + b,
    lambda a, b: a * 2,
    lambda a, b: a + np.ones((2, 1, 1), np.float32),
    lambda a, b: a @ np.ones((4, 1), np.float32) + np.ones(4, np.float32),
    lambda a, b: a - op.ReduceMean(b, [-1]),
    lambda a, b: op.ReduceMax(a, [0]),
    lambda a, b: op.ReduceSum(a, [0], keepdims=False),
    lambda a, b: op.Concat(a, a, axis=0),
    lambda a, b: op.Transpose(a),
    lambda a, b: op.Unsqueeze(a, 0),
    lambda a, b: op.Reshape(a, [-1, 2]),
    lambda a, b: op.Reshape(a, op.Shape(b)),
    lambda a, b: op.Expand(op.ReduceSum(a, keepdims=False), op.Shape(b)),
    lambda a, b: op.Slice(a, 0, 2, 0),
    lambda a, b: op.Compress(a, op.Less([1.0], op.ReduceSum(b, keepdims=False)), axis=0),
    lambda a, b: op.Split(op.Concat(a, a, axis=-1), outputs=2, axis=-1).outputs[1],
]
REFUSALS = "cannot run|has the shape|is both an input and an output|^(If|Loop|Scan):"


def attempt(make, otherwise):
    """Random operators often do not fit their inputs."""
    try:
        return make()
    except ValueError:
        return otherwise


class Grower:
    """Builds random operators on some values. Each gives a tensor of floats."""

    def __init__(self, random, flags, counts, *, calls=False):
        self.random, self.flags, self.counts, self.calls = random, flags, counts, calls

    def grow(self, values, steps, depth):
        values = list(values)
        for _ in range(steps):
            values.append(attempt(lambda: self.step(values, depth), values[-1]))
        return values[-1]

    def step(self, values, depth):
        roll = self.random.random()
        if depth and roll < 0.4:
            return self.random.choice([self.branch, self.loop, self.scan])(values, depth - 1)
        if self.calls and roll > 0.9:
            return CALL(x=values[-1])["y"]
        return self.random.choice(STEPS)(values[-1], self.random.choice(values))

    def branch(self, values, depth):
        def body():
            return [self.grow(values, 1, depth)]

        return op.If(self.random.choice(self.flags), then_branch=body, else_branch=body)

    def loop(self, values, depth):
        def body(step, keep, state):
            item = self.grow([state, *values], 1, depth)
            return [keep, self.grow([*values, state], 1, depth), item]

        loop = op.Loop(self.random.choice(self.counts), None, values[-1], body=body)
        return self.random.choice(loop.outputs)

    def scan(self, values, depth):
        def body(state, item):
            return [op.Tanh(state), self.grow([*values, state, item], 2, depth)]

        items = op.Unsqueeze(values[-1], 0)
        scan = op.Scan(self.random.choice(values), items, num_scan_inputs=1, body=body)
        return self.random.choice(scan.outputs)


def random_graph(random):
    x, flag = Input("x", np.float32, ["n", 4]), Input("flag", bool, [])
    count = Input("count", np.int64, [])
    grower = Grower(random, [flag, flag, np.True_, np.False_], [count, count, 0, 2], calls=True)
    graph = Graph.build({"y": -grower.grow([x], 4, 2)}, inputs=[x, flag, count])
    return Graph(infer_shapes(graph.model)) if random.random() < 0.6 else graph


def floats(values):
    return [each for each in values if each is not None and each.elem_type == FLOAT]


def changed(random, value):
    """A value to stand in for an operator: built on it, or on what it reads."""
    grower = Grower(random, [np.True_, np.False_], [0, 2])
    return grower.grow([random.choice([value, *floats(value.inputs)])], 1, 1)


def replace(random, graph):
    """Also inside bodies and functions."""
    # In a function, no element type is known.
    found = [each for each in graph.find(Op) if each.op_type in ("Neg", "Relu") or floats([each])]
    old = random.sample(found, min(len(found), random.randint(1, 2)))
    return graph.replace({each: changed(random, each) for each in old})


def rewrite(random, graph):
    def rule(node):
        roll = random.random()
        if roll < 0.15 and floats([node]):
            return [changed(random, node), *[None] * (len(node.outputs) - 1)]
        return node.copy() if roll > 0.8 else None

    return graph.rewrite(rule)


def edit_a_body(random, graph):
    holders = [each for each in graph.find(Op) if each.op_type in ("If", "Loop", "Scan")]
    if not holders:
        return graph
    holder = random.choice(holders)
    name = "then_branch" if holder.op_type == "If" else "body"
    body = random.choice([replace, rewrite])(random, holder.attributes[name])
    copy = holder.copy(attributes={name: body})
    return graph.replace(dict(zip(holder.outputs, copy.outputs, strict=True)))


def resize(random, graph):
    old, shape = graph.inputs[0], random.choice([[2, 4], ["m", 4], [None, 4], ["n", 2, 4]])
    if old.elem_type != FLOAT:
        return graph
    if old.dims and old.dims[0] == "n" and random.random() < 0.4:
        return graph.with_dims({"n": random.choice([1, 3, "m"])})
    if random.random() < 0.5:
        return graph.with_shapes({old: shape})
    return graph.replace({old: Input(old.name, np.float32, shape)})


def add_an_output(random, graph):
    name = f"out{len(graph.outputs)}"
    return graph.add_outputs({name: changed(random, random.choice(floats(graph.ops)))})


def extract(random, graph):
    cut = random.choice(floats(graph.ops))
    # A feed can be made up only for plain sizes.
    if cut.dims is None or any(str(each) not in ("n", "m", *"1248") for each in cut.dims):
        return graph
    return graph.extract([cut, *graph.inputs], graph.outputs)


def apply_again(random, graph):
    inputs = {each.name: each for each in graph.inputs}
    for each in floats(graph.inputs):
        if each.dims:
            inputs[each.name] = random.choice([-each, op.Concat(each, each, axis=0)])
    return Graph.build(graph(**inputs), inputs=graph.inputs)


EDITS = [replace, replace, rewrite, edit_a_body, resize, add_an_output, extract, apply_again]


def session(model, profile=None):
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    if profile is not None:
        options.enable_profiling, options.profile_file_prefix = True, str(profile)
    return onnxruntime.InferenceSession(model.to_bytes(), options)


def runs_undeclared(model, feed):
    def bare(info):
        return info if info in model.graph.input else ValueInfoProto(name=info.name)

    model = transform(model, GraphProto, lambda graph: graph.clear_value_info())
    model = model.with_graph(model.graph.with_output(map(bare, model.graph.output)))
    try:
        session(model).run(None, feed)
    except Exception:
        return False
    return True


def shapes_computed(model, feed, folder):
    """By the name of each node, also in bodies, its outputs' shapes each time that it ran."""
    runner = session(model, folder / "profile")
    try:
        runner.run(None, feed)
    finally:
        path = folder / runner.end_profiling()
        events = json.loads(path.read_text())
        path.unlink()
    shapes = {}
    for event in events:
        if outputs := event.get("args", {}).get("output_type_shape"):
            each_run = shapes.setdefault(event["name"].removesuffix("_kernel_time"), [])
            each_run.append([shape for each in outputs for shape in each.values()])
    return shapes


def holds(dims, shape, sizes):
    if dims is None:
        return True
    wanted = [eval(each, dict(sizes)) if isinstance(each, str) else each for each in dims]
    return len(dims) == len(shape) and all(
        a in (None, b) for a, b in zip(wanted, shape, strict=True)
    )


def declarations(graph):
    """By each node's name, what is declared of each of its outputs."""
    found = {}
    for info in (*graph.value_info, *graph.output):
        if info.type.tensor_type.has_shape():
            dims = info.type.tensor_type.shape.dim
            sizes = [e.dim_value if e.has_dim_value() else e.dim_param or None for e in dims]
            found.setdefault(info.name, []).append(sizes)
    for node in graph.node:
        yield node.name, [found.get(name, []) for name in node.output]
        for attribute in node.attribute:
            yield from declarations(attribute.g)


def random_feed(random, graph):
    sizes = {"n": random.choice([1, 2, 3]), "m": random.choice([1, 2, 5])}
    feed = {"flag": np.array(random.random() < 0.5), "count": np.array(random.choice([0, 1, 2]))}
    for each in floats(graph.inputs):
        shape = [3 if size is None else sizes.get(size, size) for size in each.dims]
        feed[each.name] = np.float32(np.arange(np.prod(shape)).reshape(shape) % 5)
    return sizes, {each.name: feed[each.name] for each in graph.inputs}


def check_shapes(random, graph, folder):
    """Whether the graph runs, and so could be checked."""
    sizes, feed = random_feed(random, graph)
    try:
        computed = shapes_computed(graph.model, feed, folder)
    except Exception:
        assert not runs_undeclared(graph.model, feed)
        return False
    claims = dict(declarations(graph.model.graph))
    for node in operators(graph):
        for claimed, value in zip(claims[node.node.name], node.outputs, strict=False):
            claimed.append(value.dims)
    for name, outputs in claims.items():
        for shapes in computed.get(name, ()):
            for claimed, shape in zip(outputs, shapes, strict=False):
                for dims in claimed:
                    assert holds(dims, shape, sizes), (name, dims, shape, sizes)
    return True


def operators(graph):
    """Those of bodies too, but not of functions."""
    for node in graph.ops:
        yield node
        for each in node.attributes.values():
            yield from operators(each) if isinstance(each, Graph) else ()


def edited(edit, seed, graph):
    try:
        return edit(Random(seed), graph)
    except ValueError as error:
        if not re.search(REFUSALS, str(error)):
            raise
        return graph


def count_checked(seed, folder):
    random = Random(seed)
    graph = random_graph(random)
    checked = check_shapes(random, graph, folder)
    for edit in random.choices(EDITS, k=3):
        if not floats(graph.ops):
            break
        seed = random.random()
        graph, afresh = (edited(edit, seed, each) for each in (graph, read_again(graph)))
        checked += check_shapes(random, graph, folder)
        assert graph == afresh, edit.__name__
        assert [each.dims for each in graph.find(Op)] == [each.dims for each in afresh.find(Op)]
    return checked


def test_every_shape_is_true_after_edits(tmp_path):
    assert sum(count_checked(seed, tmp_path) for seed in range(25)) > 50


@pytest.mark.slow
def test_many_more_edits(tmp_path):
    assert sum(count_checked(seed, tmp_path) for seed in range(25, 1000)) > 2000
