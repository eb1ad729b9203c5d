"""`Graph`: a model to read, and to edit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import (
    TYPE_CHECKING,
    Any,
    Protocol,
    Self,
    SupportsIndex,
    TypeAlias,
    TypeVar,
    cast,
    final,
    overload,
)

from onnx_messages.onnx import ModelProto, TensorProto, ValueInfoProto
from typedpb.errors import wrong_type

from .._edits import applying, inlining, interface, replacing, resizing, rewriting, tidying
from .._ir.frame import Frame
from .._ir.node import INPUT
from .._ir.ref import Ref
from .._ops.catalog import DEFAULT_OPSETS
from .._values.bodies import GraphBase
from .._values.operator import Op, standard_type_of, value_at
from .._values.value import Const, Input, Value, ValueLike, checked_name, ref_of
from . import arguments
from .reading import nodes_in, users_of
from .rules import deciding_by

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    _Results: TypeAlias = Sequence[ValueLike] | Value
    _Result: TypeAlias = Value | TensorProto | NDArray[Any] | np.generic

Found = TypeVar("Found", bound=Op | Const)
T = TypeVar("T")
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
class Graph(GraphBase):
    """An immutable view of a model. It indexes on first use, and reads no weights.

    Each edit gives a new `Graph`. Wherever a value of the graph is wanted, its name does too.

    Args:
        model: The model, such as `load` gives.
    """

    __slots__ = ("_known",)
    # What a pickle names.
    __module__ = "onnx_typed"

    def __init__(self, model: ModelProto) -> None:
        if not isinstance(model, ModelProto):
            raise wrong_type("Graph", "a ModelProto, such as load() gives", model)
        self._known: dict[str, object] = {"model": model}

    @classmethod
    def _of(cls, **known: object) -> Self:
        graph = object.__new__(cls)
        graph._known = known
        return graph

    def _kept(self, key: str, make: Callable[[], T]) -> T:
        # Threads that race must end with one result, as a frame's ids are its values' identities.
        known = self._known
        return cast(T, known[key] if key in known else known.setdefault(key, make()))

    @property
    def _frame(self) -> Frame:
        return cast(Frame, self._known.get("frame")) or self._kept("frame", self._read)

    def _read(self) -> Frame:
        body = self._known.get("body")
        return applying.written(body) if isinstance(body, Frame) else Frame.of(self.model)

    @classmethod
    def _of_body(cls, body: Frame) -> Self:
        return cls._of(body=body)

    def _as_body(self) -> Frame:
        return cast(Frame, self._known.get("body")) or self._frame

    def _then(self, frame: Frame) -> Graph:
        """The result of an edit."""
        return self if frame is self._frame else Graph._of(frame=frame)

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
        results = arguments.as_outputs(None, outputs)
        order = None if inputs is None else arguments.as_inputs(inputs)
        opsets, name = arguments.as_opsets(opset), checked_name(name, "Graph.build")
        return Graph._of(frame=interface.build(results, order, opsets, name))

    @property
    def model(self) -> ModelProto:
        """The model, to save or to run."""
        return self._kept("model", lambda: self._frame.write())

    @property
    def opset(self) -> int:
        """The version of ONNX's main domain, for which new operators are written."""
        context = self._frame.context
        return {**context.module.implied_opsets(), **context.opsets}.get("", DEFAULT_OPSETS[""])

    @property
    def inputs(self) -> tuple[Input, ...]:
        """What a caller can feed, in order."""
        block = self._frame.block
        ids = (id for id in block.inputs if block.node(id).kind is INPUT)
        return cast("tuple[Input, ...]", self._kept("inputs", lambda: self._values(ids)))

    @property
    def outputs(self) -> tuple[Value, ...]:
        """What it gives, in order."""
        return self._kept("outputs", lambda: self._values(self._frame.block.outputs))

    @property
    def ops(self) -> tuple[Op, ...]:
        """Its own operators, in order: no constants, and none from bodies or functions."""
        return self._kept("ops", self._operators)

    def _values(self, ids: Iterable[int]) -> tuple[Value, ...]:
        return tuple(map(value_at, map(self._frame.resolve, ids)))

    def _operators(self) -> tuple[Op, ...]:
        values = self._values(node.outputs[0] for node in self._frame.block.nodes)
        return tuple([each for each in values if isinstance(each, Op)])

    def __getitem__(self, name: str) -> Value:
        """The value of a name. A wrong one is a `ValueError` and a `KeyError`."""
        if not isinstance(name, str):
            raise wrong_type("graph[...]", "a name", name)
        frame = self._frame
        ref = arguments.named(frame, name)
        if (under_way := rewriting.rewriting_of(frame)) is not None:
            ref = under_way.latest(ref)
        return value_at(ref)

    def __contains__(self, value: object) -> bool:
        """Whether it has a value, or one of this name."""
        if isinstance(value, Value):
            return self._frame.locate(ref_of(value)) is not None
        return isinstance(value, str) and self._frame.block.ids[value] is not None

    __iter__ = None

    @overload
    def find(self, cls: type[Found]) -> tuple[Found, ...]: ...

    @overload
    def find(self, cls: tuple[type[Op], ...]) -> tuple[Op, ...]: ...

    def find(self, cls: type[Found] | tuple[type[Op], ...]) -> tuple[Op | Found, ...]:
        """The operators of a class, also those in bodies and functions.

        Args:
            cls: A class from `op`, `CustomOp`, or `Op` for all; or `Const`, for the constants.
                A tuple of operators' classes finds those of any, in the graph's order.
        """
        classes, base = (cls, Op) if isinstance(cls, tuple) else ((cls,), Op | Const)
        if not all(isinstance(each, type) and issubclass(each, base) for each in classes):
            raise TypeError(
                f"find takes a class such as op.Conv, or a tuple of operators' classes, not {cls!r}"
            )
        op_type = None
        if not isinstance(cls, tuple):
            op_type = "Constant" if cls is Const else standard_type_of(cls)
        frames = (self._frame, *self._frame.functions())
        read = (value_at(ref) for frame in frames for ref in nodes_in(frame, op_type))
        return tuple([each for each in read if isinstance(each, cls)])

    def users(self, value: Value | str) -> tuple[Op, ...]:
        """The operators that read a value, also from inside a body.

        Args:
            value: A value of this graph, or its name.
        """
        frame, held = self._frame, arguments.holder_of(value)
        given = value_at(held[0]) if held else value
        under_way = rewriting.rewriting_of(frame)
        ref: Ref | None = None
        if under_way is not None and isinstance(given, Value):
            ref = under_way.current(ref_of(given))
        if ref is None:
            ref = arguments.located(frame, given)
            ref = ref if under_way is None else under_way.current(ref)
        if ref is None:
            return ()
        if held:
            return (cast(Op, value_at(ref)),)
        if not arguments.is_inside(frame, ref):
            ref = Ref(frame if under_way is None else under_way.frame, ref.id)
        return cast(
            "tuple[Op, ...]", tuple(map(value_at, users_of(cast(Frame, ref.source), ref.id)))
        )

    def with_outputs(self, outputs: NamedValues | Iterable[Value | str]) -> Graph:
        """The graph with other outputs. What only the old ones needed goes, but the inputs stay.

        Args:
            outputs: As for `build`. They can be its own values, or be built on those.
        """
        frame = self._frame
        results = arguments.as_outputs(frame, outputs)
        return self._then(interface.with_outputs(frame, results, keeps_old=False))

    def add_outputs(self, outputs: NamedValues | Iterable[Value | str]) -> Graph:
        """The graph with more outputs, after those that it has.

        Args:
            outputs: As for `with_outputs`.
        """
        frame = self._frame
        results = arguments.as_outputs(frame, outputs)
        return self._then(interface.with_outputs(frame, results, keeps_old=True))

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
        frame = self._frame
        results = arguments.as_outputs(frame, outputs)
        return self._then(interface.extract(frame, arguments.as_cuts(frame, inputs), results))

    def rename(self, names: Items[Value | str, str]) -> Graph:
        """The graph with some values renamed, all at once, so that names can swap.

        Args:
            names: The new name of each value.
        """
        return self._then(interface.rename(self._frame, arguments.as_names(self._frame, names)))

    def replace(
        self, changes: Items[Value | str, ValueLike], *, keep_shapes: bool = False
    ) -> Graph:
        """The graph in which each use of an old value reads a new one.

        Outputs keep their names. What is left unused goes, inputs too.

        Args:
            changes: For each old value, an array or a value of the same element type. That may be
                built on the old value, or on new inputs.
            keep_shapes: Your promise that a new value of unknown shape has that of the old one.
        """
        replacements = arguments.as_replacements(self._frame, changes)
        return self._then(replacing.replace(self._frame, replacements, keep_shapes))

    def rewrite(self, *rules: Rule, keep_shapes: bool = False) -> Graph:
        """The graph with operators replaced by rules, also in bodies and functions.

        Args:
            rules: Functions that see each operator once, in order, with earlier replacements in
                place. Each returns None, a value, or one for each output. The first that does not
                return None decides.
            keep_shapes: Your promise that a new value of unknown shape has that of the old one.
        """
        return self._then(rewriting.rewrite(self._frame, deciding_by(rules), keep_shapes))

    def with_dims(self, sizes: Mapping[str, int | str]) -> Graph:
        """The graph with symbolic dimensions fixed or renamed, wherever they are declared.

        Args:
            sizes: A size, or another symbol, for each symbol.
        """
        return self._then(resizing.with_dims(self._frame, arguments.as_sizes(sizes)))

    def with_shapes(
        self, shapes: Items[Value | str, Iterable[SupportsIndex | str | None]]
    ) -> Graph:
        """The graph with other shapes for some inputs, and with all that follows from those.

        Args:
            shapes: For each input, a size, a symbol or None for each axis.
        """
        frame = self._frame
        return self._then(resizing.with_shapes(frame, arguments.as_shapes(frame, shapes)))

    def inline(self) -> Graph:
        """The graph with each call of a local function replaced by its body. It reads no weights.

        The functions go. It is a `ValueError` if that would add more than a million nodes.
        """
        return self._then(inlining.inline(self._frame))

    def prune(self) -> Graph:
        """The graph without the nodes, weights, functions and `value_info` that no output needs."""
        return self._then(tidying.prune(self._frame))

    def sort(self) -> Graph:
        """The graph with each node after those that it reads. No node moves unless it must."""
        return self._then(tidying.sort(self._frame))

    def simplify(self) -> Graph:
        """A graph with the same inputs, outputs and numbers, and fewer nodes.

        It folds constants, removes what does nothing, and merges what is equal. To compute with
        constants it needs onnxruntime, of the `simplify` extra.
        """
        from .._passes.pipeline import simplify

        # A declared shape may be false, so no pass sees what rests on one.
        frame = self._frame
        wary = frame.with_setting(frame.context.setting._replace(trusts_hints=False))
        result = simplify(Graph._of(frame=wary))._frame
        return self if result is wary else self._then(result.with_setting(frame.context.setting))

    def __call__(self, /, **inputs: ValueLike) -> dict[str, Value]:
        """This model applied to other values: its outputs by name, to build on.

        Args:
            inputs: A value for each input. One that has an initializer may be left out.
        """
        frame = self._frame
        results = applying.apply(frame, arguments.as_arguments(frame, inputs))
        names = [frame.resolve(id).name for id in frame.block.outputs]
        return dict(zip(names, map(value_at, results), strict=True))

    def _typed_model(self) -> ModelProto:
        from .._models.shapes import typed_graph

        try:
            frame = self._frame
        except ValueError:
            # A model that is too broken to read can still be shown.
            return self.model
        return self.model.with_graph(typed_graph(frame))

    def __repr__(self) -> str:
        from .._models.summary import summary

        return summary(self._typed_model())

    def __str__(self) -> str:
        from .._models.listing import listing

        return listing(self._typed_model())

    def _repr_html_(self) -> str:
        from .._models.summary import html

        return html(self._typed_model())

    def __eq__(self, other: object) -> bool:
        return self.model == other.model if isinstance(other, Graph) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.model)

    def __reduce__(self) -> tuple[type[Graph], tuple[ModelProto]]:
        return Graph, (self.model,)
