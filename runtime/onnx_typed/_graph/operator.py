"""Operators: the base of their classes, and the class of all those that have none."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Self, final

from onnx_messages.onnx import NodeProto
from typedpb.errors import wrong_type

from . import late, opsets
from .arguments import Attributes, Kind, decode, signature, split_keywords
from .checks import (
    check_given,
    check_required,
    check_variadic,
    counted,
    free_attributes,
    positive,
    with_changes,
)
from .constraints import Types, output_types
from .literals import as_inputs
from .quirks import Call
from .schema import NOTHING, Form, Schema
from .signatures import Bodies, as_body, body_inputs, type_results, variadic_types
from .values import HOME, UNREAD, Origin, Value, ValueLike, as_value, checked_name, serials, type_of

_COUNTING = frozenset(["split", "num_outputs", "training_mode"])
"""The arguments from which a number of outputs follows."""


class Nodes(Origin):
    """What an operator was read from."""

    __slots__ = ()

    def node_at(self, index: int) -> NodeProto:
        raise NotImplementedError

    def outputs_at(self, op: Op) -> tuple[Value, ...]:
        raise NotImplementedError

    def used_types(self, op: Op) -> Types:
        """The type of each output, or None for one that nothing reads."""
        raise NotImplementedError

    def load(self, op: Op) -> None:
        """Fill in the operator's arguments."""
        raise NotImplementedError


class _Signature:
    """What `inspect`, and so `help` and a notebook, show for an operator's class."""

    def __get__(self, op: Op | None, owner: type[Op]) -> object:
        return None if op is not None or owner._schema is None else signature(owner._schema)


class Op(Value):
    """An operator. As a value, it stands for its first output."""

    __slots__ = (
        "_attributes",
        "_bodies",
        "_form",
        "_home",
        "_index",
        "_inputs",
        "_like",
        "_original",
        "_types",
    )

    _schema: ClassVar[Schema | None] = None
    _view: Nodes | None
    _index: int
    _inputs: tuple[Value | None, ...] | None
    """None until an operator that was read is loaded. The slots below are empty till then."""
    _attributes: Attributes
    _bodies: Bodies
    _form: Form | None
    """The form whose meaning it has."""
    _like: NodeProto | None
    """The node whose name, doc string and metadata it keeps."""
    _home: Hashable
    _original: Op | None
    """Only if it was made: the operator of a model that it is a copy of."""
    _types: Types
    """Only if it was made: the type of each output."""

    def __init_subclass__(cls, schema: Schema | None = None) -> None:
        if cls.__bases__ != (Op,):
            raise TypeError(f"{cls.__bases__[0].__name__} is final and cannot be subclassed")
        if schema is not None:
            cls._schema = schema
            late.operators[schema.domain, schema.op_type] = cls

    # Hidden from type checkers, which see each class's own signature.
    if not TYPE_CHECKING:
        __signature__ = _Signature()

        def __init__(self, /, *inputs, name=None, outputs=None, **keywords):
            schema = self._schema
            if schema is None:
                raise TypeError("Op is the base of the classes in `op`; CustomOp makes any node")
            form = schema.newest
            if keywords or len(inputs) < form.fixed:
                inputs = [*inputs, *[None] * (form.fixed - len(inputs))]
                keywords = split_keywords(schema, inputs, keywords, replace=False)
            self._like = self._original = None
            self._make(schema, inputs, keywords, NOTHING, NOTHING, outputs, name)

    def _make(
        self,
        schema: Schema,
        inputs: Sequence[Any],
        changes: Mapping[str, Any],
        attributes: Attributes,
        bodies: Bodies,
        count: int | None,
        name: str | None,
    ) -> None:
        form, op_type = schema.newest, schema.op_type
        if changes:
            attributes = with_changes(schema, attributes, changes)
        if len(inputs) != form.fixed or form.fixed != len(form.inputs):
            check_variadic(form, inputs)
        for value in inputs:
            if not isinstance(value, Value):
                check_required(form, inputs)
                inputs = as_inputs(form, inputs, attributes)
                break
        if schema.required_attributes or schema.one_of:
            check_given(schema, inputs, attributes)
        given = tuple([None if value is None else type_of(value) for value in inputs])
        if schema.has_bodies:
            bodies = _with_bodies(schema, given, attributes, bodies, changes)
        try:
            types = output_types(form, given, inputs, attributes)
            if form.outputs[-1].mark == "**":
                types = variadic_types(op_type, given, attributes, bodies)
        except TypeError as error:
            raise TypeError(f"{op_type}: {error}") from None
        if count is not None or form.outputs[-1].mark:
            types, attributes = counted(form, types, inputs, attributes, count)
        self._edge, self._home, self._form = next(serials), HOME.get(), form
        self._inputs, self._attributes, self._bodies = tuple(inputs), attributes, bodies
        self._types, self._type = types, types[0]
        self._view = self._info = None
        self._name = name if name is None else checked_name(name, op_type)

    def _loaded(self) -> tuple[Value | None, ...]:
        if self._inputs is None and self._view is not None:
            self._view.load(self)
        return self._inputs or ()

    def _kind(self) -> str:
        return self.op_type

    def _call(self, schema: Schema) -> Call:
        count = len(self._types if self._view is None else self.outputs)
        return Call(schema, list(self._loaded()), dict(self._attributes), count)

    def _excused(self, form: Form) -> set[str]:
        """What a form does not allow, but the node that this is a copy of had in it already."""
        original = self._original if self._view is None else self
        if original is None or original._view is None or original._form is not form:
            return set()
        types = original._view.used_types(original)
        return opsets.objections(original._call(form.schema), form, types)

    @property
    def op_type(self) -> str:
        """The operator's name, such as `Conv`."""
        return type(self).__name__

    @property
    def domain(self) -> str:
        """The operator's domain. ONNX's main one is empty."""
        return self._schema.domain if self._schema else ""

    @property
    def inputs(self) -> tuple[Value | None, ...]:
        """Its inputs, in the order of its class's signature. None is one that is skipped."""
        return self._loaded()

    @property
    def outputs(self) -> tuple[Value, ...]:
        """Its outputs, of which the first is the operator itself."""
        if self._view is not None:
            return self._view.outputs_at(self)
        return (self, *[Output(self, index, None) for index in range(1, len(self._types))])

    @property
    def attributes(self) -> Mapping[str, Any]:
        """The attributes that are written, and those that an older opset implies, by name."""
        self._loaded()
        return MappingProxyType({name: self._attribute(name) for name in self._attributes})

    def _attribute(self, name: str) -> Any:
        if name not in self._bodies:
            return decode(self._attributes[name])
        graphs = tuple(map(late.graph_of, self._bodies[name]))
        return graphs if self._attributes[name].type is Kind.GRAPHS else graphs[0]

    @property
    def node(self) -> NodeProto | None:
        """The node that it was read from, or None if it was made."""
        return None if self._view is None else self._view.node_at(self._index)

    def copy(self, **changes: Any) -> Self:
        """A new operator like this one, but for the inputs and attributes that are given.

        None removes one. The result has no name unless `name` is given.
        """
        schema, inputs, meaning = self._schema, list(self._loaded()), self._form
        assert schema is not None and meaning is not None
        name, count = changes.pop("name", None), changes.pop("outputs", None)
        newest = schema.newest.outputs
        if count is None and newest[-1].mark != "**" and _COUNTING.isdisjoint(changes):
            count = (
                len(self.outputs) if newest[-1].mark == "*" else min(len(self.outputs), len(newest))
            )
        changes = split_keywords(schema, inputs, changes, replace=True)
        attributes = dict(self._attributes)
        if count != len(self.outputs):
            attributes.pop("num_outputs", None)
        new = object.__new__(type(self))
        new._like, new._original = self._like, self._original if self._view is None else self
        new._make(schema, inputs, changes, attributes, self._bodies, count, name)
        # It keeps an older opset's meaning, unless that was the newest's until this change.
        if not changes or opsets.differs(meaning.rules, self._call(schema)):
            new._form = meaning
        if schema.op_type == "Dropout" and meaning.since < 10:
            new._types = new._types[:1] * len(new._types)  # The mask had the data's type.
        return new

    def __replace__(self, **changes: Any) -> Self:
        return self.copy(**changes)


def _with_bodies(
    schema: Schema, types: Types, attributes: Attributes, old: Bodies, changes: Mapping[str, Any]
) -> Bodies:
    op_type = schema.op_type
    new = {
        key: (as_body(f"{op_type}: {key}", body, body_inputs(op_type, types, attributes)),)
        for key, body in changes.items()
        if body is not None and schema.attributes[key].kind == "graph"
    }
    bodies = {key: body for key, body in old.items() if key in attributes} | new
    type_results(op_type, types, attributes, bodies)
    return bodies


@final
class Output(Value):
    """An operator's output after the first."""

    __slots__ = ("_op", "_position")

    def __init__(self, op: Op, position: int, name: str | None) -> None:
        self._op, self._position, self._name = op, position, name
        self._edge, self._view, self._info = (op._edge, position), op._view, None
        self._type = op._types[position] if op._view is None else UNREAD

    def _kind(self) -> str:
        return f"{self._op.op_type}.outputs[{self._position}]"


@final
class CustomOp(Op):
    """A node that has no class in `op`: one of another domain, or a call of a local function.

    Args:
        op_type: The operator's name.
        inputs: Values, arrays or numbers. None skips one.
        domain: The operator's domain, such as `com.microsoft`.
        attributes: Values by name. A graph is a `Graph`, or a function with no parameters.
        outputs: How many outputs it has.
        version: The opset of `domain` that a model imports, if it has none yet.
        name: The name that its first output must have in a graph.
    """

    __slots__ = ("_domain", "_imports", "_op_type", "_version")
    __match_args__ = ("op_type", "inputs")

    _domain: str
    _imports: Any
    """Those of the model that it was read or copied from, which has the function that it calls."""
    _op_type: str
    _version: int

    def __init__(
        self,
        op_type: str,
        *inputs: ValueLike | None,
        domain: str = "",
        attributes: Mapping[str, object] | None = None,
        outputs: int = 1,
        version: int = 1,
        name: str | None = None,
    ) -> None:
        self._op_type = checked_name(op_type, "CustomOp")
        if not isinstance(domain, str):
            raise wrong_type(f"{op_type}: domain", "a str", domain)
        if not isinstance(attributes, Mapping | None):
            raise wrong_type(f"{op_type}: attributes", "a mapping from names to values", attributes)
        self._domain = "" if domain == "ai.onnx" else domain
        self._version = positive(op_type, "version", version)
        self._inputs = tuple([None if each is None else as_value(each) for each in inputs])
        self._attributes, self._bodies = free_attributes(op_type, attributes or {})
        self._types = (None,) * positive(op_type, "outputs", outputs)
        self._edge, self._home = next(serials), HOME.get()
        self._view = self._info = self._form = self._like = self._imports = self._type = None
        self._name = name if name is None else checked_name(name, op_type)

    @property
    def op_type(self) -> str:
        """The operator's name."""
        return self._op_type

    @property
    def domain(self) -> str:
        """The operator's domain."""
        return self._domain

    def copy(  # type: ignore[override]
        self,
        *,
        inputs: Sequence[ValueLike | None] | None = None,
        attributes: Mapping[str, object] | None = None,
        outputs: int | None = None,
        name: str | None = None,
    ) -> CustomOp:
        """A new operator like this one, but for the arguments that are given.

        `attributes` are merged with those that it has, and None removes one.
        """
        own = self._loaded()
        new = CustomOp(
            self._op_type,
            *(own if inputs is None else inputs),
            domain=self._domain,
            attributes=attributes,
            outputs=len(self.outputs) if outputs is None else outputs,
            version=self._version,
            name=name,
        )
        changed = attributes or NOTHING
        merged = {**self._attributes, **new._attributes}
        new._attributes = {
            key: each for key, each in merged.items() if changed.get(key, each) is not None
        }
        kept = {key: each for key, each in self._bodies.items() if key not in changed}
        new._bodies = {**kept, **new._bodies}
        new._like, new._imports = self._like, self._imports
        return new
