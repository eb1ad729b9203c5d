"""Random edits of random graphs. Each gives what an independent interpreter says that it should."""

from random import Random

import numpy as np
import onnx
import pytest

from graph_tools import node_names, read_again
from onnx_typed import Const, Graph, Input, ModelProto, Op, op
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
        self.computed = [name for name in self.names if isinstance(graph[name], Op)]
        self.seen = []
        """The operators that rules were given, each with what it read then."""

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

    def watched(self, rule):
        def watching(node):
            self.seen.append((node, described(node)))
            return rule(node)

        return watching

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
        return self.graph.rewrite(self.watched(rule)), self.feed, self.results(operators=operators)

    def rewrite_from_earlier_results(self):
        """Each chosen value gains the one before it, by any of the ways to come by that."""
        graph, kept = self.graph, []
        chosen = sorted(self.some(self.computed or [None], 4), key=[*self.names, None].index)
        old = {graph[name]: name for name in chosen if name and len(graph[name].outputs) == 1}

        def rule(node):
            if node not in old:
                return None
            result = op.Tanh(node)
            if kept:
                name, *values = kept[-1]
                for user in graph.users(name):
                    assert graph[name] in user.inputs or isinstance(user, op.If | op.Loop)
                result += self.random.choice([graph[name], *values])
            kept.append((old[node], node, result))
            return result

        edited = graph.rewrite(self.watched(rule))
        order = [name for name, *_ in kept]
        changes = {
            name: lambda value, values, last=last: np.tanh(value) + (values[last] if last else 0)
            for name, last in zip(order, [None, *order], strict=False)
        }
        return edited, self.feed, self.results(changes=changes)

    def rewrite_from_ahead(self):
        graph, single = self.graph, [n for n in self.computed if len(self.graph[n].outputs) == 1]
        if len(single) < 2:
            return self.prune()
        earlier, later = sorted(self.random.sample(single, 2), key=single.index)
        first, second = graph[earlier], graph[later]
        if first in Graph.build([second]):
            return self.prune()

        def rule(node):
            return -graph[later] if node == first else op.Tanh(node) if node == second else None

        ahead = np.tanh(self.values[later])
        changes = {earlier: lambda *_: -ahead, later: lambda *_: ahead}
        return graph.rewrite(self.watched(rule)), self.feed, self.results(changes=changes)

    def replace_everywhere(self):
        changes = {each: op.Tanh(each.A) - each.B for each in self.graph.find(op.Sub)}
        operators = {"Sub": lambda a, b: np.tanh(a) - b}
        return self.graph.replace(changes), self.feed, self.results(operators=operators)

    def edit_bodies(self):
        def without_relu(node):
            return (
                (node.X + op.Abs(node.X)) * np.float32(0.5) if isinstance(node, op.Relu) else None
            )

        def edited(body):
            body = body.rewrite(without_relu).prune()
            assert not body.find(op.Relu)
            name = self.free_name() + "'"
            return body if name in body or not body.ops else body.rename({body.ops[0]: name})

        def copied(node):
            if isinstance(node, op.If | op.Loop):
                return node.copy(attributes={k: edited(v) for k, v in node.attributes.items()})

        graph = self.graph
        if self.random.random() < 0.5:
            return graph.rewrite(self.watched(copied)), self.feed, self.results()
        changes = {node: copy for node in graph.ops if (copy := copied(node)) is not None}
        return graph.replace(changes), self.feed, self.results()

    def join_relatives(self):
        edits = [self.wrap, self.freeze, self.rewrite, self.replace_everywhere, self.prune]
        graphs = [self.random.choice(edits)() for _ in range(2)]
        name, labels = self.outputs[0], [f"{each}{self.random.random()}" for each in "pq"]
        outputs = {label: each[0][name] for label, each in zip(labels, graphs, strict=True)}
        results = {label: each[2][name] for label, each in zip(labels, graphs, strict=True)}
        if self.random.random() < 0.5:
            return Graph.build(outputs), self.feed, results
        return self.graph.add_outputs(outputs), self.feed, self.results() | results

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
        part = self.graph.extract([*cuts, *self.inputs], self.outputs)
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


EDITS = [name for name, each in vars(Step).items() if callable(each) and name[0] != "_"][4:]


def described(node):
    return str(node), node.name, node.dims, list(map(repr, node.inputs)), node.node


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
    earlier, seen = [], []
    for edit in random.choices(EDITS, k=6):
        earlier.append((graph, graph.find(Op), read_again(graph)))
        state = random.random()
        afresh, *_ = getattr(Step(Random(state), read_again(graph), feed), edit)()
        step = Step(Random(state), graph, feed)
        graph, feed, expected = getattr(step, edit)()
        assert graph == afresh, edit
        seen += step.seen
        feed = {each.name: feed[each.name] for each in graph.inputs}
        onnx.checker.check_model(graph.model.to_bytes(), full_check=True)
        labels = list(filter(None, node_names(graph)))
        assert len(set(labels)) == len(labels), edit
        ours = interpret(onnx.load_from_string(graph.model.to_bytes()), feed)
        for actual in (ours, run(graph.model, feed)):
            for name, value in expected.items():
                np.testing.assert_allclose(actual[name], value, 1e-3, 1e-3, err_msg=edit)
        assert [each.name for each in graph.model.graph.output] == list(expected)
    for graph, nodes, copy in earlier:
        assert graph == copy and graph.find(Op) == nodes
        assert list(map(described, nodes)) == list(map(described, copy.find(Op)))
    for node, description in seen:
        assert described(node) == description


@pytest.mark.parametrize("seed", range(40))
def test_edits_compute_what_they_should(seed):
    check_sequence(seed)


@pytest.mark.slow
def test_many_more_edits():
    for seed in range(40, 1500):
        check_sequence(seed)
