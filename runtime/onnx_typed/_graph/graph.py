"""`Graph`: a model to read, and to edit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, TypeVar, cast, final

from onnx_messages.onnx import ModelProto, TensorProto, ValueInfoProto
from typedpb.errors import wrong_type

from . import editing, late, replacing
from .operator import CustomOp, Op
from .signatures import Traced
from .source import Source
from .target import DEFAULT_OPSETS
from .values import Body, Const, Input, Value, ValueLike
from .view import View, holder

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    _Results: TypeAlias = Sequence[ValueLike] | Value
    _Result: TypeAlias = Value | TensorProto | NDArray[Any] | np.generic

Found = TypeVar("Found", bound=Op | Const)
K = TypeVar("K", covariant=True)
V = TypeVar("V", covariant=True)


class Items(Protocol[K, V]):
    """A mapping. Unlike `Mapping[str | Value, V]`, it also takes a `dict[str, V]`."""

    def items(self) -> Iterable[tuple[K, V]]: ...


NamedValues: TypeAlias = "Items[str | ValueInfoProto, ValueLike]"
Branch: TypeAlias = "Callable[[], _Results] | Graph"
"""What `If` takes: a function that makes a branch's results, or a `Graph`."""
BodyLike: TypeAlias = """(
    Callable[[Value], _Results]
    | Callable[[Value, Value], _Results]
    | Callable[[Value, Value, Value], _Results]
    | Callable[[Value, Value, Value, Value], _Results]
    | Callable[[Value, Value, Value, Value, Value], _Results]
    | Callable[[Value, Value, Value, Value, Value, Value], _Results]
    | Callable[[Value, Value, Value, Value, Value, Value, Value], _Results]
    | Callable[[Value, Value, Value, Value, Value, Value, Value, Value], _Results]
    | Graph
)"""
"""A function from a body's inputs to its results, or a `Graph`. Past eight, take `*inputs`."""
Rule: TypeAlias = "Callable[[Op], _Result | Sequence[_Result | None] | None]"
"""What `Graph.rewrite` takes."""


@final
class Graph:
    """An immutable view of a model. It indexes on first use, and reads no weights.

    Each edit gives a new `Graph`. Wherever a value of the graph is wanted, its name does too.

    Args:
        model: The model, such as `load` gives.
    """

    __slots__ = ("_source", "_traced")
    # What a pickle names. Importing it from there also brings in the operator classes.
    __module__ = "onnx_typed"

    def __init__(self, model: ModelProto) -> None:
        if not isinstance(model, ModelProto):
            raise wrong_type("Graph", "a ModelProto, such as load() gives", model)
        self._source = Source(model)
        self._traced: Traced | None = None

    @staticmethod
    def build(
        outputs: NamedValues | Iterable[Value],
        *,
        inputs: Iterable[Input] | None = None,
        opset: int | Mapping[str, int] | None = None,
        name: str = "main",
    ) -> Graph:
        """A new graph of all that some values are built on.

        Args:
            outputs: Each value by its name, or by a `ValueInfoProto` that declares its shape; or
                a list of values that have names.
            inputs: The inputs, in order. By default those that are used, in order of making.
            opset: The version of ONNX's main domain, or versions by domain. By default, the oldest
                from 21 on that has all that the graph uses.
            name: The graph's name.
        """
        return _graph(editing.build(outputs, inputs, opset, name))

    @property
    def model(self) -> ModelProto:
        """The model, to save or to run."""
        return self._source.model

    @property
    def opset(self) -> int:
        """The version of ONNX's main domain, for which new operators are written."""
        return self._source.view.imports.with_implied().get("", DEFAULT_OPSETS[""])

    @property
    def inputs(self) -> tuple[Input, ...]:
        """What a caller can feed, in order."""
        return self._source.view.inputs

    @property
    def outputs(self) -> tuple[Value, ...]:
        """What it gives, in order."""
        view = self._source.view
        return tuple(map(view.value, view.scope.output_names))

    @property
    def ops(self) -> tuple[Op, ...]:
        """Its own operators, in order: no constants, and none from bodies or functions."""
        view = self._source.view
        read = map(view.at, range(len(view.scope.nodes)))
        return tuple([each for each in read if isinstance(each, Op)])

    def __getitem__(self, name: str) -> Value:
        """The value of a name. A wrong one is a `ValueError` and a `KeyError`."""
        if not isinstance(name, str):
            raise wrong_type("graph[...]", "a name", name)
        return self._source.named(name)

    def __contains__(self, value: object) -> bool:
        """Whether it has a value, or one of this name."""
        if isinstance(value, Value):
            return self._source.own(value) is not None
        return self._source.view.scope.defines(value)

    __iter__ = None

    def find(self, cls: type[Found]) -> tuple[Found, ...]:
        """The operators of a class, also those in bodies and functions.

        Args:
            cls: A class from `op`, `CustomOp`, or `Op` for all; or `Const`, for the constants.
        """
        if not (isinstance(cls, type) and issubclass(cls, Op | Const)):
            raise TypeError(f"find takes a class such as op.Conv, not {cls!r}")
        op_type = {Const: "Constant", Op: None, CustomOp: None}.get(cls, cls.__name__)
        read = (each for view in self._source.views() for each in view.walk(op_type))
        return tuple([each for each in read if isinstance(each, cls)])

    def users(self, value: Value | str) -> tuple[Op, ...]:
        """The operators that read a value, also from inside a body.

        Args:
            value: A value of this graph, or its name.
        """
        held = holder(value)
        view, name = self._source.place_of(held[0] if held else value)
        return (cast(Op, view.value(name)),) if held else tuple(view.users(name))

    def with_outputs(self, outputs: NamedValues | Iterable[Value | str]) -> Graph:
        """The graph with other outputs. What only the old ones needed goes, but the inputs stay.

        Args:
            outputs: As for `build`. They can be its own values, or be built on those.
        """
        source = self._source
        return _graph(editing.with_outputs(source, editing.as_outputs(source, outputs)))

    def add_outputs(self, outputs: NamedValues | Iterable[Value | str]) -> Graph:
        """The graph with more outputs, after those that it has.

        Args:
            outputs: As for `with_outputs`.
        """
        source = self._source
        own = zip(self.model.graph.output, self.outputs, strict=True)
        return _graph(editing.with_outputs(source, [*own, *editing.as_outputs(source, outputs)]))

    def extract(
        self,
        inputs: Iterable[Value | str],
        outputs: NamedValues | Iterable[Value | str],
    ) -> Graph:
        """The part between some values, as a model of its own.

        Args:
            inputs: The values that become its inputs. Their types must be known.
            outputs: As for `with_outputs`.
        """
        source = self._source
        return _graph(editing.extract(source, inputs, editing.as_outputs(source, outputs)))

    def rename(self, names: Items[Value | str, str]) -> Graph:
        """The graph with some values renamed, all at once, so that names can swap.

        Args:
            names: The new name of each value.
        """
        return _graph(editing.rename(self._source, names))

    def replace(
        self, changes: Items[Value | str, ValueLike], *, keep_shapes: bool = False
    ) -> Graph:
        """The graph in which each use of an old value reads a new one.

        Outputs keep their names. What is left unused goes, inputs too.

        Args:
            changes: For each old value, an array or a value of the same element type. That may be
                built on the old value, or on new inputs.
            keep_shapes: Your promise that no shape changes, so that all stay declared.
        """
        return _graph(replacing.replace(self._source, changes, keep_shapes))

    def rewrite(self, *rules: Rule, keep_shapes: bool = False) -> Graph:
        """The graph with operators replaced by rules, also in bodies and functions.

        Args:
            rules: Functions that see each operator once, in order, with earlier replacements in
                place. Each returns None, a value, or one for each output. The first that does not
                return None decides.
            keep_shapes: Your promise that no shape changes, so that all stay declared.
        """
        return _graph(replacing.rewrite(self._source, rules, keep_shapes))

    def with_dims(self, sizes: Mapping[str, int | str]) -> Graph:
        """The graph with symbolic dimensions fixed or renamed, wherever they are declared.

        Args:
            sizes: A size, or another symbol, for each symbol.
        """
        return _graph(editing.with_dims(self._source, sizes))

    def prune(self) -> Graph:
        """The graph without the nodes, weights, functions and `value_info` that no output needs."""
        return _graph(editing.prune(self._source))

    def sort(self) -> Graph:
        """The graph with each node after those that it reads. No node moves unless it must."""
        return _graph(editing.sort(self._source))

    def __call__(self, /, **inputs: ValueLike) -> dict[str, Value]:
        """This model applied to other values: its outputs by name, to build on.

        Args:
            inputs: A value for each input. One that has an initializer may be left out.
        """
        return editing.apply(self._source, inputs)

    @property
    def _body(self) -> Body:
        return self._traced or self._source.view

    def __repr__(self) -> str:
        from .._models.summary import summary

        return summary(self.model)

    def __str__(self) -> str:
        from .._models.listing import listing

        return listing(self.model)

    def _repr_html_(self) -> str:
        from .._models.summary import html

        return html(self.model)

    def __eq__(self, other: object) -> bool:
        return self.model == other.model if isinstance(other, Graph) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.model)

    def __reduce__(self) -> tuple[Any, ...]:
        return Graph, (self.model,)


def _graph(source: Source, traced: Traced | None = None) -> Graph:
    graph = object.__new__(Graph)
    graph._source, graph._traced = source, traced
    return graph


def _graph_of(body: View | Traced) -> Graph:
    if isinstance(body, Traced):
        body.shown = body.shown or editing.of_function(body)
        return _graph(body.shown, body)
    return _graph(Source.of(body))


late.graph_of = _graph_of
