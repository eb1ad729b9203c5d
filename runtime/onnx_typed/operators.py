"""One operator call as a node, or as a model that runs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, compress, repeat
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, cast

from onnx_messages.onnx import AttributeProto, GraphProto, ModelProto, NodeProto, ValueInfoProto
from typedpb.errors import wrong_type

from . import _versions as versions
from ._edits.interface import Output, build
from ._ir.block import Block
from ._ir.made import made_input
from ._ir.module import Module, new_module
from ._ir.node import SKIPPED, WEIGHT, Kind, Node, leaf, new_id, new_ids
from ._ir.ref import Ref, call_of
from ._ir.writing import write_graph
from ._ops import opsets
from ._ops.attributes import GRAPH_TYPES, decode
from ._ops.call import Operand, Unwritable
from ._ops.catalog import DEFAULT_OPSETS, SCHEMAS, custom_form, domain_of, known_opsets
from ._ops.inference import infer
from ._ops.schema import Declared, Schema
from ._shapes.protos import to_proto
from ._shapes.types import NAMES, NUMBERS, UNKNOWN, Type
from ._values.arguments import encode, split_keywords
from ._values.making import make, with_message
from ._values.value import Input, handle
from .attributes import AttributeLike, make_attribute
from .elements import data_type_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Inputs: TypeAlias = "Sequence[NDArray[Any] | np.generic | None]"
Outputs: TypeAlias = str | ValueInfoProto | Sequence[str | ValueInfoProto]
Attributes: TypeAlias = "Mapping[str, AttributeLike | AttributeProto | None]"

_NO_GRAPH = GraphProto()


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
    if opset is not None and not hasattr(opset, "__index__"):
        raise wrong_type("`opset`", "a version", opset)
    if opset is not None and opset < 1:
        raise ValueError(f"an opset is 1 or more, not {opset}")
    version, schema = opset or DEFAULT_OPSETS.get(call.domain, 1), call.schema
    if schema is None or call.is_in_form_of(opset):
        return call.as_model(call.in_form(version), version)
    first = call.in_newest_terms(schema)
    try:
        return call.as_model(call.lowered(first, schema, version), version)
    except Unwritable:
        # `build` finds the opset that has it, or says why none does.
        return call.built(first, {} if opset is None else {call.domain: opset})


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


class _Written(NamedTuple):
    """A node in the form of its opset."""

    inputs: Sequence[Operand | None]
    attributes: Sequence[AttributeProto]
    types: Sequence[Type]


class _Call(NamedTuple):
    name: str
    op_type: str
    domain: str
    inputs: list[Ref | None]
    outputs: list[str | ValueInfoProto]
    output_names: list[str]
    attrs: dict[str, AttributeLike | AttributeProto]
    schema: Schema | None

    @classmethod
    def of(
        cls,
        name: str,
        op_type: str,
        inputs: Inputs,
        outputs: Outputs,
        attrs: Attributes | None,
        domain: str,
    ) -> _Call:
        for label, text in (("name", name), ("op_type", op_type), ("domain", domain)):
            if not isinstance(text, str):
                raise wrong_type(f"`{label}`", "a str", text)
        if attrs is not None and not hasattr(attrs, "items"):
            raise wrong_type("`attrs`", "a mapping from names to values", attrs)
        refs = _inputs(inputs)
        is_one = isinstance(outputs, str | ValueInfoProto) or not hasattr(outputs, "__iter__")
        results = cast("list[str | ValueInfoProto]", [outputs] if is_one else [*outputs])  # type: ignore[misc]
        names = _output_names(results, [each.name if each else "" for each in refs])
        given = {key: value for key, value in (attrs or {}).items() if value is not None}
        domain = domain_of(domain)
        return cls(
            name, op_type, domain, refs, results, names, given, SCHEMAS.get((domain, op_type))
        )

    def held_inputs(self) -> dict[str, tuple[str, str]]:
        """The attributes that have become inputs, each with that input's name and its own kind."""
        forms = self.schema.forms if self.schema else ()
        return {held: (name, kind) for form in forms for name, (held, kind) in form.moved.items()}

    def attribute(self, name: str) -> AttributeProto:
        form = self.schema.newest if self.schema else custom_form(self.domain, self.op_type, 1)
        value, declared = (
            self.attrs[name],
            None if form is None else form.schema.attributes.get(name),
        )
        kind = declared.kind if declared else self.held_inputs().get(name, ("", ""))[1]
        if kind or isinstance(value, AttributeProto):
            return encode(self.op_type, name, Declared(kind), value)
        return make_attribute(name, value)

    def as_given(self) -> NodeProto:
        return NodeProto(
            name=self.name,
            op_type=self.op_type,
            domain=self.domain or None,
            input=[each.name if each else "" for each in self.inputs],
            output=self.output_names,
            attribute=list(map(self.attribute, self.attrs)),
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

    def in_form(self, opset: int) -> _Written:
        """The node just as it is given, with the types that it has in its opset."""
        attributes, count = list(map(self.attribute, self.attrs)), len(self.outputs)
        form = self.schema.form_at(opset) if self.schema else None
        if form is None or not any(isinstance(each, str) for each in self.outputs):
            return _Written(self.inputs, attributes, [UNKNOWN] * count)
        types = [each and each.type for each in self.inputs]
        return _Written(self.inputs, attributes, infer(form, form, types, attributes, count).types)

    def in_newest_terms(self, schema: Schema) -> Ref:
        """The operator, without the attributes that no schema knows."""
        keywords: dict[str, object] = {}
        for name, value in self.attrs.items():
            if name in schema.attributes:
                keywords[name] = value
            elif held := self.held_inputs().get(name):
                keywords[held[0]] = decode(self.attribute(name))
        values: list[object] = [each and handle(Input, each) for each in self.inputs]
        values += [None] * (schema.newest.fixed - len(values))
        keywords = split_keywords(schema, values, keywords, replace=False)
        count = len(self.outputs) if schema.newest.outputs[-1].mark else None
        return make(schema, values, keywords, count, None)

    def unknown_attributes(self, schema: Schema) -> list[AttributeProto]:
        others = [name for name in self.attrs if name not in schema.attributes]
        return [self.attribute(name) for name in others if name not in self.held_inputs()]

    def lowered(self, first: Ref, schema: Schema, opset: int) -> _Written:
        """Raises Unwritable."""
        source, node, form = first.source, first.node, schema.form_at(opset)
        if form is None:
            raise Unwritable
        call, types = call_of(source, node), list(map(source.type_of, node.outputs))
        opsets.write(call, schema.newest, form, tuple([each.element for each in types]), frozenset)
        while call.inputs and call.inputs[-1] is None:
            call.inputs.pop()
        attributes = [*call.attributes.values(), *self.unknown_attributes(schema)]
        return _Written(call.inputs, attributes, types + [UNKNOWN] * (call.count - len(types)))

    def built(self, first: Ref, fixed: Mapping[str, int]) -> ModelProto:
        assert self.schema is not None
        message = NodeProto(name=self.name, op_type=self.op_type, domain=self.domain or None)
        first = with_message(first, message, self.unknown_attributes(self.schema))
        given = zip(first.node.outputs, self.output_names, self.outputs, strict=False)
        results = [
            Output(Ref(first.source, id), name, None if isinstance(each, str) else each)
            for id, name, each in given
            if name
        ]
        inputs, name = list(filter(None, self.inputs)), self.name or self.op_type
        return build(results, inputs, fixed, name, imports_main_domain=False).write()

    def as_model(self, written: _Written, opset: int) -> ModelProto:
        """Every name is known, so the node needs no edit: it goes straight to the writer."""
        block = Block(_NO_GRAPH)
        names, leaves, inputs = block.names, [], []
        for each in filter(None, self.inputs):
            block.inputs[each.id] = cast(ValueInfoProto, each.source.declaration_of(each.id))
            names[each.id] = each.name
        for slot, operand in enumerate(written.inputs):
            if operand is None:
                inputs.append(SKIPPED)
                continue
            inputs.append(operand.id if isinstance(operand, Ref) else new_id())
            if operand.tensor is not None:
                leaves.append(leaf(WEIGHT, inputs[-1], operand.tensor))
                names[inputs[-1]] = f"{self.op_type}.input{slot}"
        outputs = tuple(new_ids(max(len(written.types), len(self.outputs))))
        unused = [f"{self.op_type}.output{slot}" for slot in range(len(self.outputs), len(outputs))]
        names.update(zip(outputs, [*self.output_names, *unused], strict=True))
        ids = tuple(inputs)
        node = Node(
            Kind(self.domain, self.op_type), ids, outputs, ids, None, tuple(written.attributes)
        )
        block.set_order(leaves, [node])
        block.labels[node.key] = self.name
        block.outputs = tuple(compress(outputs, self.output_names))
        block.output_infos = tuple(self._declarations(written.types))
        graph = write_graph(block, {}).with_name(self.name or self.op_type)
        return _module(self.inputs, block, node, {self.domain: opset}).write(graph)

    def _declarations(self, types: Sequence[Type]) -> Iterator[ValueInfoProto]:
        for each, type in zip(self.outputs, chain(types, repeat(UNKNOWN)), strict=False):
            if not isinstance(each, str):
                yield from [each] if each.name else []
            elif each:
                yield ValueInfoProto(name=each, type=to_proto(type))


def _inputs(arrays: Inputs) -> list[Ref | None]:
    if not isinstance(arrays, list | tuple):
        raise wrong_type("`inputs`", "a list of arrays and Nones", arrays)
    refs: list[Ref | None] = []
    for index, each in enumerate(arrays):
        if each is not None and not hasattr(each, "dtype"):
            raise wrong_type(f"input {_slot(index)!r}", "a NumPy array or None", each)
        type = None if each is None else Type(NAMES[data_type_of(each.dtype)], tuple(each.shape))
        refs.append(
            type and made_input(ValueInfoProto(name=_slot(index), type=to_proto(type)), type)
        )
    while refs and refs[-1] is None:
        refs.pop()
    return refs


def _output_names(outputs: Sequence[str | ValueInfoProto], inputs: Sequence[str]) -> list[str]:
    names: list[str] = []
    for each in outputs:
        if not isinstance(each, str | ValueInfoProto):
            raise wrong_type("`outputs`", "names and ValueInfoProtos", each)
        name = each if isinstance(each, str) else each.name
        if name and (name in inputs or name in names):
            raise ValueError(
                f"the output {name!r} must differ from other outputs, and from {inputs}"
            )
        names.append(name)
    return names


def _module(inputs: list[Ref | None], block: Block, node: Node, opsets: dict[str, int]) -> Module:
    if any(each.type in GRAPH_TYPES for each in node.attributes):
        opsets.setdefault("", DEFAULT_OPSETS[""])
    needs = [versions.for_type(each.type) for each in block.output_infos]
    needs += [
        versions.for_element(NUMBERS[cast(str, each.type.element)]) for each in inputs if each
    ]
    needs += map(versions.for_opset, opsets, opsets.values())
    needs += [versions.WEIGHTS_APART_FROM_INPUTS] * len(block.leaves)
    return new_module(opsets, max(versions.for_attributes(node.attributes), *needs))


@cache
def _slot(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    rest, letter = divmod(index, 26)
    return (_slot(rest - 1) if rest else "") + chr(ord("A") + letter)
