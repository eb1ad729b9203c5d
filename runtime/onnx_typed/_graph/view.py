"""The values that a scope's names stand for. They are made when asked for, and not kept."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from itertools import zip_longest
from typing import NamedTuple, cast

from onnx_messages.onnx import (
    NodeProto,
    SparseTensorProto,
    TensorProto,
    TensorShapeProto,
    TypeProto,
    ValueInfoProto,
)
from typedpb import transform

from . import opsets
from .arguments import by_name
from .constraints import Types, output_types
from .imports import WEIGHTS_APART_FROM_INPUTS, FunctionId, Imports, called_by, domain_of
from .operator import CustomOp, Nodes, Op, Output
from .schema import NOTHING, Form
from .scope import Scope, describe_node
from .signatures import Bodies, variadic_types
from .spelling import nearest
from .types import DataType, Type, type_in, with_size
from .values import UNREAD, Const, Input, Value, stored_type, type_of

_new = object.__new__


class Held(NamedTuple):
    """The edge of a constant that an older opset holds in an attribute."""

    view: Hashable
    node: int
    input: str


def holder(value: object) -> tuple[Op, str] | None:
    """For a constant that an attribute holds: the operator, and the name of its input."""
    if isinstance(value, Const) and isinstance(value._edge, Held) and isinstance(value._view, View):
        return cast(Op, value._view.at(value._edge.node)), value._edge.input
    return None


class View(Nodes):
    """One scope of a model, in its place."""

    def __init__(self, scope: Scope, imports: Imports, outer: View | None = None) -> None:
        self.scope, self.imports, self.outer = scope, imports, outer
        self.bound: dict[str, Value] = {}
        """Values that stand in place of some names."""
        self.call: int | None = outer.call if outer else None
        """A serial number, if the model was applied to other values."""
        self.key: Hashable = scope.token if self.call is None else (self.call, scope.token)
        self.home: Hashable = outer.home if outer else None
        self.symbols: Mapping[str, int | str | None] = outer.symbols if outer else NOTHING
        """What the symbolic dimensions are in that application."""
        self._kinds: dict[str, tuple[type[Op], Form | None]] = {}
        """By `op_type`, where that alone tells."""
        self._applied_types: dict[TypeProto, TypeProto] = {}
        self.inner: dict[Scope, View] | None = None
        """During a rewrite: the views of its bodies, which hold their replacements."""

    def validate(self) -> None:
        """Raise ValueError for an undefined name, a cycle or a missing opset."""
        scope = self.scope
        for name in () if self.outer else scope.free:
            if name not in self.bound:
                hint = nearest(name, scope.all_names - {name})
                raise ValueError(
                    f"{scope.where_read(name)} reads {name!r}, which is undefined{hint}"
                )
        for each in scope.walk():
            each.order  # noqa: B018
            for domain in each.domains:
                if domain_of(domain) not in self.imports.opsets:
                    node = describe_node(next(n for n in each.nodes if n.domain == domain))
                    raise ValueError(f"no opset of {domain or 'ai.onnx'!r} is imported for {node}")

    def body(self, scope: Scope) -> View:
        return (
            self.inner[scope]
            if self.inner and scope in self.inner
            else View(scope, self.imports, self)
        )

    def walk(self, op_type: str | None) -> Iterator[Value]:
        """The nodes of one operator or of all, in bodies too. Weights count as `Constant`s."""
        scope = self.scope
        if op_type == "Constant":
            yield from map(self.value, filter(self.is_weight, scope.weights))
        for index, each in enumerate(scope.op_types):
            if op_type is None or each == op_type:
                yield self.at(index)
            for _, body in scope.bodies.get(index, ()):
                yield from self.body(body).walk(op_type)

    def users(self, name: str) -> Iterator[Op]:
        """The operators that read a name: here, or in a body that captures it."""
        scope = self.scope
        for index in scope.readers.get(name, ()):
            captors = [body for _, body in scope.bodies.get(index, ()) if name in body.free]
            is_result = any(name in body.outputs for body in captors)
            if (name in scope.nodes[index].input or is_result) and isinstance(
                op := self.at(index), Op
            ):
                yield op
            for body in captors:
                yield from self.body(body).users(name)

    def is_weight(self, name: str) -> bool:
        """Whether it is an initializer that no caller can override."""
        if name not in self.scope.weights:
            return False
        is_old = 0 < self.imports.model.ir_version < WEIGHTS_APART_FROM_INPUTS
        return is_old or name not in self.scope.inputs

    @property
    def inputs(self) -> tuple[Input, ...]:
        names = (name for name in self.scope.input_names if not self.is_weight(name))
        return tuple(self.input(name) for name in names)

    def input(self, name: str) -> Input:
        found = self.bound.get(name)
        if isinstance(found, Input) and self.call is None:
            return found
        value = _new(Input)
        value._edge, value._view, value._name, value._type = (self.key, name), self, name, UNREAD
        value._default = self.scope.weights.get(name)
        value._is_bound = self.outer is not None or self.imports.function is not None
        return value

    def value(self, name: str) -> Value:
        found = self.bound.get(name)
        if found is not None:
            return found
        scope = self.scope
        index = scope.producers.get(name)
        if index is not None:
            first = self.at(index)
            if first._name == name or not isinstance(first, Op):
                return first
            return self._output(first, scope.writes[index].index(name), name)
        if name in scope.weights and (name not in scope.inputs or self.is_weight(name)):
            return self._constant(scope.weights[name], name)
        if name in scope.inputs or self.outer is None:
            return self.input(name)
        return self.outer.value(name)

    def _constant(self, stored: TensorProto | SparseTensorProto, name: str) -> Const:
        const = _new(Const)
        const._edge, const._view, const._name = (self.key, name), self, name
        const._stored, const._type, const._is_named = stored, UNREAD, False
        return const

    def _kind(self, node: NodeProto) -> tuple[type[Op], Form | None]:
        kind = self.imports.kind(node)
        if self.scope.domains == {""} and self.imports.function is None and node.op_type != "Scan":
            self._kinds[node.op_type] = kind
        return kind

    def _output(self, op: Op, position: int, name: str) -> Value:
        output = Output(op, position, name or None)
        if name:
            output._edge = self.key, name
        return output

    def at(self, index: int) -> Op | Const:
        """What a node reads as."""
        scope = self.scope
        node, names = scope.nodes[index], scope.writes[index]
        cls, form = self._kinds.get(scope.op_types[index]) or self._kind(node)
        name = (names and names[0]) or None
        if form is None:
            op = custom = _new(CustomOp)
            custom._op_type, custom._domain = node.op_type, domain_of(node.domain)
            custom._imports = self.imports
            custom._version = self.imports.opsets.get(custom._domain, 1)
        elif not form.inputs and name and (stored := _constant_in(node)):
            return self._constant(stored, name)
        else:
            op = _new(cls)  # type: ignore[assignment]
        op._edge, op._view, op._name, op._index = (self.key, name or index), self, name, index
        op._type, op._inputs, op._form = UNREAD, None, form
        return op

    def node_at(self, index: int) -> NodeProto:
        return self.scope.nodes[index]

    def outputs_at(self, op: Op) -> tuple[Value, ...]:
        names = self.scope.writes[op._index]
        count = len(names)
        while count > 1 and not names[count - 1]:
            count -= 1
        return (op, *[self._output(op, position, names[position]) for position in range(1, count)])

    def used_types(self, op: Op) -> Types:
        others = (
            type_of(each) if each._name in self.scope.uses else None for each in op.outputs[1:]
        )
        return type_of(op), *others

    def load(self, op: Op) -> None:
        node, form, value = self.scope.nodes[op._index], op._form, self.value
        inputs = [value(name) if name else None for name in node.input]
        attributes = by_name(node.attribute) if node.attribute else {}
        if form is not None and not form.is_current:
            call = opsets.read(form, inputs, attributes, len(op.outputs))
            inputs = call.inputs
            for name in form.moved:
                if (held := inputs[form.schema.newest.slots[name]]) is not None:
                    held._edge, held._view = Held(self.key, op._index, name), self
        elif form is not None and len(inputs) < form.fixed:
            inputs += [None] * (form.fixed - len(inputs))
        op._attributes, op._like = attributes, node
        op._bodies = self._bodies_at(op._index) if op._index in self.scope.bodies else NOTHING
        op._inputs = tuple(inputs)

    def _bodies_at(self, index: int) -> Bodies:
        bodies: dict[str, tuple[View, ...]] = {}
        for name, scope in self.scope.bodies.get(index, ()):
            bodies[name] = (*bodies.get(name, ()), self.body(scope))
        return bodies

    def info_of(self, name: str) -> ValueInfoProto | None:
        info = self.scope.declared.get(name)
        if info is None or self.call is None:
            return info
        if info.type not in self._applied_types:
            self._applied_types[info.type] = transform(
                info.type, TensorShapeProto.Dimension, self._applied
            )
        type = self._applied_types[info.type]
        return info if type == info.type else info.with_type(type)

    def _applied(self, dimension: TensorShapeProto.Dimension) -> TensorShapeProto.Dimension:
        symbol = dimension.dim_param
        return with_size(dimension, self.symbols.get(symbol)) if symbol else dimension

    def output_types(self) -> list[Type]:
        return list(map(self.type_of, self.scope.output_names))

    def type_of(self, name: str) -> Type:
        """The declared type, or else the one that follows from the nodes before."""
        types = self.scope.types
        pending = [name]
        while pending:
            if pending[-1] in types or not (needs := self._settle(pending[-1])):
                pending.pop()
            else:
                pending += needs
        return types[name]

    def _settle(self, name: str) -> list[str] | None:
        """Record a name's type, or else give the names whose types must be found first."""
        scope, types = self.scope, self.scope.types
        info, index = scope.declared.get(name), scope.producers.get(name)
        found = info and type_in(info.type)
        if found or index is None:
            types[name] = found or self._type_of_leaf(name)
            return None
        node = scope.nodes[index]
        form = self.imports.kind(node)[1]
        if form is None and called_by(node) not in self.imports.functions:
            types[name] = None
            return None
        # Most operators have the type of an input, and one that is at hand will do.
        if form is not None and form.type_givers and name == node.output[0]:
            givers = [node.input[slot] for slot in form.type_givers if slot < len(node.input)]
            for each in givers:
                if found := self._type_of_leaf(each) if each in scope.weights else types.get(each):
                    types[name] = found
                    return None
            if needs := [each for each in givers if each not in types]:
                return needs[:1]
        if needs := [each for each in scope.reads[index] if each not in types]:
            return needs
        try:
            results = self._results(index, form, tuple([types[each] for each in node.input]))
        except (TypeError, ValueError):
            # Reading does not judge a model: what does not add up is just unknown.
            results = ()
        for each, result in zip_longest(node.output, results[: len(node.output)]):
            if each == name or each not in scope.declared:
                types.setdefault(each, result)
        return None

    def _results(self, index: int, form: Form | None, inputs: Types) -> Types:
        node = self.scope.nodes[index]
        if form is None:
            return self._call_types(called_by(node), inputs)
        attributes, mark = by_name(node.attribute), form.outputs[-1].mark
        if mark == "**":
            own = inputs[form.fixed - form.schema.newest.fixed :]
            return variadic_types(node.op_type, own, attributes, self._bodies_at(index))
        types = output_types(form, inputs, [name or None for name in node.input], attributes)
        return types * len(node.output) if mark == "*" else types

    def _call_types(self, name: FunctionId, inputs: Types) -> Types:
        known = self.imports.call_types
        if (name, inputs) not in known:
            function = self.imports.functions[name]
            view = View(Scope(function), self.imports.inside(function))
            view.validate()
            view.scope.types.update(zip(function.input, inputs, strict=False))
            known[name, inputs] = tuple(view.output_types())
        return known[name, inputs]

    def _type_of_leaf(self, name: str) -> Type:
        stored = self.scope.weights.get(name)
        if stored is not None:
            return stored_type(stored)
        if name in self.scope.inputs:
            return None
        if self.outer is not None:
            return self.outer.type_of(name)
        return type_of(self.bound[name]) if name in self.bound else None


def _constant_in(node: NodeProto) -> TensorProto | SparseTensorProto | None:
    if node.op_type != "Constant" or len(node.attribute) != 1:
        return None
    held = node.attribute[0]
    match held.name:
        case "value":
            return held.t
        case "sparse_value":
            return held.sparse_tensor
        case "value_int" | "value_ints":
            tensor = TensorProto(data_type=DataType.INT64, int64_data=held.ints or [held.i])
            count = len(held.ints)
        case "value_float" | "value_floats":
            tensor = TensorProto(data_type=DataType.FLOAT, float_data=held.floats or [held.f])
            count = len(held.floats)
        case "value_string" | "value_strings":
            tensor = TensorProto(data_type=DataType.STRING, string_data=held.strings or [held.s])
            count = len(held.strings)
        case _:
            return None
    if held.name.endswith("s"):
        tensor = (tensor if count else TensorProto(data_type=tensor.data_type)).with_dims([count])
    return tensor
