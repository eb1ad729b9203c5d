"""The operators whose outputs, or whose bodies' inputs, depend on their arguments."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from onnx_messages.onnx import ValueInfoProto
from typedpb.errors import wrong_type

from ..values import make_value_info
from .arguments import Attributes
from .constraints import Types
from .literals import as_type
from .sameness import Sameness
from .types import NAMES, NUMBERS, Type, inner, is_float, proto_of, wrapped
from .values import HOME, Body, Input, Value, as_value, is_literal, serials, type_of

Bodies = Mapping[str, tuple[Body, ...]]


class Home:
    """Stands for a body, in the operators that its function makes."""

    def __init__(self) -> None:
        self.serial, self.is_open = next(serials), True


@contextmanager
def making_in(home: Hashable) -> Iterator[None]:
    token = HOME.set(home)
    try:
        yield
    finally:
        HOME.reset(token)


class Traced(Body):
    """What a function gave for some inputs."""

    __slots__ = ("_inputs", "home", "literals", "outputs", "shown")

    def __init__(self, function: Callable[..., Any], infos: Sequence[ValueInfoProto]) -> None:
        self.home = Home()
        self.shown: Any = None
        """What its `Graph` stands on, once that has been asked for."""
        self._inputs = tuple(map(Input, infos))
        for each in self._inputs:
            each._is_bound = True
        try:
            with making_in(self.home):
                results = function(*self._inputs)
        finally:
            self.home.is_open = False
        results = [results] if isinstance(results, Value | Sameness) else results
        if not isinstance(results, list | tuple):
            raise TypeError(f"a body's function must return a list of values, not {results!r}")
        self.outputs = tuple(map(as_value, results))
        self.literals = {
            position: each
            for position, each in enumerate(results)
            if not isinstance(each, Value) and is_literal(each)
        }
        """The results that are numbers or lists, until their operator has given them a type."""

    def type_literals(self, types: Sequence[Type], label: str) -> None:
        outputs = list(self.outputs)
        for position, wanted in enumerate(types):
            if wanted and position in self.literals:
                literal = self.literals[position]
                outputs[position] = as_type(literal, wanted, f"{label}: result {position}")
        self.outputs, self.literals = tuple(outputs), {}

    @property
    def inputs(self) -> tuple[Input, ...]:
        return self._inputs

    def output_types(self) -> list[Type]:
        return list(map(type_of, self.outputs))


def as_body(label: str, given: Any, infos: Sequence[ValueInfoProto] | None) -> Body:
    """A `Graph` or a function as a body. `infos` are the inputs it must take, if that is known."""
    body = getattr(given, "_body", None)
    if isinstance(body, Body):
        count = sum(each._default is None for each in body.inputs)
        if infos is not None and count != len(infos):
            raise TypeError(f"{label} must have {len(infos)} inputs, not {count}")
        for info, found in zip(infos or (), body.inputs, strict=False):
            _agree(f"{label}: input {found.name!r}", type_of(Input(info)), type_of(found))
        return body
    if not callable(given):
        raise wrong_type(label, "a function or a Graph", given)
    try:
        traced = Traced(given, infos or ())
    except TypeError as error:
        error.add_note(f"{label} is called with ({', '.join(each.name for each in infos or ())})")
        raise
    if infos is None:
        traced.type_literals((), label)  # No schema will say what they are.
    return traced


def body_inputs(op_type: str, types: Types, attributes: Attributes) -> list[ValueInfoProto]:
    def named(name: str, some: Sequence[Type]) -> list[ValueInfoProto]:
        return [ValueInfoProto(name=f"{name}{i}", type=proto_of(t)) for i, t in enumerate(some)]

    match op_type:
        case "Loop":
            step = make_value_info("step", NUMBERS["int64"], ())
            return [step, make_value_info("keep", NUMBERS["bool"], ()), *named("state", types[2:])]
        case "Scan":
            states = _scan_states(types, attributes)
            return [*named("state", types[:states]), *named("item", types[states:])]
        case "SequenceMap":
            return named("item", list(map(inner, types)))
        case "FlexAttention":
            precision = attributes.get("softmax_precision")
            usual = types[0] and ("float64" if types[0] == "float64" else "float32")
            return named("scores", [NAMES.get(precision.i) if precision else usual])
    return []


def type_results(op_type: str, types: Types, attributes: Attributes, bodies: Bodies) -> None:
    """Give a number that a body returns the type of its carried value, or of the other branch's."""
    wanted: Types = ()
    if op_type == "Loop":
        wanted = ("bool", *types[2:])
    elif op_type == "Scan":
        wanted = types[: _scan_states(types, attributes)]
    elif op_type == "If":
        wanted = _branch_types([each[0] for each in bodies.values()])
    for name, (body,) in bodies.items():
        if isinstance(body, Traced):
            body.type_literals(wanted, f"{op_type}: {name}")


def _branch_types(branches: Sequence[Body]) -> Types:
    """Each result's type, from a branch that gives a value, or else one that gives floats."""
    found: dict[int, Type] = {}
    for branch in branches:
        literals = branch.literals if isinstance(branch, Traced) else {}
        for position, type in enumerate(branch.output_types()):
            if position not in literals:
                found[position] = type
            elif found.get(position) is None:
                found[position] = type if is_float(type or "") else None
    return tuple(found.values())


def _scan_states(types: Types, attributes: Attributes) -> int:
    scanned = attributes["num_scan_inputs"].i if "num_scan_inputs" in attributes else 0
    if not 0 < scanned <= len(types):
        raise TypeError(f"Scan: num_scan_inputs is {scanned}, with {len(types)} inputs")
    return len(types) - scanned


def variadic_types(op_type: str, types: Types, attributes: Attributes, bodies: Bodies) -> Types:
    """The types of all the outputs of an operator whose outputs are of mixed types."""
    results = {name: each[0].output_types() for name, each in bodies.items() if each}
    body = results.get("body", [])
    match op_type:
        case "If":
            yes, no = results.get("then_branch", []), results.get("else_branch", [])
            if len(yes) != len(no):
                raise TypeError(f"its branches give {len(yes)} and {len(no)} results")
            pairs = enumerate(zip(yes, no, strict=True))
            return tuple(_agree(f"result {i} of its branches", *pair) for i, pair in pairs)
        case "Loop":
            if len(body) < max(len(types) - 1, 1):
                expected = f"a condition and {len(types) - 2} carried values"
                raise TypeError(f"its body must give {expected}, not {len(body)} results")
            _agree("its body's condition", "bool", body[0])
            return _carried(types[2:], body[1:])
        case "Scan":
            return _carried(types[: _scan_states(types, attributes)], body)
        case "SequenceMap":
            return tuple(wrapped("seq", each) for each in body)
        case "Gradient":
            return types[: len(attributes["xs"].strings) if "xs" in attributes else 0]
    # An optimizer takes some tensors for each weight, and gives back all but the gradient.
    group = 4 if op_type == "Adam" else 3
    return types[2 : 2 + (len(types) - 2) // group] * (group - 1)


def _carried(initial: Types, results: Sequence[Type]) -> Types:
    if len(results) < len(initial):
        raise TypeError(f"its body must give {len(initial)} states, not {len(results)} results")
    for index, (start, result) in enumerate(zip(initial, results, strict=False)):
        # An optional may come back as what it holds.
        if start != wrapped("optional", result):
            _agree(f"carried value {index}", start, result)
    states = [result or start for start, result in zip(initial, results, strict=False)]
    return (*states, *results[len(initial) :])


def _agree(label: str, one: Type, other: Type) -> Type:
    if one and other and one != other:
        raise TypeError(f"{label} cannot be both {one} and {other}")
    return one or other
