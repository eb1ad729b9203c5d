"""Random graphs with bodies, functions and reused names, and an interpreter to say what they give.

Neither uses onnx_typed. Every value is four floats.
"""

import itertools
from collections import ChainMap

import numpy as np
import onnx
from onnx import helper, numpy_helper

NAMES = [*"abcdefghijklmnopqrstuvw", "relu", "const", "neg", "identity", "add", "mul", "a_1"]
OPSETS = [helper.make_opsetid("", 21), helper.make_opsetid("local", 1)]


def declared(name, elem_type=onnx.TensorProto.FLOAT, shape=("n",)):
    return helper.make_tensor_value_info(name, elem_type, shape)


class Maker:
    def __init__(self, random, functions, visible, hidden=(), in_function=False):
        self.random, self.functions, self.in_function = random, functions, in_function
        self.visible, self.taken = list(visible), {*visible, *hidden}
        self.nodes, self.weights, self.made = [], [], []
        self.numbers = itertools.count()

    def name(self):
        name = self.random.choice(NAMES)
        while name in self.taken:
            name += self.random.choice(NAMES)
        self.taken.add(name)
        return name

    def pick(self):
        return self.random.choice(self.visible[-4:] if self.random.random() < 0.6 else self.visible)

    def node(self, op_type, inputs, count=1, **attributes):
        outputs = [self.name() for _ in range(count)]
        label = f"n{next(self.numbers)}" if self.random.random() < 0.5 else None
        self.nodes.append(helper.make_node(op_type, inputs, outputs, label, **attributes))
        return outputs

    def constant(self, array):
        if self.in_function or self.random.random() < 0.3:
            return self.node("Constant", [], value=numpy_helper.from_array(array))[0]
        self.weights.append(numpy_helper.from_array(array, name := self.name()))
        return name

    def inner(self, inputs=()):
        visible = [*self.visible, *inputs]
        maker = Maker(self.random, self.functions, visible, self.taken, self.in_function)
        maker.numbers = self.numbers
        return maker

    def graph(self, inputs, outputs):
        infos = [
            declared(name)
            for name in self.made
            if name not in outputs and self.random.random() < 0.4
        ]
        results = [each if not isinstance(each, str) else declared(each) for each in outputs]
        return helper.make_graph(self.nodes, "g", inputs, results, self.weights, value_info=infos)

    def fill(self, steps, depth):
        for _ in range(steps):
            results = self.step(self.random.random() * (1 if depth else 0.75), depth)
            self.visible += results
            self.made += results
        return self

    def step(self, roll, depth):
        random = self.random
        if roll < 0.25:
            return self.node(
                random.choice(["Neg", "Abs", "Relu", "Tanh", "Identity"]), [self.pick()]
            )
        if roll < 0.45:
            return self.node(random.choice(["Add", "Sub"]), [self.pick(), self.pick()])
        if roll < 0.58:
            weight = np.array([random.uniform(-1, 1) for _ in range(4)], np.float32)
            return self.node("Mul", [self.pick(), self.constant(weight)])
        if roll < 0.65:
            halves = self.node("Split", [self.pick()], 2, num_outputs=2)
            return self.node("Concat", halves[::-1], axis=0)
        if roll < 0.75:
            if not self.functions:
                return self.node("Neg", [self.pick()])
            return self.node(
                random.choice(self.functions).name, [self.pick(), self.pick()], domain="local"
            )
        if roll < 0.88:
            condition = self.constant(np.array(random.random() < 0.5))
            yes, no = (self.inner().fill(random.randint(1, 3), depth - 1) for _ in range(2))
            branches = {
                "then_branch": yes.graph([], yes.made[-1:]),
                "else_branch": no.graph([], no.made[-1:]),
            }
            self.taken |= yes.taken | no.taken
            return self.node("If", [condition], **branches)
        # The loop's state may hide a value of the same name outside.
        turns, start, state = (
            self.constant(np.array(2)),
            self.pick(),
            random.choice([self.pick(), self.name()]),
        )
        body = self.inner([state])
        step, keep = body.name(), body.name()
        (going,) = body.fill(random.randint(1, 3), depth - 1).node("Identity", [keep])
        inputs = [declared(step, 7, ()), declared(keep, 9, ()), declared(state)]
        graph = body.graph(inputs, [declared(going, 9, ()), body.made[-1]])
        self.taken |= body.taken
        return self.node("Loop", [turns, "", start], body=graph)


def random_model(random):
    functions = []
    for index in range(random.randint(0, 2)):
        maker = Maker(random, list(functions), "xa", in_function=True).fill(3, 1)
        outputs = maker.made[-1:]
        functions.append(
            helper.make_function("local", f"F{index}", "xa", outputs, maker.nodes, OPSETS)
        )
    maker = Maker(random, functions, "xy").fill(random.randint(4, 9), 2)
    outputs = list(dict.fromkeys([maker.made[-1], *random.sample(maker.made, 2)]))
    graph = maker.graph([declared("x"), declared("y")], outputs)
    return helper.make_model(graph, ir_version=10, opset_imports=OPSETS, functions=functions)


OPERATORS = {
    "Abs": np.abs,
    "Add": np.add,
    "CastLike": lambda x, like: x.astype(like.dtype),
    "Identity": lambda x: x,
    "Mul": np.multiply,
    "Neg": np.negative,
    "Relu": lambda x: np.maximum(x, 0),
    "Sub": np.subtract,
    "Tanh": np.tanh,
    "Concat": lambda *parts: np.concatenate(parts),
}


def interpret(model, feed, changes=None, operators=None):
    """Every value of the main graph. `changes` has a function of each value that is to differ."""
    functions = {each.name: each for each in model.functions}
    table = OPERATORS | (operators or {})

    def run_graph(graph, arguments, outer, changes=None):
        values = outer.new_child()
        given = [(each.name, numpy_helper.to_array(each)) for each in graph.initializer]
        run_nodes(graph.node, values, [*given, *arguments], changes or {})
        return values, [values[each.name] for each in graph.output]

    def run_nodes(nodes, values, given, changes):
        def define(pairs):
            for name, value in pairs:
                values[name] = changes[name](value, values) if name in changes else value

        define(given)
        for node in nodes:
            define(zip(node.output, run_node(node, values), strict=True))

    def run_node(node, values):
        inputs = [values[name] for name in node.input if name]
        attributes = {each.name: each for each in node.attribute}
        if node.domain:
            function, own = functions[node.op_type], ChainMap()
            run_nodes(function.node, own, zip(function.input, inputs, strict=True), {})
            return [own[name] for name in function.output]
        match node.op_type:
            case "Constant":
                return [numpy_helper.to_array(attributes["value"].t)]
            case "Split":
                return np.split(inputs[0], 2)
            case "If":
                return run_graph(
                    attributes["then_branch" if inputs[0] else "else_branch"].g, [], values
                )[1]
            case "Loop":
                body, state = attributes["body"].g, inputs[1]
                for step in range(inputs[0]):
                    arguments = zip(
                        [each.name for each in body.input], [step, True, state], strict=True
                    )
                    state = run_graph(body, arguments, values)[1][1]
                return [state]
        return [table[node.op_type](*inputs)]

    return dict(run_graph(model.graph, feed.items(), ChainMap(), changes)[0])
