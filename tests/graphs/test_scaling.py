"""Work grows in step with a graph, and what no one holds is freed. Nothing here is timed."""

import gc
import itertools
import sys
import tracemalloc

import numpy as np
import pytest

from graph_tools import read_again
from onnx_typed import Graph, Input, op
from support import peak_memory

X = Input("x", np.float32, [None])


def profiled(work, note):
    sys.setprofile(note)
    try:
        work()
    finally:
        sys.setprofile(None)


def calls(work):
    events = itertools.count()
    profiled(work, lambda *_: next(events))
    return next(events)


def allocated(work):
    """The bytes that some work takes between each call and the next, also if it soon frees them."""
    total = level = 0

    def note(*_):
        nonlocal total, level
        now, peak = tracemalloc.get_traced_memory()
        total, level = total + max(0, peak - level), now
        tracemalloc.reset_peak()

    tracemalloc.start()
    try:
        profiled(work, note)
    finally:
        tracemalloc.stop()
    return total


def chain(size):
    value = X
    for _ in range(size):
        value = -value
    return read_again(Graph.build({"y": value}))


def renames_by_values_of_the_first_graph(size):
    first = chain(size)

    def work():
        graph = first
        for number, value in enumerate(first.ops):
            graph = graph.rename({value: f"v{number}"})

    return work


def replacements_by_values_of_the_first_graph(size):
    first = chain(size)

    def work():
        graph = first
        for value in first.ops[:-1:4]:
            graph = graph.replace({value: op.Abs(value)})

    return work


def users_of_each_input_of_a_concat(size):
    graph = Graph.build({"y": op.Concat(*chain(size).ops, axis=0)})
    return lambda: [graph.users(each) for each in graph["y"].inputs]


def replacement_of_each_output_of_a_split(size):
    parts = op.Split(X, outputs=size).outputs
    graph = read_again(Graph.build({f"y{number}": each for number, each in enumerate(parts)}))
    return lambda: graph.replace({each: op.Unsqueeze(each, 0) for each in graph.outputs})


def build_of_an_unsorted_graphs_outputs(size):
    model = Graph.build({f"y{number}": -op.Abs(X) for number in range(size)}).model
    graph = Graph(model.update(lambda m: m.graph.node.modify(lambda nodes: nodes[::-1])))
    return lambda: Graph.build(graph.outputs)


def operators_by_index(size):
    graph = chain(size)
    return lambda: [graph.ops[number] for number in range(size)]


def a_rule_that_asks_for_users(size):
    graph = chain(size)
    return lambda: graph.rewrite(lambda node: op.Abs(node.X) if graph.users(node.X) else None)


def a_rule_that_changes_every_shape(size):
    graph = chain(size)
    return lambda: graph.rewrite(lambda node: op.Concat(node, np.float32([1]), axis=0))


def resizing_of_many_outputs(size):
    graph = Graph.build({f"y{number}": -X for number in range(size)})
    return lambda: graph.with_shapes({"x": [3]})


def replacement_of_what_many_bodies_read(size):
    source = value = -X
    for _ in range(size // 4):
        value = op.If(True, then_branch=lambda v=value: [v + source], else_branch=lambda: [X])
    graph = read_again(Graph.build({"y": value}))
    return lambda: graph.replace({graph.ops[0]: op.Unsqueeze(graph["x"], 0)})


@pytest.mark.parametrize(
    "job",
    [
        renames_by_values_of_the_first_graph,
        replacements_by_values_of_the_first_graph,
        users_of_each_input_of_a_concat,
        replacement_of_each_output_of_a_split,
        build_of_an_unsorted_graphs_outputs,
        operators_by_index,
        a_rule_that_asks_for_users,
        a_rule_that_changes_every_shape,
        resizing_of_many_outputs,
        replacement_of_what_many_bodies_read,
    ],
)
def test_work_is_linear(job):
    job(8)()
    assert calls(job(400)) < 4.6 * calls(job(100))
    assert allocated(job(120)) < 5 * allocated(job(30))


def nested_loops(depth):
    def loop(value, depth):
        if not depth:
            return op.Concat(value, value, axis=0)
        return op.Loop(2, None, value, body=lambda _, keep, s: [keep, loop(s, depth - 1)])

    return read_again(Graph.build({"y": loop(Input("x", np.float32, [1, 2]), depth)}))


def test_inference_of_nested_loops_is_linear():
    shallow, deep = nested_loops(12), nested_loops(24)
    assert calls(lambda: deep["y"].dims) < 3 * calls(lambda: shallow["y"].dims)


@pytest.mark.parametrize(
    "edit",
    [
        lambda g: g.with_shapes({"x": [3, 3]}),
        lambda g: g.replace({each: op.Unsqueeze(each, 0) for each in g.find(op.Concat)}),
        lambda g: g.rewrite(lambda node: op.Transpose(node) if node.op_type == "Concat" else None),
    ],
)
def test_an_edit_of_nested_loops_is_not_exponential(edit):
    shallow, deep = nested_loops(6), nested_loops(12)
    assert calls(lambda: edit(deep)) < 8 * calls(lambda: edit(shallow))


def test_a_deep_chain_needs_no_recursion():
    graph = chain(5000)
    assert graph.with_shapes({"x": [3]})["y"].dims == (3,)
    assert len(Graph.build(graph(x=graph["y"])).ops) == 10_000


def test_a_rule_that_asks_for_users_takes_linear_memory():
    small, large = (peak_memory(a_rule_that_asks_for_users(size)) for size in (100, 1600))
    assert large < 24 * small


def weighted():
    weight = np.ones(1 << 18, np.float32)
    branch = op.If(True, then_branch=lambda: [op.Abs(X)], else_branch=lambda: [X])
    return Graph.build({"y": op.Relu(branch * weight, name="h") + 1})


EDITS = {
    "rename": lambda g: g.rename({"h": "hidden"}),
    "replace": lambda g: g.replace({"h": op.Unsqueeze(g["h"], 0)}),
    "rewrite": lambda g: g.rewrite(lambda n: n.copy() if g.users(n) else None),
    "extract": lambda g: g.extract(["x"], ["h"]),
    "with_shapes": lambda g: g.with_shapes({"x": [1]}),
    "add_outputs": lambda g: g.add_outputs({"z": -g["h"]}),
    "build": lambda g: Graph.build(g.outputs),
    "merge": lambda g: Graph.build(g(x=-X)),
    "body": lambda g: g.find(op.If)[0].then_branch.rewrite(lambda node: -node),
}


@pytest.mark.parametrize("edit", EDITS)
def test_graphs_are_freed_without_the_collector(edit):
    EDITS[edit](weighted()).model.to_bytes()
    gc.collect()
    found = []
    gc.callbacks.append(note := lambda phase, info: found.append(info["collected"]))
    try:
        EDITS[edit](weighted()).model.to_bytes()
        gc.collect()
    finally:
        gc.callbacks.remove(note)
    assert sum(found) == 0


def test_a_chain_of_edits_holds_no_earlier_graph():
    def step(graph):
        graph = graph.replace({"y": graph["y"].copy(name="y")}).rename({"x": "z"})
        return graph.rename({"z": "x"}).rewrite(lambda node: node.copy())

    graph, counts = chain(200), []
    for _ in range(12):
        graph = step(graph)
        gc.collect()
        counts.append(len(gc.get_objects()))
    assert counts[-1] - counts[1] < 200
