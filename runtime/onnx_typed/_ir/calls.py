"""The types of one node's outputs, through its bodies or the function that it calls."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from onnx_messages.onnx import AttributeProto

from .._ops.attributes import GRAPH_TYPES, by_name
from .._ops.fitting import fits
from .._ops.inference import Inferred, infer, inferred
from .._shapes.protos import of_proto, of_tensor
from .._shapes.sizes import Expr
from .._shapes.types import UNKNOWN, Scalar, Type, with_hint
from .block import Block
from .module import Function
from .node import Node, Promise, kind_of
from .table import Table

Inputs: TypeAlias = tuple[Type | None, ...]

_MOST_REMEMBERED = 4096
_LONGEST_REMEMBERED = 512
_remembered: dict[object, Inferred] = {}
"""Layers repeat, so equal calls recur. Keys hold attributes as bytes, to keep no model alive."""
_to_bytes = AttributeProto.to_bytes


class Typing:
    """The types that have been inferred for a block in one place. It only ever gains entries."""

    __slots__ = ("bodies", "given", "hinted", "is_complete", "symbols", "types")

    def __init__(self, symbols: frozenset[str], given: Mapping[int, Type] | None = None) -> None:
        self.symbols = symbols
        """Those of the model's inputs."""
        self.given = given
        """The types of a body's or a function's inputs. None if they are just as declared."""
        self.types: Table[int, Type] = Table()
        self.hinted: Table[int, Type] = Table()
        """For each value whose declaration adds to its shape, what was inferred without it."""
        self.bodies: Table[int, tuple[Typing, ...]] = Table()
        """By the key of the node that holds them."""
        self.is_complete = False
        """Whether each value has had its type, and so `hinted` has all that it should."""

    def fork(self) -> Typing:
        copy = object.__new__(Typing)
        copy.symbols, copy.given, copy.is_complete = self.symbols, self.given, self.is_complete
        copy.types, copy.hinted = self.types.fork(), self.hinted.fork()
        copy.bodies = self.bodies.fork()
        return copy

    def rests_on_hints(self) -> bool:
        inner = (each for some in self.bodies.flat().values() for each in some)
        return bool(self.hinted.flat()) or any(each.rests_on_hints() for each in inner)


class Setting(NamedTuple):
    """How a block's types are inferred."""

    trusts_hints: bool = True
    """Whether it has the inputs that its declared shapes were written for."""
    attributes: Mapping[str, AttributeProto] | None = None
    """Those of the call, in a function."""
    runs: Counter[Block] | None = None
    """How often each body has been inferred for the outermost node that holds it."""


Outer: TypeAlias = Callable[[int], Type]


class Run(Protocol):
    def __call__(self, block: Block, typing: Typing, outer: Outer, setting: Setting) -> None:
        """Infer all of a block's types. `outer` gives those of the values that it captures."""


def infer_node(node: Node, inputs: Inputs, setting: Setting, run: Run) -> Inferred:
    """For an operator that has no bodies."""
    kind, count = node.kind, len(node.outputs)
    form = kind.form
    if form is None:
        return _infer_custom(node, inputs, setting, run)
    if not inputs and (constant := node.constant) is not None:
        return inferred([of_tensor(constant)], count)
    attributes = node.attributes if form.has_attributes else ()
    written = tuple(map(_to_bytes, attributes)) if attributes else ()
    key = kind, count, inputs, written
    found = _remembered.get(key)
    if found is None:
        found = infer(form, kind.meaning or form, inputs, attributes, count)
        if len(inputs) + sum(map(len, written)) <= _LONGEST_REMEMBERED:
            if len(_remembered) >= _MOST_REMEMBERED:
                _remembered.clear()
            _remembered[key] = found
    return found


def _infer_custom(node: Node, inputs: Inputs, setting: Setting, run: Run) -> Inferred:
    kind, count = node.kind, len(node.outputs)
    if kind.refers is not None:
        return infer(kind.refers, kind.refers, inputs, _bound(node, setting), count)
    if kind.declared is not None:
        return _infer_declared(node, inputs, setting, run)
    if kind.promise is not None:
        return inferred(_promised(kind.promise, inputs), count)
    if kind.function is not None:
        return _infer_call(kind.function, inputs, _bound(node, setting), count, run)
    return inferred((), count)


def _infer_declared(node: Node, inputs: Inputs, setting: Setting, run: Run) -> Inferred:
    """A node that does not fit its definition may be of a newer one, so is not judged by it."""
    form, promise, count = node.kind.declared, node.kind.promise, len(node.outputs)
    assert form is not None
    attributes = _bound(node, setting)
    result = inferred((), count)
    if fits(form, inputs, attributes, count or form.least_outputs):
        # Without their graphs, which are large, and which no rule reads.
        light = [
            AttributeProto(name=each.name, type=each.type) if each.type in GRAPH_TYPES else each
            for each in attributes
        ]
        standard = node._replace(kind=kind_of(form), changed_attributes=tuple(light))
        result = infer_node(standard, inputs, setting, run)
    types: Sequence[Type] = result.types
    if form.schema.own_rule is not None:
        types = _seen_from_outside(types, inputs)
    if promise is not None:
        types = list(map(with_hint, types, _promised(promise, inputs)))
    return result if types is result.types else inferred(types, len(types), result.fault)


def _promised(promise: Promise, inputs: Inputs) -> list[Type]:
    types = []
    for result in promise.results:
        if isinstance(result, int):
            types.append((inputs[result] or UNKNOWN)._replace(values=None))
        else:
            types.append(result if inputs == promise.inputs else Type(result.element))
    return types


def _bound(node: Node, setting: Setting) -> Sequence[AttributeProto]:
    """A node's attributes, with those of its function's call in place of references."""
    given = setting.attributes
    return node.attributes if given is None else with_references_bound(node.attributes, given)


def with_references_bound(
    attributes: Sequence[AttributeProto], given: Mapping[str, AttributeProto]
) -> tuple[AttributeProto, ...]:
    """One that refers to an attribute which is not given is left out."""
    bound = []
    for each in attributes:
        if not each.ref_attr_name:
            bound.append(each)
        elif each.ref_attr_name in given:
            bound.append(given[each.ref_attr_name].with_name(each.name))
    return tuple(bound)


def _infer_call(
    function: Function, inputs: Inputs, attributes: Sequence[AttributeProto], count: int, run: Run
) -> Inferred:
    if len(function.results) > _MOST_REMEMBERED:
        # Functions that each call the next twice can be called in very many ways.
        inputs = tuple([each and Type(each.element) for each in inputs])
    key = inputs, tuple(attributes), count
    if key not in function.results:
        try:
            block = function.block
        except ValueError:
            return inferred((), count)
        given = dict(zip(block.inputs, [each or UNKNOWN for each in inputs], strict=False))
        typing = Typing(frozenset(), given)
        named = by_name([*function.header.attribute_proto, *attributes])
        run(block, typing, lambda _: UNKNOWN, Setting(trusts_hints=False, attributes=named))
        results = [typing.types[id] or UNKNOWN for id in block.outputs]
        function.results[key] = inferred(_seen_from_outside(results, inputs), count)
    return function.results[key]


class _Body:
    """A body as `_ops.control` runs it."""

    def __init__(
        self, block: Block, symbols: frozenset[str], outer: Outer, setting: Setting, run: Run
    ) -> None:
        self._block, self._outer, self._setting, self._run = block, outer, setting, run
        self.typing = Typing(symbols, {})
        """That of its last run."""

    def _declared(self, ids: Iterable[int]) -> list[Type]:
        infos = map(self._block.declaration_of, ids)
        return [of_proto(info.type, self.typing.symbols) if info else UNKNOWN for info in infos]

    @property
    def declared_inputs(self) -> Sequence[Type]:
        return self._declared(self._block.parameters)

    @property
    def declared_outputs(self) -> Sequence[Type] | None:
        block = self._block
        is_new = not block.is_written and not block.output_declarations
        return None if is_new else self._declared(block.outputs)

    @property
    def runs(self) -> int:
        return (self._setting.runs or Counter())[self._block]

    def run(self, inputs: Sequence[Type]) -> Sequence[Type]:
        block = self._block
        if self._setting.runs is not None:
            self._setting.runs[block] += 1
        self.typing = Typing(self.typing.symbols, dict(zip(block.parameters, inputs, strict=False)))
        self._run(block, self.typing, self._outer, self._setting)
        return [self.typing.types[id] or self._outer(id) for id in block.outputs]


def infer_holder(
    node: Node,
    inputs: Inputs,
    count: int,
    *,
    symbols: frozenset[str],
    outer: Outer,
    setting: Setting,
    run: Run,
) -> tuple[Inferred, tuple[Typing, ...]]:
    """For an operator with bodies; and their types. A count of 0 is as many as they give."""
    if setting.runs is None:
        setting = setting._replace(runs=Counter())
    bodies = [(name, _Body(block, symbols, outer, setting, run)) for name, block in node.bodies]
    form = node.kind.form or node.kind.refers
    if form is None:
        result = _infer_custom(node, inputs, setting, run)
    else:
        meaning, attributes = node.kind.meaning or form, _bound(node, setting)
        result = infer(form, meaning, inputs, attributes, count, dict(bodies))
        outside = [*inputs, *(outer(id) for _, block in node.bodies for id in block.free)]
        types = _seen_from_outside(result.types, outside)
        result = inferred(types, len(types), result.fault)
    for _, body in bodies:
        if not body.typing.is_complete:
            body.run(())
    return result, tuple([body.typing for _, body in bodies])


def _seen_from_outside(results: Sequence[Type], outside: Iterable[Type | None]) -> list[Type]:
    """Without the unknown sizes that arose inside, which differ from call to call."""
    known = {
        size for each in outside if each for size in (*(each.shape or ()), *(each.values or ()))
    }

    return [_with_only(each, known) for each in results]


def _with_only(type: Type, known: Container[Scalar]) -> Type:
    def is_seen(size: Scalar) -> bool:
        return not isinstance(size, Expr) or size.is_named or size in known

    return Type(
        type.element,
        type.shape and tuple([each if is_seen(each) else None for each in type.shape]),
        type.values and tuple([each if is_seen(each) else None for each in type.values]),
        type.items and tuple([_with_only(each, known) for each in type.items]),
    )
