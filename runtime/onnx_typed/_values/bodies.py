"""Graphs as attributes: from the function or the `Graph` that a caller gives, and back."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Self, TypeAlias, cast

from onnx_messages.onnx import GraphProto
from typedpb.errors import wrong_type

from .._edits.applying import apply, collect
from .._ir.block import Block
from .._ir.calls import Setting, Typing, infer_holder
from .._ir.frame import Context, Frame
from .._ir.inference import run_block
from .._ir.lineage import Lineage
from .._ir.made import PLACE, Made, made_parameter
from .._ir.module import new_module
from .._ir.node import Node
from .._ir.ref import Home, Ref
from .._ops.control import Parameters
from .._ops.inference import Inferred
from .._shapes.protos import of_proto
from .._shapes.types import Type
from .literals import as_type
from .numbers import is_float, is_literal
from .sameness import Sameness
from .value import Input, Value, as_value, element_of, handle, ref_of

if TYPE_CHECKING:
    from .value import ValueLike

Named: TypeAlias = tuple[str, Block]
_UNTRUSTED = Setting(trusts_hints=False)
"""An operator that is made may give a body other inputs than those it was declared for."""


class GraphBase:
    """What an operator needs of a `Graph`."""

    __slots__ = ()

    def _as_body(self) -> Frame:
        raise NotImplementedError

    @classmethod
    def _of_body(cls, body: Frame) -> Self:
        raise NotImplementedError


def graph_of_body(cls: type[GraphBase], holder: Ref, number: int) -> GraphBase:
    source, node = holder.source, holder.node
    if isinstance(source, Frame):
        return cls._of_body(source.body(node.key, number))
    assert isinstance(source, Made)
    if source.rare.is_verbatim and source.rare.original is not None:
        return graph_of_body(cls, source.rare.original, number)
    captures = source.rare.captures or {}
    typing = infer_bodies(node, source.arguments, captures, len(node.outputs))[1][number]
    context = Context(new_module({}), Lineage(), setting=_UNTRUSTED)
    return cls._of_body(Frame(node.bodies[number][1], context, captures.get, None, typing))


def infer_bodies(
    node: Node, arguments: Sequence[Ref | None], captures: Mapping[int, Ref], count: int
) -> tuple[Inferred, tuple[Typing, ...]]:
    return infer_holder(
        node,
        tuple([each and each.type for each in arguments]),
        count,
        symbols=frozenset(),
        outer=lambda id: captures[id].type,
        setting=_UNTRUSTED,
        run=run_block,
    )


class Trace(NamedTuple):
    """What a function gave for some inputs."""

    home: Home
    parameters: list[Ref]
    results: list[object]
    """Numbers and lists among them have no type yet."""


def trace(label: str, function: Callable[..., object], parameters: Parameters) -> Trace:
    place = PLACE.get()
    home, refs = Home(place.home), [made_parameter(name, type) for name, type in parameters]
    token = PLACE.set(place._replace(home=home))
    try:
        results = function(*[handle(Input, each) for each in refs])
        results = [results] if isinstance(results, Value | Sameness) else results
        if not isinstance(results, list | tuple):
            raise TypeError(f"a body's function must return a list of values, not {results!r}")
        return Trace(home, refs, list(results))
    except TypeError as error:
        error.add_note(f"{label} is called with ({', '.join(name for name, _ in parameters)})")
        raise
    finally:
        PLACE.reset(token)
        home.is_open = False


class Bodies:
    """An operator's bodies, with the values that they capture."""

    def __init__(self, op_type: str) -> None:
        self._op_type = op_type
        self._bodies: list[tuple[str, Frame | Block | Trace]] = []
        self.captures: dict[int, Ref] = {}

    def keep(self, holder: Ref, names: Callable[[str], bool]) -> None:
        """Take over some bodies of an operator that is being copied."""
        for name, block in holder.node.bodies:
            if names(name):
                self.captures.update({id: holder.source.resolve(id) for id in block.free})
                self._bodies.append((name, block))

    def add(self, name: str, given: object, parameters: Parameters | None) -> None:
        """`parameters` are the inputs that it must take, if that is known."""
        label = f"{self._op_type}: {name}"
        if isinstance(given, GraphBase):
            frame = given._as_body()
            _check_parameters(label, frame, parameters)
            captures = {id: frame.resolve(id) for id in frame.block.free}
            if all(self.captures.get(id, ref) == ref for id, ref in captures.items()):
                self.captures.update(captures)
                self._bodies.append((name, frame))
                return
            # It reads a value of the same id as another body does, from another graph.
            given = partial(_applied, frame)
        if not callable(given):
            raise wrong_type(label, "a function or a Graph", given)
        self._bodies.append((name, trace(label, given, parameters or [])))

    def blocks(self, carried: Sequence[Type]) -> tuple[Named, ...]:
        """A number that a body returns takes its carried value's type, or another body's."""
        wanted = [each.element for each in carried] or self._common_elements()
        blocks = []
        for name, body in self._bodies:
            if isinstance(body, Trace):
                results = [
                    _result(f"{self._op_type}: {name}: result {position}", each, wanted, position)
                    for position, each in enumerate(body.results)
                ]
                message = GraphProto(name=name)
                body = collect(message, body.parameters, results, body.home, self.captures)
            blocks.append((name, body.block if isinstance(body, Frame) else body))
        return tuple(blocks)

    def _common_elements(self) -> list[str | None]:
        """Each result's type, from a body that gives a value, or else one that gives floats."""
        found: dict[int, str | None] = {}
        for _, body in self._bodies if len(self._bodies) > 1 else ():
            for position, (element, is_number) in enumerate(_elements(body)):
                if not is_number:
                    found[position] = element
                elif found.get(position) is None:
                    found[position] = element if is_float(element or "") else None
        return list(found.values())


def _elements(body: Frame | Block | Trace) -> list[tuple[str | None, bool]]:
    """Each result's element type, and whether it is a number or a list."""
    if isinstance(body, Trace):
        values = [as_value(cast("ValueLike", each)) for each in body.results]
        pairs = zip(values, body.results, strict=True)
        return [(element_of(value), _is_number(given)) for value, given in pairs]
    if isinstance(body, Frame):
        return [(body.type_of(id).element, False) for id in body.block.outputs]
    return [(of_proto(info.type, frozenset()).element, False) for info in body.output_infos]


def _is_number(result: object) -> bool:
    return not isinstance(result, Value) and is_literal(result)


def _result(label: str, given: object, wanted: Sequence[str | None], position: int) -> Ref:
    element = wanted[position] if position < len(wanted) else None
    if element and _is_number(given):
        return ref_of(as_type(given, element, label))
    return ref_of(as_value(cast("ValueLike", given)))


def _applied(frame: Frame, *inputs: Value) -> list[Value]:
    arguments = dict(zip(frame.block.parameters, map(ref_of, inputs), strict=True))
    return [handle(Value, each) for each in apply(frame, arguments)]


def _check_parameters(label: str, frame: Frame, parameters: Parameters | None) -> None:
    ids = frame.block.parameters
    if parameters is not None and len(ids) != len(parameters):
        raise TypeError(f"{label} must have {len(parameters)} inputs, not {len(ids)}")
    for id, (_, wanted) in zip(ids, parameters or (), strict=False):
        found = frame.type_of(id).element
        if wanted.element and found and wanted.element != found:
            name = frame.name_of(id)
            raise TypeError(f"{label}: input {name!r} cannot be both {wanted.element} and {found}")
