"""Random edits of random graphs. Each gives what an independent interpreter says that it should."""

from random import Random

import numpy as np
import onnx
import pytest

from onnx_typed import Const, Graph, Input, ModelProto, infer_shapes, op
from random_graphs import NAMES, interpret, random_model

onnxruntime = pytest.importorskip("onnxruntime")


class Step:
    """Each edit gives the new graph, what to feed it, and its outputs."""

    def __init__(self, random, graph, feed):
        self.random, self.graph, self.feed = random, graph, feed
        self.model = onnx.load_from_string(graph.model.to_bytes())
        self.values = interpret(self.model, feed)
        self.names = [k for k, v in self.values.items() if np.shape(v) == (4,)]
        self.inputs = [each.name for each in self.model.graph.input]
        self.outputs = [each.name for each in self.model.graph.output]

    def results(self, **how):
        values = interpret(self.model, self.feed, **how)
        return {name: values[name] for name in self.outputs}

    def free_name(self):
        """Often one that a body has for a local."""
        return self.random.choice(
            [name for name in NAMES if name not in self.values] or [f"z{self.random.random()}"]
        )

    def some(self, names, most):
        return self.random.sample(names, min(len(names), self.random.randint(1, most)))

    def rename(self):
        old = self.some(list(self.values), 4)
        names = dict(
            zip(old, [*old[1:], self.random.choice([old[0], self.free_name()])], strict=True)
        )
        feed, results = (
            {names.get(k, k): v for k, v in d.items()} for d in (self.feed, self.results())
        )
        return self.graph.rename(names), feed, results

    def wrap(self):
        graph = self.graph
        old = self.some(
            [name for name in self.names if name not in set(self.inputs) & set(self.outputs)], 3
        )
        new = {name: op.Tanh(graph[name]) * 0.5 for name in old}
        if new and self.random.random() < 0.5:
            new[old[0]] = op.Mul(op.Tanh(graph[old[0]]), 0.5, name=self.free_name())
        changes = dict.fromkeys(old, lambda value, _: np.tanh(value) * np.float32(0.5))
        return graph.replace(new), self.feed, self.results(changes=changes)

    def bypass(self):
        if len(self.names) < 2:
            return self.prune()
        earlier, later = sorted(self.random.sample(self.names, 2), key=self.names.index)
        changes = {later: lambda _, values: values[earlier]}
        return (
            self.graph.replace({later: self.graph[earlier]}),
            self.feed,
            self.results(changes=changes),
        )

    def freeze(self):
        name, array = self.random.choice(self.names), np.float32([1, -2, 3, self.random.random()])
        return (
            self.graph.replace({name: array}),
            self.feed,
            self.results(changes={name: lambda *_: array}),
        )

    def rewrite(self):
        def rule(node):
            match node:
                case op.Neg(x):
                    return op.Relu(x) - op.Abs(x) * 2
                case op.Abs():
                    return op.Tanh(node)
                case op.Identity(x):
                    return x
                case op.Sub(a, b) if self.random.random() < 0.5:
                    return op.If(np.True_, then_branch=lambda: [a - b], else_branch=lambda: [a])
                case op.If() | op.Loop() | op.Split() if self.random.random() < 0.5:
                    return node.copy()
                case op.Mul(a, Const(array)):
                    return op.Mul(array, a)

        operators = {
            "Neg": lambda x: np.maximum(x, 0) - abs(x) * 2,
            "Abs": lambda x: np.tanh(abs(x)),
        }
        return self.graph.rewrite(rule), self.feed, self.results(operators=operators)

    def with_outputs(self):
        chosen, name = self.some(self.names, 2), self.free_name()
        outputs = {each: self.graph[each] for each in chosen} | {name: -self.graph[chosen[0]]}
        results = {each: self.values[each] for each in chosen} | {name: -self.values[chosen[0]]}
        return self.graph.with_outputs(outputs), self.feed, results

    def add_outputs(self):
        old, new = self.random.choice(self.names), self.free_name()
        return (
            self.graph.add_outputs({new: old}),
            self.feed,
            self.results() | {new: self.values[old]},
        )

    def extract(self):
        cuts = {
            name: self.values[name] + 1
            for name in self.some(self.names, 2)
            if name not in self.inputs
        }
        changes = {name: lambda *_, value=value: value for name, value in cuts.items()}
        part = Graph(infer_shapes(self.graph.model)).extract([*cuts, *self.inputs], self.outputs)
        return part, self.feed | cuts, self.results(changes=changes)

    def prune(self):
        return self.graph.prune(), self.feed, self.results()

    def sort(self):
        nodes = self.graph.model.graph.node
        shuffled = self.graph.model.update(
            lambda m: m.graph.node.set(self.random.sample(nodes, len(nodes)))
        )
        return Graph(shuffled).sort(), self.feed, self.results()

    def merge(self):
        other, fed = random_model(self.random), self.random.choice(self.names)
        apply, name = Graph(ModelProto.from_pb(other)), self.free_name()
        last = other.graph.output[0].name
        once = interpret(other, {"x": self.values[fed], "y": self.values[self.outputs[0]]})[last]
        twice = interpret(other, {"x": once, "y": once})[last]
        value = apply(x=self.graph[fed], y=self.graph.outputs[0])[last]
        return (
            self.graph.with_outputs({name: apply(x=value, y=value)[last]}),
            self.feed,
            {name: twice},
        )

    def build_again(self):
        inputs = {name: Input(name, np.float32, ["n"]) for name in self.inputs}
        if self.random.random() < 0.5:
            built = Graph.build(
                self.graph(**inputs), inputs=inputs.values(), opset=self.random.choice([19, 21, 23])
            )
        else:
            built = Graph.build(self.graph.outputs, inputs=self.graph.inputs)
        return built, self.feed, self.results()


EDITS = [name for name, each in vars(Step).items() if callable(each) and name[0] != "_"][3:]


def run(model, feed):
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    runner = onnxruntime.InferenceSession(model.to_bytes(), options)
    return dict(
        zip([each.name for each in runner.get_outputs()], runner.run(None, feed), strict=True)
    )


def check_sequence(seed):
    random = Random(seed)
    graph = Graph(ModelProto.from_pb(random_model(random)))
    feed = {"x": np.float32([1, -2, 0.5, 3]), "y": np.float32([-1, 0.25, 2, -3])}
    earlier = []
    for edit in random.choices(EDITS, k=6):
        earlier.append((graph, graph.model.to_bytes(), graph.ops))
        graph, feed, expected = getattr(Step(random, graph, feed), edit)()
        feed = {each.name: feed[each.name] for each in graph.inputs}
        check_model(graph.model)
        ours = interpret(onnx.load_from_string(graph.model.to_bytes()), feed)
        for actual in (ours, run(graph.model, feed)):
            for name, value in expected.items():
                np.testing.assert_allclose(actual[name], value, 1e-3, 1e-3, err_msg=edit)
        assert [each.name for each in graph.model.graph.output] == list(expected)
    for graph, data, ops in earlier:
        assert graph.model.to_bytes() == data and graph.ops == ops


def check_model(model):
    proto = onnx.load_from_string(model.to_bytes())
    # The checker wants a shape for each input and output, and a new one need not declare it.
    for each in (*proto.graph.input, *proto.graph.output):
        if not each.type.tensor_type.HasField("shape"):
            each.type.tensor_type.shape.dim.add()
    onnx.checker.check_model(proto, full_check=True)


@pytest.mark.parametrize("seed", range(60))
def test_edits_compute_what_they_should(seed):
    check_sequence(seed)


@pytest.mark.slow
def test_many_more_edits():
    for seed in range(60, 3000):
        check_sequence(seed)
