"""The operators that hold graphs: what they give their bodies, and make of the results."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from .._shapes.call import Call, ShapeError
from .._shapes.common import axis_in, same_size
from .._shapes.sizes import Size, bounds, maximum, shown
from .._shapes.types import NAMES, UNKNOWN, Type, inner, join, wrapped

_MOST_RUNS = 16
"""Each level of nested loops may run the next more than once. Past this, shapes are given up."""


class Body(Protocol):
    """A graph whose types can be inferred for any inputs."""

    @property
    def declared_inputs(self) -> Sequence[Type]: ...

    @property
    def declared_outputs(self) -> Sequence[Type] | None:
        """None for a new body, whose outputs will be declared as they are inferred."""

    @property
    def runs(self) -> int:
        """How often it has been inferred for the outermost node that holds it."""

    def run(self, inputs: Sequence[Type]) -> Sequence[Type]:
        """The types of its outputs. The last run gives its own values their types."""


Bodies: TypeAlias = Mapping[str, Body]
Parameters: TypeAlias = list[tuple[str, Type]]


class Control(NamedTuple):
    parameters: Callable[[Call], Parameters]
    """The inputs of a new body, with what holds for them at every step."""
    carried: Callable[[Call], Sequence[Type]]
    """The types that a body's first results must have."""
    infer: Callable[[Call, Bodies], Sequence[Type]]
    """The outputs' types. With none, the operator's shape rule gives them."""


def _inputs(call: Call, start: int = 0, stop: int | None = None) -> list[Type]:
    return [each or UNKNOWN for each in call.inputs[start:stop]]


def _numbered(name: str, types: Sequence[Type]) -> Parameters:
    return [(f"{name}{position}", each) for position, each in enumerate(types)]


def _elements(types: Sequence[Type]) -> list[Type]:
    return [Type(each.element) for each in types]


def _body(bodies: Bodies, name: str, count: int) -> Body:
    if name not in bodies:
        raise ShapeError(f"it lacks its attribute {name}")
    found = len(bodies[name].declared_inputs)
    if found != count:
        raise TypeError(f"{name} must have {count} inputs, not {found}")
    return bodies[name]


def _check_alike(label: str, one: str | None, other: str | None) -> None:
    if one and other and one != other:
        raise TypeError(f"{label} cannot be both {one} and {other}")


def _either(one: Type, other: Type) -> Type:
    """For two that must have one element type, though it may be known for just one."""
    element = other.element or one.element
    return join(one._replace(element=element), other._replace(element=element))


def _if(call: Call, bodies: Bodies) -> Sequence[Type]:
    yes, no = (_body(bodies, name, 0).run(()) for name in ("then_branch", "else_branch"))
    if len(yes) != len(no):
        raise TypeError(f"its branches give {len(yes)} and {len(no)} results")
    for position, (one, other) in enumerate(zip(yes, no, strict=True)):
        _check_alike(f"result {position} of its branches", one.element, other.element)
    condition = call.scalar(0)
    if isinstance(condition, int):
        return yes if condition else no
    return list(map(_either, yes, no))


def _iterated(
    body: Body,
    before: Sequence[Type],
    states: Sequence[Type],
    after: Sequence[Type],
    *,
    keeps_shapes: bool = False,
) -> tuple[list[Type], Sequence[Type]]:
    """What holds for the states at every step, and the body's other results.

    The body takes `before`, the states and `after`, and gives the next states first. A Loop has a
    counter before them, and its first state is its condition.
    """
    current, extra = list(states), len(before)
    while True:
        if body.runs > _MOST_RUNS:
            current = _elements(current)
        results = body.run([*before, *current, *after])
        if len(results) < len(current):
            wanted = f"{'a condition and ' * extra}{len(current) - extra} carried values"
            raise TypeError(f"its body must give {wanted}, not {len(results)} results")
        widened = []
        for position, (state, result) in enumerate(zip(current, results, strict=False), -extra):
            # An optional may come back as what it holds.
            if state.element == wrapped("optional", result.element):
                result = result._replace(element=state.element)
            label = "its body's condition" if position < 0 else f"carried value {position}"
            _check_alike(label, state.element, result.element)
            widened.append(_either(state, _completed(result, state) if keeps_shapes else result))
        if widened == current:
            finals = zip(current, results, strict=False)
            ends = [each._replace(element=last.element or each.element) for each, last in finals]
            return ends, results[len(current) :]
        current = widened


def _completed(result: Type, state: Type) -> Type:
    """The next state, with the last one's sizes where its own are unknown."""
    if result.shape is None:
        return result._replace(shape=state.shape)
    if state.shape is None or len(state.shape) != len(result.shape):
        return result
    pairs = zip(result.shape, state.shape, strict=True)
    return result._replace(shape=tuple([old if shown(new) is None else new for new, old in pairs]))


def _loop_parameters(call: Call) -> Parameters:
    states = _numbered("state", _elements(_inputs(call, 2)))
    return [("step", Type("int64", ())), ("keep", Type("bool", ())), *states]


def _loop(call: Call, bodies: Bodies) -> Sequence[Type]:
    states = [each._replace(values=None) for each in _inputs(call, 2)]
    body = _body(bodies, "body", 2 + len(states))
    # onnxruntime gives these two the rank that the body declares.
    step, keep = ((1,) if each.shape else () for each in body.declared_inputs[:2])
    starts = not call.has(1) or call.scalar(1) == 1
    condition = Type("bool", keep, (1,))
    (going, *finals), others = _iterated(body, [Type("int64", step)], [condition, *states], [])
    limit = call.scalar(0)
    most = None if limit is None else maximum(limit, 0)
    steps = most if starts and going.values == (1,) else None
    always_runs = starts and (not call.has(0) or (most is not None and bounds(most)[0] > 0))
    declared = body.declared_outputs
    for position, each in enumerate(others, 1 + len(states)):
        if not always_runs:
            each = _or_empty(each, each if declared is None else declared[position])
        finals.append(_stacked(each, steps, 0))
    return finals


def _or_empty(item: Type, declared: Type) -> Type:
    """With no step, onnxruntime gives a stack its declared sizes, and 0 for each symbol."""
    if item.shape is None or declared.shape is None:
        # Unless onnxruntime infers a rank for the items, the stack has just one axis.
        return Type(item.element)
    if len(item.shape) != len(declared.shape):
        return Type(item.element, (None,) * len(item.shape))
    pairs = zip(item.shape, declared.shape, strict=True)
    return Type(
        item.element, tuple([a if isinstance(a, int) and a == b else None for a, b in pairs])
    )


def _stacked(item: Type, count: Size | None, axis: int) -> Type:
    if item.shape is None:
        return Type(item.element)
    axis = axis_in(axis, len(item.shape) + 1)
    return Type(item.element, (*item.shape[:axis], count, *item.shape[axis:]))


def _unstacked(stack: Type, axis: int) -> tuple[Size | None, Type]:
    """How many items it has along an axis, and their type."""
    if stack.shape is None:
        return None, Type(stack.element)
    axis = axis_in(axis, len(stack.shape))
    return stack.shape[axis], Type(stack.element, stack.shape[:axis] + stack.shape[axis + 1 :])


class _Scanned(NamedTuple):
    states: list[Type]
    items: list[Type]
    length: Size | None
    batch: Size | None


def _axis_of(call: Call, name: str, position: int) -> int:
    axes = call.get_ints(name) or ()
    return axes[position] if position < len(axes) else 0


def _scanned(call: Call) -> _Scanned:
    inputs, count = _inputs(call), call.get_int("num_scan_inputs")
    if not 0 < count <= len(inputs):
        raise TypeError(f"num_scan_inputs is {count}, with {len(inputs)} inputs")
    batch = length = None
    if call.version < 9:
        batch = _unstacked(inputs[0], 0)[0]
        inputs = [_unstacked(each, 0)[1] for each in inputs]
    items = []
    for position, stack in enumerate(inputs[-count:]):
        size, item = _unstacked(stack, _axis_of(call, "scan_input_axes", position))
        if size is not None:
            length = size if length is None else same_size(length, size)
        items.append(item)
    states = [each._replace(values=None) for each in inputs[:-count]]
    return _Scanned(states, items, length, batch)


def _scan_parameters(call: Call) -> Parameters:
    scanned = _scanned(call)
    return [*_numbered("state", _elements(scanned.states)), *_numbered("item", scanned.items)]


def _scan(call: Call, bodies: Bodies) -> Sequence[Type]:
    states, items, length, batch = _scanned(call)
    body = _body(bodies, "body", len(call.inputs))
    finals, others = _iterated(body, [], states, items, keeps_shapes=True)
    for position, each in enumerate(others):
        finals.append(_stacked(each, length, _axis_of(call, "scan_output_axes", position)))
    return [_stacked(each, batch, 0) for each in finals] if call.version < 9 else finals


def _map_parameters(call: Call) -> Parameters:
    return _numbered("item", [Type(inner(each.element), each.shape) for each in _inputs(call)])


def _sequence_map(call: Call, bodies: Bodies) -> Sequence[Type]:
    items = [each for _, each in _map_parameters(call)]
    results = _body(bodies, "body", len(items)).run(items)
    return [Type(wrapped("seq", each.element), each.shape) for each in results]


def _score_parameters(call: Call) -> Parameters:
    queries, keys = call.input(0), call.shape(1)
    usual = queries.element and ("float64" if queries.element == "float64" else "float32")
    element = NAMES.get(call.get_int("softmax_precision"), usual)
    if queries.shape is None or keys is None or not len(queries.shape) == len(keys) == 4:
        return [("scores0", Type(element))]
    return [("scores0", Type(element, (*queries.shape[:3], keys[2])))]


def _flex_attention(call: Call, bodies: Bodies) -> Sequence[Type]:
    for name in bodies:
        _body(bodies, name, 1).run([each for _, each in _score_parameters(call)])
    return ()


def _none(call: Call) -> Parameters:
    return []


def _nothing_carried(call: Call) -> Sequence[Type]:
    return ()


CONTROL = {
    ("", "If"): Control(_none, _nothing_carried, _if),
    ("", "Loop"): Control(_loop_parameters, lambda call: [Type("bool"), *_inputs(call, 2)], _loop),
    ("", "Scan"): Control(_scan_parameters, lambda call: _scanned(call).states, _scan),
    ("", "SequenceMap"): Control(_map_parameters, _nothing_carried, _sequence_map),
    ("ai.onnx.preview", "FlexAttention"): Control(
        _score_parameters, _nothing_carried, _flex_attention
    ),
}
