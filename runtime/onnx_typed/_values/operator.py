"""Operators: the base of their classes, and the class of those that are not ONNX's."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Self,
    SupportsIndex,
    TypeAlias,
    TypeVar,
    cast,
    dataclass_transform,
)

from onnx_messages.onnx import NodeProto
from typedpb.errors import wrong_type

from .._ir.frame import Frame
from .._ir.made import Made, Rare
from .._ir.node import INPUT, WEIGHT, Kind, derived_id, leaf
from .._ir.ref import Ref, call_of
from .._ops import opsets
from .._ops.attributes import Attributes, AttributeType, by_name, decode, value_of
from .._ops.call import Literal, Operand
from .._ops.catalog import NEWEST_OPSETS, declare, domain_of
from .._ops.schema import Schema
from .._shapes.call import Call as ShapeCall
from .._shapes.types import Type
from .arguments import signature, split_keywords
from .bodies import graph_of_body
from .checks import positive
from .classes import CUSTOM_CLASSES, custom_class, graph_class, operator_class
from .custom import checked_mapping, make_any, make_declared
from .declaring import Declaration, declaration_of, result_types, stand_in
from .making import Model, make, verbatim
from .parameters import spelled
from .value import Const, Input, Output, Value, ValueLike, checked_name, handle

if TYPE_CHECKING:
    from .value import ElementType

_Shape: TypeAlias = Iterable[SupportsIndex | str | None]
Result: TypeAlias = "Value | tuple[ElementType | None, _Shape | None] | None"
"""An output's type: like that of a value; a dtype and a shape; or None, if it is not known."""
Results: TypeAlias = "int | Sequence[Result]"
"""The number of a custom operator's outputs, or the type of each."""

O = TypeVar("O", bound="Op")  # noqa: E741
_allocate = object.__new__
_COUNTING = frozenset(["split", "num_outputs", "training_mode"])
"""The arguments from which a number of outputs follows."""


class _Signature:
    """What `inspect`, and so `help` and a notebook, show for an operator's class."""

    def __get__(self, op: Op | None, owner: type[Op]) -> object:
        if op is not None or owner._schema is None:
            return None
        if issubclass(owner, CustomOp) and owner._declaration is not None:
            return owner._declaration.signature
        return signature(owner._schema, is_custom=issubclass(owner, CustomOp))


class Op(Value):
    """An operator. As a value, it stands for its first output."""

    __slots__ = ("_attributes", "_inputs")

    _schema: ClassVar[Schema | None] = None
    _inputs: tuple[Value | None, ...] | None
    _attributes: Attributes | None
    """Both are in the newest schema's terms, and are None until they are first asked for."""

    def __init_subclass__(cls, schema: Schema | None = None) -> None:
        _check_bases(cls, Op)
        cls._schema = schema

    # Hidden from type checkers, which see each class's own signature.
    if not TYPE_CHECKING:
        __signature__ = _Signature()

        def __init__(self, /, *inputs, name=None, outputs=None, **keywords):
            schema = self._schema
            if schema is None:
                raise TypeError("Op is the base of the classes in `op`; CustomOp makes any node")
            fixed = schema.newest.fixed
            if keywords or len(inputs) < fixed:
                inputs = [*inputs, *[None] * (fixed - len(inputs))]
                keywords = split_keywords(schema, inputs, keywords, replace=False)
            self._ref = make(schema, inputs, keywords, outputs, name)
            self._inputs = self._attributes = None

    @property
    def op_type(self) -> str:
        """The operator's name, such as `Conv`."""
        return self._ref.node.kind.op_type

    @property
    def domain(self) -> str:
        """The operator's domain. ONNX's main one is empty."""
        return self._ref.node.kind.domain

    @property
    def inputs(self) -> tuple[Value | None, ...]:
        """Its inputs, in the order of its class's signature. None is one that is skipped."""
        return inputs_of(self)

    @property
    def outputs(self) -> tuple[Value, ...]:
        """Its outputs, of which the first is the operator itself."""
        source, node = self._ref.source, self._ref.node
        others = node.outputs[1 : source.count_outputs(node)]
        return (self, *[handle(Output, Ref(source, id)) for id in others])

    @property
    def attributes(self) -> Mapping[str, Any]:
        """The attributes that are written, and those that an older opset implies, by name."""
        attributes = _attributes_of(self)
        return MappingProxyType({name: _written(self, attributes, name) for name in attributes})

    @property
    def node(self) -> NodeProto | None:
        """The node that it was read from, or None if it was made."""
        source, node = self._ref.source, self._ref.node
        if not isinstance(source, Frame) or source.block.unnamed[node.key] is not None:
            return None
        return source.write_node(node)

    def copy(
        self,
        *,
        inputs: Iterable[ValueLike | None] | None = None,
        attributes: Mapping[str, object] | None = None,
        outputs: int | None = None,
        name: str | None = None,
        **changes: object,
    ) -> Self:
        """A new operator like this one, but for the inputs and attributes that are given.

        Args:
            inputs: All its inputs, in order.
            attributes: Merged with those that it has. None removes one.
            outputs: How many outputs it has.
            name: The name of its first output. It has none unless this is given.
            changes: Single inputs and attributes. None removes one.
        """
        if inputs is None and not attributes and not changes and outputs is None:
            return _operator(type(self), verbatim(self._ref, name))
        schema, own = self._schema, _attributes_of(self)
        assert schema is not None
        given: list[object] = list(inputs_of(self) if inputs is None else inputs)
        given += [None] * (schema.newest.fixed - len(given))
        changes = _changed_attributes(schema, own, attributes) | changes
        count = len(self.outputs)
        if outputs is None and _COUNTING.isdisjoint(changes):
            outputs = _same_count(schema, count)
        changes = split_keywords(schema, given, changes, replace=True)
        if outputs != count:
            own = {key: each for key, each in own.items() if key != "num_outputs"}
        # It keeps an older opset's meaning, unless that was the newest's until this change.
        source, node = self._ref.source, self._ref.node
        meaning = node.kind.meaning
        if changes and meaning and not opsets.differs(meaning.rules, call_of(source, node)):
            meaning = None
        model = Model(self._ref, own, meaning)
        return _operator(type(self), make(schema, given, changes, outputs, name, model))

    def __replace__(self, **changes: Any) -> Self:
        return self.copy(**changes)


def _check_bases(cls: type[Op], base: type[Op]) -> None:
    for each in cls.__bases__:
        if each is not base and issubclass(each, Op):
            raise TypeError(f"{each.__name__} is final and cannot be subclassed")


def _changed_attributes(schema: Schema, own: Attributes, given: object) -> dict[str, object]:
    # One that only an older opset has cannot change, but may be given back.
    pairs = checked_mapping(schema.op_type, given).items()
    return {key: each for key, each in pairs if key in schema.attributes or key not in own}


def _same_count(schema: Schema, count: int) -> int | None:
    """The number of outputs of a copy, unless its arguments say."""
    newest = schema.newest.outputs
    if newest[-1].mark == "**":
        return None
    return count if newest[-1].mark == "*" else min(count, len(newest))


def _operator(cls: type[O], ref: Ref) -> O:
    op = _allocate(cls)
    op._ref = ref
    op._inputs = op._attributes = None
    return op


def value_at(ref: Ref) -> Value:
    """The value of the class that suits what makes it."""
    source, id = ref
    node = source.node_of(id)
    kind = node.kind
    if not node.inputs:
        if kind is INPUT:
            return handle(Input, ref)
        if kind is WEIGHT or (isinstance(source, Frame) and node.constant is not None):
            return handle(Const, ref)
    if id != node.outputs[0]:
        return handle(Output, ref)
    if kind.form is None:
        return _operator(custom_class(node) or CustomOp, ref)
    return _operator(operator_class(kind.op_type), ref)


def inputs_of(op: Op) -> tuple[Value | None, ...]:
    if op._inputs is None:
        source, id = op._ref
        node = source.node_of(id)
        form = node.kind.form
        if form is None or form.is_current:
            values = [each and value_at(each) for each in source.inputs_of(node)]
            if form is not None and len(values) < form.fixed:
                values += [None] * (form.fixed - len(values))
        else:
            call = call_of(source, node)
            values = [_as_value(op, slot, each) for slot, each in enumerate(call.inputs)]
            op._attributes = call.attributes
        op._inputs = tuple(values)
    return op._inputs


def input_at(op: Op, index: int | slice) -> Value | tuple[Value | None, ...] | None:
    try:
        return inputs_of(op)[index]
    except IndexError:
        # A custom operator has only the inputs that are written.
        return None


def _as_value(op: Op, slot: int, operand: Operand | None) -> Value | None:
    if not isinstance(operand, Literal):
        return None if operand is None else value_at(cast(Ref, operand))
    # An older opset holds it in an attribute.
    assert op._schema is not None
    id = derived_id(op._ref.id, 1 + slot)
    rare = Rare(holder=(op._ref, op._schema.newest.inputs[slot].name))
    return handle(Const, Made(leaf(WEIGHT, id, operand.tensor), (), (operand.type,), "", rare).ref)


def _attributes_of(op: Op) -> Attributes:
    if op._attributes is None:
        source, node = op._ref.source, op._ref.node
        form = node.kind.form
        is_plain = form is None or form.is_current
        op._attributes = by_name(node.attributes) if is_plain else call_of(source, node).attributes
    return op._attributes


def _written(op: Op, attributes: Attributes, name: str) -> object:
    bodies = op._ref.node.bodies
    numbers = [number for number, (each, _) in enumerate(bodies) if each == name]
    if not numbers:
        return decode(attributes[name])
    graphs = tuple([graph_of_body(graph_class(), op._ref, number) for number in numbers])
    return graphs if attributes[name].type is AttributeType.GRAPHS else graphs[0]


def attribute_of(op: Op, name: str) -> object:
    """An attribute that the operator's schema has, or else its default."""
    schema, attributes = op._schema, _attributes_of(op)
    assert schema is not None
    if name in attributes and schema.attributes[name].kind == "graph":
        return _written(op, attributes, name)
    return value_of(schema, attributes, name)


def standard_type_of(cls: type[Value]) -> str | None:
    """The name of the operator whose class this is."""
    schema = cls._schema if issubclass(cls, Op) else None
    return None if schema is None else schema.op_type


if TYPE_CHECKING:
    from dataclasses import KW_ONLY, InitVar

    @dataclass_transform(eq_default=False, frozen_default=True)
    class _Fields:
        def __init_subclass__(cls, **options: object) -> None: ...

    class _Keywords(_Fields, match_args=False):
        """Those that each subclass of CustomOp inherits."""

        _: KW_ONLY
        outputs: InitVar[Results | None] = None
        name: InitVar[str | None] = None

    # Op is first, so that `outputs` and `name` are still read as its properties.
    class _Declarable(Op, _Keywords, match_args=False): ...  # type: ignore[call-arg]

else:
    _Declarable = Op


class CustomOp(_Declarable):
    """A node that has no class in `op`: one of another domain, or a call of a local function.

    A subclass declares an operator, as `class Swish(CustomOp, domain="acme", version=1)`. Its
    fields of `Value`, `Value | None` and `tuple[Value, ...]` are inputs, and the rest attributes.

    Args:
        op_type: The operator's name.
        inputs: Values, arrays or numbers. None skips one.
        domain: The operator's domain, such as `com.microsoft`.
        attributes: Values by name. A graph is a `Graph`, or a function with no parameters.
        outputs: How many outputs it has. Or the type of each: a value that has the same, a pair of
            a dtype and a shape, or None.
        version: The opset of `domain` that a model imports, if it has none yet.
        name: The name that its first output must have in a graph.
    """

    __slots__ = ()
    __match_args__ = ("op_type", "inputs")

    _declaration: ClassVar[Declaration | None] = None
    """That of a user's class."""

    def __init_subclass__(
        cls,
        *,
        domain: str | None = None,
        version: int = 1,
        op_type: str | None = None,
        schema: Schema | None = None,
    ) -> None:
        """Declare an operator.

        Args:
            domain: Its domain.
            version: The first opset of that domain that has it in this form.
            op_type: Its name, if that is not the name of the class.
            schema: The definition of a generated class.
        """
        _check_bases(cls, CustomOp)
        if schema is None:
            declaration = declaration_of(cls, domain, version, op_type, partial(_apply_infer, cls))
            cls._declaration, schema = declaration, declaration.schema
            for name, member in _members(declaration).items():
                setattr(cls, name, member)
            declare(schema)
        cls._schema, CUSTOM_CLASSES[schema] = schema, cls
        if "__init__" not in vars(cls):
            cls.__init__ = _construct  # type: ignore[method-assign, assignment]

    def __init__(
        self,
        op_type: str,
        *inputs: ValueLike | None,
        domain: str = "",
        attributes: Mapping[str, object] | None = None,
        outputs: Results | None = None,
        version: int = 1,
        name: str | None = None,
    ) -> None:
        op_type = checked_name(op_type, "CustomOp")
        if not isinstance(domain, str):
            raise wrong_type(f"{op_type}: domain", "a str", domain)
        domain, version = domain_of(domain), positive(op_type, "version", version)
        # It takes the version that its model has, unless it names another.
        is_free = version == 1 or domain in NEWEST_OPSETS
        kind = Kind(domain, op_type, version=None if is_free else version)
        self._ref = make_any(kind, inputs, checked_mapping(op_type, attributes), outputs, name)
        self._inputs = self._attributes = None

    def infer(self) -> Sequence[Result] | None:
        """A subclass may give the type of each output: a value like it, `(dtype, shape)` or None.

        It can read its attributes, and its inputs' `elem_type` and `dims`. A `ValueError` that it
        raises refuses the call.
        """
        return None

    def copy(
        self,
        *,
        inputs: Iterable[ValueLike | None] | None = None,
        attributes: Mapping[str, object] | None = None,
        outputs: Results | None = None,
        name: str | None = None,
        **changes: object,
    ) -> Self:
        """A new operator like this one, but for the arguments that are given.

        `attributes` are merged with those that it has, and None removes one. A subclass also takes
        single inputs and attributes by name.
        """
        if inputs is None and not attributes and not changes and outputs is None:
            return _operator(type(self), verbatim(self._ref, name))
        schema, kind = self._schema, self._ref.node.kind
        given: list[object] = list(inputs_of(self) if inputs is None else inputs)
        attributes = checked_mapping(kind.op_type, attributes)
        model = Model(self._ref, _attributes_of(self))
        if schema is not None:
            given += [None] * (schema.newest.fixed - len(given))
            changes = {**attributes, **changes}
            changes = split_keywords(schema, given, changes, replace=True)
            ref = make_declared(kind, schema.newest, given, changes, outputs, name, model)
        elif changes:
            raise TypeError(
                f"this {kind.op_type} fits no class, so `copy` cannot take {next(iter(changes))!r};"
                " give `inputs` or `attributes`"
            )
        else:
            ref = make_any(kind, given, attributes, outputs, name, model)
        return _operator(type(self), ref)


def _construct(
    self: CustomOp,
    /,
    *arguments: object,
    outputs: Results | None = None,
    name: str | None = None,
    **keywords: object,
) -> None:
    """The constructor of each subclass of `CustomOp`."""
    schema, declaration = self._schema, self._declaration
    assert schema is not None
    form = schema.newest
    if declaration is None:
        inputs = [*arguments, *[None] * (form.fixed - len(arguments))]
        changes = split_keywords(schema, inputs, keywords, replace=False)
    else:
        inputs, changes = declaration.bind(arguments, keywords)
    version = None if schema.domain in NEWEST_OPSETS else form.since
    kind = Kind(schema.domain, schema.op_type, version=version)
    self._ref = make_declared(kind, form, inputs, changes, outputs, name)
    self._inputs = self._attributes = None


def _members(declaration: Declaration) -> dict[str, object]:
    """What a user's class gains: a property for each field, and its pattern."""
    form = declaration.schema.newest
    members: dict[str, object] = {"__match_args__": declaration.positional}
    for name, slot in form.slots.items():
        index = slot if slot < form.fixed else slice(slot, None)
        members[spelled(name)] = property(partial(input_at, index=index))
    for name in form.schema.attributes:
        members[spelled(name)] = property(partial(attribute_of, name=name))
    return members


def _apply_infer(cls: type[CustomOp], call: ShapeCall) -> Sequence[Type]:
    """The shape rule of a user's class."""
    assert cls._schema is not None
    ref = stand_in(cls._schema, call)
    return result_types(_operator(cls, ref).infer())
