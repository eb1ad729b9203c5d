"""One operator call as a node, or as a model that runs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from onnx_messages.onnx import AttributeProto, ModelProto, NodeProto, ValueInfoProto
from typedpb.errors import wrong_type

from ._edits.interface import Output, build
from ._ir.made import USUAL, made_input
from ._ir.node import Kind, Promise
from ._ir.ref import Ref
from ._ops.attributes import GRAPH_TYPES, decode
from ._ops.catalog import DEFAULT_OPSETS, SCHEMAS, domain_of, known_opsets
from ._ops.inference import infer, inferred
from ._ops.schema import Declared, Schema
from ._values.arguments import encode, split_keywords
from ._values.making import made, make, new_node, with_message
from ._values.value import Input, handle
from .attributes import AttributeLike, make_attribute
from .values import make_value_info

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Inputs: TypeAlias = "Sequence[NDArray[Any] | np.generic | None]"
Outputs: TypeAlias = str | ValueInfoProto | Sequence[str | ValueInfoProto]
Attributes: TypeAlias = "Mapping[str, AttributeLike | AttributeProto | None]"


def op_to_node(
    name: str,
    op_type: str,
    inputs: Inputs,
    outputs: Outputs,
    attrs: Attributes | None = None,
    *,
    domain: str = "",
) -> NodeProto:
    """A node whose inputs are named `A`, `B`, ... by position, and which has just these attributes.

    Args:
        name: The node's name.
        op_type: The operator's name.
        inputs: Arrays. None leaves a slot empty.
        outputs: A name or a `ValueInfoProto`, or a list of them.
        attrs: Values by name, which take their kinds from the schema. None skips one.
        domain: The operator's domain.
    """
    return _Call.of(name, op_type, inputs, outputs, attrs, domain).as_given()


def op_to_model(
    name: str,
    op_type: str,
    inputs: Inputs,
    outputs: Outputs,
    attrs: Attributes | None = None,
    *,
    domain: str = "",
    opset: int | None = None,
) -> ModelProto:
    """A model of one node, in the form of its opset. It takes what `op_to_node` does.

    Args:
        opset: The version of `domain`. By default, the oldest from 21 on that has the operator.
    """
    call = _Call.of(name, op_type, inputs, outputs, attrs, domain)
    domain = call.node.domain
    if opset is not None and not hasattr(opset, "__index__"):
        raise wrong_type("`opset`", "a version", opset)
    if opset is not None and opset < 1:
        raise ValueError(f"an opset is 1 or more, not {opset}")
    fixed = {} if opset is None else {domain: opset}
    given = [info and made_input(info) for info in call.inputs]
    if call.schema is None or call.is_in_form_of(opset):
        fixed = {domain: DEFAULT_OPSETS.get(domain, 1)} | fixed
        first = call.in_form(given, fixed[domain])
    else:
        first = call.in_newest_terms(call.schema, given)
    results = [
        Output(Ref(first.source, id), name, each if isinstance(each, ValueInfoProto) else None)
        for id, name, each in zip(first.node.outputs, call.node.output, call.outputs, strict=False)
        if name
    ]
    has_graphs = any(each.type in GRAPH_TYPES for each in first.node.attributes)
    inputs_in_order = [each for each in given if each is not None]
    frame = build(results, inputs_in_order, fixed, name or op_type, imports_main_domain=has_graphs)
    return frame.write()


def op_to_onnx_bytes(
    name: str,
    op_type: str,
    inputs: Inputs,
    outputs: Outputs,
    attrs: Attributes | None = None,
    *,
    domain: str = "",
    opset: int | None = None,
) -> bytes:
    """The bytes of the model that `op_to_model` makes, ready for an inference session."""
    return op_to_model(name, op_type, inputs, outputs, attrs, domain=domain, opset=opset).to_bytes()


class _Call(NamedTuple):
    node: NodeProto
    """With no attributes yet."""
    inputs: list[ValueInfoProto | None]
    outputs: list[str | ValueInfoProto]
    attrs: dict[str, Any]
    schema: Schema | None

    @classmethod
    def of(
        cls, name: str, op_type: str, inputs: Any, outputs: Any, attrs: Any, domain: str
    ) -> _Call:
        if not isinstance(inputs, list | tuple):
            raise wrong_type("`inputs`", "a list of arrays and Nones", inputs)
        infos: list[ValueInfoProto | None] = []
        for index, each in enumerate(inputs):
            if each is not None and not hasattr(each, "dtype"):
                raise wrong_type(f"input {_slot(index)!r}", "a NumPy array or None", each)
            infos.append(
                None if each is None else make_value_info(_slot(index), each.dtype, each.shape)
            )
        while infos and infos[-1] is None:
            infos.pop()
        slots = ["" if info is None else info.name for info in infos]

        is_one = isinstance(outputs, str) or not hasattr(outputs, "__iter__")
        outputs, names = [outputs] if is_one else list(outputs), []
        for each in outputs:
            if not isinstance(each, str | ValueInfoProto):
                raise wrong_type("`outputs`", "names and ValueInfoProtos", each)
            out = each if isinstance(each, str) else each.name
            if out and (out in slots or out in names):
                raise ValueError(
                    f"the output {out!r} must differ from other outputs, and from {slots}"
                )
            names.append(out)
        if attrs is not None and not hasattr(attrs, "items"):
            raise wrong_type("`attrs`", "a mapping from names to values", attrs)
        node = NodeProto(
            name=name, op_type=op_type, domain=domain_of(domain) or None, input=slots, output=names
        )
        given = {key: value for key, value in (attrs or {}).items() if value is not None}
        return cls(node, infos, outputs, given, SCHEMAS.get((node.domain, op_type)))

    def held_inputs(self) -> dict[str, tuple[str, str]]:
        """The attributes that have become inputs, each with that input's name and its own kind."""
        forms = self.schema.forms if self.schema else ()
        return {held: (name, kind) for form in forms for name, (held, kind) in form.moved.items()}

    def attribute(self, name: str) -> AttributeProto:
        value, declared = self.attrs[name], self.schema and self.schema.attributes.get(name)
        kind = declared.kind if declared else self.held_inputs().get(name, ("", ""))[1]
        if kind or isinstance(value, AttributeProto):
            return encode(self.node.op_type, name, Declared(kind), value)
        return make_attribute(name, value)

    def as_given(self) -> NodeProto:
        return (
            self.node.with_attribute(map(self.attribute, self.attrs)) if self.attrs else self.node
        )

    def is_in_form_of(self, opset: int | None) -> bool:
        """Whether it is written for an opset already, whose own meaning it then has."""
        schema = self.schema
        assert schema is not None
        if any(schema.attributes[n].kind == "graph" for n in self.attrs if n in schema.attributes):
            return True
        if opset is None:
            # The default opset's own defaults hold, as for HammingWindow, and not a later one's.
            opset = DEFAULT_OPSETS.get(schema.domain, 1)
            lacks = getattr(schema.form_at(opset), "lacks", {})
            if all(did == schema.attributes[name].default for name, did in lacks.items()):
                return False
        if opset not in known_opsets(schema.domain):
            return True
        form = schema.form_at(opset)
        if form is None or (form.is_current and not form.deprecated):
            # A runtime may have an operator that the opset's schemas do not.
            return form is None
        held = self.held_inputs()
        for name in self.attrs:
            text = self.attribute(name).s.decode("utf-8", "replace")
            is_newer = text in (*form.spelled.get(name, ()), *form.unavailable.get(name, ()))
            if is_newer or name in form.lacks or (name in held and held[name][0] not in form.moved):
                return False
        slots = [*self.inputs, *[None] * form.fixed]
        is_whole = all(each.mark or info for each, info in zip(form.inputs, slots, strict=False))
        return is_whole and (len(self.inputs) <= form.fixed or form.fixed < len(form.inputs))

    def in_form(self, inputs: Sequence[Ref | None], opset: int) -> Ref:
        """The node just as it is given, with the types that it has in its opset."""
        message, count = self.as_given(), len(self.outputs)
        types = tuple([each and each.type for each in inputs])
        form = self.schema and self.schema.form_at(opset)
        result = infer(form, form, types, message.attribute, count) if form else inferred((), count)
        kind = Kind(message.domain, message.op_type, promise=Promise(types, result.types))
        node = new_node(kind, inputs, {}, count)._replace(message=message, changed_attributes=None)
        return made(node, inputs, result._replace(fault=None), None, USUAL)

    def in_newest_terms(self, schema: Schema, inputs: Sequence[Ref | None]) -> Ref:
        held, keywords, unknown = self.held_inputs(), {}, []
        for name, value in self.attrs.items():
            if name in schema.attributes:
                keywords[name] = value
            elif name in held:
                keywords[held[name][0]] = decode(self.attribute(name))
            else:
                unknown.append(self.attribute(name))
        values: list[object] = [each and handle(Input, each) for each in inputs]
        values += [None] * (schema.newest.fixed - len(values))
        keywords = split_keywords(schema, values, keywords, replace=False)
        count = len(self.outputs) if schema.newest.outputs[-1].mark else None
        return with_message(make(schema, values, keywords, count, None), self.node, unknown)


@cache
def _slot(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    rest, letter = divmod(index, 26)
    return (_slot(rest - 1) if rest else "") + chr(ord("A") + letter)
