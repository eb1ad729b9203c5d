"""Seeded calls of one operator, slips in them, and their comparison with onnxruntime."""

import random
from dataclasses import dataclass, field, replace

import numpy as np
import onnx
from onnx import helper, numpy_helper

from onnx_typed import Graph, ModelProto
from shapes.real_runs import is_true


@dataclass
class Fixed:
    """An input that the model holds."""

    array: np.ndarray


@dataclass
class Call:
    op_type: str
    inputs: list
    """Each an array to feed, a `Fixed`, an earlier `Call`, or None."""
    attributes: dict = field(default_factory=dict)
    opset: int = 21
    outputs: int = 1
    domain: str = ""


def floats(*shape):
    return np.ones(shape, np.float32)


def zeros(dtype, *shape):
    return np.zeros(shape, dtype)


def fixed(values, dtype=np.int64):
    return Fixed(np.array(values, dtype))


class Draws(random.Random):
    def size(self):
        return self.choice([0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 10])

    def sizes(self, count):
        return [self.size() for _ in range(count)]

    def shape(self, least=0, most=4):
        return self.sizes(self.randint(least, most))

    def counts(self, count, least=1, most=3):
        return [self.randint(least, most) for _ in range(count)]

    def axis(self, rank):
        return self.randint(-rank, max(rank - 1, 0))

    def flag(self):
        return self.randint(0, 1)

    def maybe(self, value):
        return value if self.flag() else None


def _reshaped(array, draw):
    shape = list(array.shape)
    at = draw.randint(0, len(shape))
    shape[at : at + draw.choice([0, 1, 1, 1])] = draw.sizes(draw.choice([0, 1, 1, 1]))
    return np.resize(array, shape) if array.size else np.zeros(shape, array.dtype)


def _nudged(value, draw, steps):
    if isinstance(value, int):
        return value + draw.choice(steps)
    if not isinstance(value, list) or not value:
        return value
    at = draw.randrange(len(value))
    nudged = [*value[:at], _nudged(value[at], draw, steps), *value[at + 1 :]]
    return draw.choice([nudged, nudged, value[1:] or value, value + value[:1]])


def with_slip(call, draw, steps=(-3, -1, 1, 2)):
    """The call with another shape for an input, or another number in a constant or attribute."""
    if call.attributes and draw.random() < 0.35:
        name = draw.choice(sorted(call.attributes))
        changed = {name: _nudged(call.attributes[name], draw, steps)}
        return replace(call, attributes=call.attributes | changed)
    inputs = list(call.inputs)
    at = draw.randrange(len(inputs)) if inputs else 0
    match inputs[at : at + 1]:
        case [Call() as earlier]:
            inputs[at] = with_slip(earlier, draw, steps)
        case [Fixed(array)] if array.dtype == np.int64 and array.ndim < 2:
            numbers = np.array(_nudged(array.tolist(), draw, steps), object)
            inputs[at] = fixed(np.clip(numbers, -(2**63), 2**63 - 1))
        case [Fixed(array)]:
            inputs[at] = Fixed(_reshaped(array, draw))
        case [np.ndarray() as array]:
            inputs[at] = _reshaped(array, draw)
    return replace(call, inputs=inputs)


def model_of(call, declare):
    """The model and its feed. `declare(name, shape)` gives each input's declared shape."""
    graph, feed = onnx.GraphProto(name="g"), {}

    def written(item, name):
        if isinstance(item, Call):
            inputs = [written(each, f"{name}_{at}") for at, each in enumerate(item.inputs)]
            while inputs and not inputs[-1]:
                inputs.pop()
            outputs = [name, *[f"{name}{at}" for at in range(1, item.outputs)]]
            graph.node.append(
                helper.make_node(
                    item.op_type, inputs, outputs, domain=item.domain, **item.attributes
                )
            )
        elif isinstance(item, Fixed):
            graph.initializer.append(numpy_helper.from_array(item.array, name))
        elif item is not None:
            element = helper.np_dtype_to_tensor_dtype(item.dtype)
            shape = declare(name, item.shape)
            graph.input.append(helper.make_tensor_value_info(name, element, shape))
            feed[name] = item
        return "" if item is None else name

    written(call, "y")
    graph.output.extend(onnx.ValueInfoProto(name=name) for name in graph.node[-1].output)
    opsets = [helper.make_opsetid(*each) for each in {"": 21, call.domain: call.opset}.items()]
    return helper.make_model(graph, opset_imports=opsets, ir_version=10), feed


class Blurred:
    """Declares sizes as numbers, symbols or nothing, by chance, and notes the symbols' sizes."""

    def __init__(self, draw, symbolic, unranked=0.0):
        self.draw, self.symbolic, self.unranked, self.sizes = draw, symbolic, unranked, {}

    def __call__(self, name, shape):
        if self.draw.random() < self.unranked:
            return None
        return [self._size(f"{name}_axis{axis}", size) for axis, size in enumerate(shape)]

    def _size(self, name, size):
        if self.draw.random() >= self.symbolic:
            return size
        self.sizes[name] = size
        return name


def read(model):
    return Graph(ModelProto.from_pb(model))


def inferred(model):
    """Each output's element type and `dims`."""
    graph = read(model)
    return [(graph[info.name].elem_type, graph[info.name].dims) for info in model.graph.output]


def refusal(model):
    """The error that comes of making the model's nodes anew, if there is one."""
    try:
        for node in read(model).ops:
            node.copy(inputs=node.inputs)
    except (TypeError, ValueError) as error:
        return str(error)
    return None


@dataclass
class Tally:
    ran: int = 0
    exact: int = 0
    """Calls that ran, and of whose results we knew every size, given those of the inputs."""
    refused: int = 0
    faults: list = field(default_factory=list)


def _false_claims(model, sizes, results):
    for (element, dims), result in zip(inferred(model), results, strict=True):
        if result is None:
            continue
        if not is_true(dims, sizes, result[1]):
            yield f"{dims} is really {result[1]}"
        if element and element != helper.np_dtype_to_tensor_dtype(result[0]):
            yield f"element type {element} is really {result[0]}"


def compare(call, draw, runtime, tally):
    # With no shapes declared, only the operator itself judges its inputs.
    results = runtime.run(*model_of(call, lambda name, shape: None))
    model, feed = model_of(call, lambda name, shape: shape)
    is_refused = refusal(model) is not None
    tally.refused += is_refused
    if isinstance(results, str) or (is_refused and isinstance(runtime.run(model, feed), str)):
        return
    tally.ran += 1
    tally.exact += [dims for _, dims in inferred(model)] == [each and each[1] for each in results]
    for declare in (Blurred(draw, 0), Blurred(draw, 1), Blurred(draw, 0.4, 0.25)):
        model, _ = model_of(call, declare)
        faults = list(_false_claims(model, declare.sizes, results))
        if reason := refusal(model):
            faults.append(f"runs, but is refused: {reason}")
        if faults:
            tally.faults.append((faults, declare.sizes, onnx.printer.to_text(model)))


def sweep(make, runtime, count):
    """Compares `count` calls that `make` draws, half of them with a slip."""
    tally = Tally()
    for seed in range(count):
        draw = Draws(f"{make.__name__} {seed}")
        call = make(draw)
        compare(with_slip(call, draw) if seed % 2 else call, draw, runtime, tally)
    return tally
