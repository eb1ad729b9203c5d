"""From a user's subclass of `CustomOp` to its definition."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from types import NoneType, UnionType
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Union, cast, get_args, get_origin

from onnx_messages.onnx import SparseTensorProto, TensorProto, TypeProto
from typedpb.errors import wrong_type

from .._ir.made import Made, made_parameter
from .._ir.node import Kind
from .._ir.ref import Ref
from .._ops.attributes import decode
from .._ops.catalog import SCHEMAS, domain_of
from .._ops.schema import ANY, Declared, Form, Plain, Schema
from .._shapes.call import Call, Rule
from .._shapes.types import UNKNOWN, Type
from ..elements import DataType
from .arguments import encode, split_keywords
from .bodies import GraphBase
from .checks import positive
from .making import new_node, promise_of
from .parameters import spelled, unspelled
from .value import Value, checked_name

if TYPE_CHECKING:
    from inspect import Signature

_NO_DEFAULT = object()
_KINDS: dict[object, str] = {
    int: "int",
    bool: "flag",
    float: "float",
    str: "string",
    DataType: "dtype",
    TensorProto: "tensor",
    SparseTensorProto: "sparse_tensor",
    TypeProto: "type_proto",
}
_LIST_KINDS: dict[object, str] = {int: "ints", float: "floats", str: "strings"}
_ANNOTATIONS = (
    "an input is a Value, Value | None or tuple[Value, ...]; an attribute is an int, a bool, a"
    " float, a str, a Literal of strs, a tuple[int, ...] (or of floats or strs), a DataType, a"
    " TensorProto, a SparseTensorProto, a TypeProto or a Graph, or one of those | None"
)


class _Field(NamedTuple):
    name: str
    annotation: object
    default: object
    is_positional: bool


class Declaration(NamedTuple):
    """A user's class. It is called as a dataclass with its fields is."""

    schema: Schema
    fields: tuple[_Field, ...]

    @property
    def positional(self) -> tuple[str, ...]:
        return tuple([each.name for each in self.fields if each.is_positional])

    @property
    def signature(self) -> Signature:
        from inspect import Parameter, Signature

        extra = [_Field(name, Parameter.empty, None, False) for name in ("outputs", "name")]
        parameters = [
            Parameter(
                each.name,
                Parameter.POSITIONAL_OR_KEYWORD if each.is_positional else Parameter.KEYWORD_ONLY,
                default=Parameter.empty if each.default is _NO_DEFAULT else each.default,
                annotation=each.annotation,
            )
            for each in (*self.fields, *extra)
        ]
        return Signature(parameters)

    def bind(
        self, arguments: Sequence[object], keywords: Mapping[str, object]
    ) -> tuple[list[object], dict[str, object]]:
        """A call's inputs and attributes. Defaults are written, as a runtime may have others."""
        schema, positional = self.schema, self.positional
        form, op_type = schema.newest, schema.op_type
        if len(arguments) > len(positional):
            raise TypeError(
                f"{op_type} got {len(arguments)} arguments by position, but takes"
                f" {', '.join(positional) or 'none'}"
            )
        named = dict(zip(positional, arguments, strict=False))
        if twice := named.keys() & keywords.keys():
            raise TypeError(f"{op_type}: {min(twice)} is given twice")
        named.update(keywords)
        for each in form.inputs[form.fixed :]:
            values = named.get(spelled(each.name), ())
            if not isinstance(values, list | tuple):
                raise wrong_type(f"{op_type}: {spelled(each.name)}", "a tuple of values", values)
        inputs: list[object] = [None] * form.fixed
        defaults = {name: each.default for name, each in schema.attributes.items()}
        return inputs, defaults | split_keywords(schema, inputs, named, replace=True)


def declaration_of(
    cls: type, domain: object, version: object, op_type: object, rule: Rule
) -> Declaration:
    """Raises TypeError or ValueError for a class that cannot be an operator."""
    title = cls.__name__
    if domain is None:
        raise TypeError(f'{title} needs a domain: class {title}(CustomOp, domain="...")')
    if not isinstance(domain, str):
        raise wrong_type(f"{title}: domain", "a str", domain)
    name = title if op_type is None else checked_name(op_type, f"{title}: op_type")
    if (domain_of(domain), name) in SCHEMAS:
        raise ValueError(f"{title}: ONNX defines {name} in that domain; use op.{name}")

    fields = tuple(_fields(cls))
    inputs: list[str] = []
    attributes: dict[str, Declared] = {}
    for field in fields:
        stored, mark = unspelled(field.name), _input_mark(title, field)
        if mark is None:
            attributes[stored] = _attribute(title, field)
        elif inputs and "*" in inputs[-1]:
            raise TypeError(f"{title}.{field.name}: no input can follow a tuple of values")
        else:
            inputs.append(f"{stored}{mark}:{ANY}")
    form = Form(positive(title, "version", version), " ".join(inputs), f"outputs**:{ANY}", {})
    schema = Schema(domain_of(domain), name, form, attributes=attributes, own_rule=rule)
    return Declaration(schema, fields)


def _fields(cls: type) -> Iterator[_Field]:
    from dataclasses import KW_ONLY
    from inspect import get_annotations

    try:
        annotations = get_annotations(cls, eval_str=True)
    except NameError as error:
        raise TypeError(
            f"{cls.__name__}: its annotations are read when it is defined, but {error};"
            " import it at the top of the module"
        ) from None
    is_positional, has_default = True, False
    for name, annotation in annotations.items():
        label, default = f"{cls.__name__}.{name}", vars(cls).get(name, _NO_DEFAULT)
        if annotation is KW_ONLY:
            is_positional = False
            continue
        if ClassVar in (annotation, get_origin(annotation)):
            continue
        if spelled(name) != name:
            raise TypeError(f"{label}: every operator has a `{name}`; call the field {name}_")
        if name.startswith("_"):
            raise TypeError(f"{label}: a field's name cannot start with an underscore")
        if is_positional and has_default and default is _NO_DEFAULT:
            raise TypeError(
                f"{label} has no default, but follows a field that has; put `_: KW_ONLY` before it"
            )
        has_default = default is not _NO_DEFAULT
        yield _Field(name, annotation, default, is_positional)


def _without_none(annotation: object) -> tuple[object, bool]:
    """What it allows besides None, and whether it allows None."""
    parts = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else ()
    others = [each for each in parts if each is not NoneType]
    return (others[0], True) if len(others) == 1 else (annotation, False)


def _item_of(annotation: object) -> object:
    """The type of the items of a tuple of any length, or of a sequence; or else None."""
    origin, parts = get_origin(annotation), get_args(annotation)
    is_list = (origin is tuple and parts[1:] == (...,)) or origin is Sequence
    return parts[0] if is_list and parts else None


def _input_mark(title: str, field: _Field) -> str | None:
    """None if the field is no input."""
    held, is_optional = _without_none(field.annotation)
    is_variadic = _item_of(field.annotation) is Value
    if held is not Value and not is_variadic:
        return None
    if field.default is not _NO_DEFAULT and not (is_optional and field.default is None):
        raise TypeError(
            f"{title}.{field.name}: an input can have a default only as `Value | None = None`"
        )
    return "**" if is_variadic else "?" if is_optional else ""


def _attribute(title: str, field: _Field) -> Declared:
    held, is_optional = _without_none(field.annotation)
    label, default = f"{title}.{field.name}", field.default
    kind, choices = _KINDS.get(held) or _LIST_KINDS.get(_item_of(held)), ()
    if get_origin(held) is Literal and all(isinstance(each, str) for each in get_args(held)):
        kind, choices = "string", get_args(held)
    elif isinstance(held, type) and issubclass(held, GraphBase):
        kind = "graph"
    if kind is None:
        raise TypeError(f"{label} cannot be {field.annotation!r}: {_ANNOTATIONS}")
    declared = Declared(kind, None, default is _NO_DEFAULT and not is_optional, choices)
    if default is None and not is_optional:
        raise TypeError(f"{label}: its default is None, so its type needs `| None`")
    if default is None or default is _NO_DEFAULT:
        return declared
    if kind == "graph":
        raise TypeError(f"{label}: a graph can have no default but None")
    stored = encode(f"{title}: a default", unspelled(field.name), declared, default)
    return declared._replace(default=cast(Plain, decode(stored)))


def stand_in(schema: Schema, call: Call) -> Ref:
    """An operator with a call's attributes, whose inputs have nothing but their types."""
    op_type = schema.op_type
    arguments = [None if each is None else made_parameter("", each) for each in call.inputs]
    attributes = {
        name: encode(op_type, name, schema.attributes[name], value)
        for name, value in call.attributes.items()
    }
    count = call.count or 1
    node = new_node(Kind(schema.domain, op_type), arguments, attributes, count)
    return Made(node, arguments, (UNKNOWN,) * count).ref


def result_types(results: object) -> list[Type]:
    """From what `infer` returned."""
    if results is None:
        return []
    if not isinstance(results, list | tuple):
        raise wrong_type("infer's result", "a list with an entry for each output", results)
    promise = promise_of("infer", results, [])
    return cast("list[Type]", list(promise.results))
