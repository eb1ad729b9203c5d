"""Operators written out as the function bodies that define them, which the onnx package has."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from onnx_messages.onnx import (
    AttributeProto,
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    TensorProto,
    TypeProto,
    ValueInfoProto,
)

from .. import _versions as versions
from .._ir.frame import Frame
from .._ir.node import Node
from .._ir.ref import Ref
from .._onnx import import_onnx
from .._shapes.protos import to_proto
from .._shapes.types import MOST_VALUES
from ..elements import element_count

if TYPE_CHECKING:
    from onnx.defs import OpSchema

_DOMAIN = "definition"


def output_name(slot: int) -> str:
    return f"output{slot}"


def as_call(frame: Frame, node: Node) -> tuple[ModelProto, dict[str, Ref]] | None:
    """A model that calls the node's definition, and the values to give it. None if it has none.

    Its inputs and outputs are named by their positions, so that like nodes give one model.
    """
    form = node.kind.form
    assert form is not None
    defs = import_onnx("convert_opset").defs
    if not defs.has(form.schema.op_type, form.since):
        return None
    captured = {id: frame.resolve(id) for _, body in node.bodies for id in body.free}
    given = [*frame.inputs_of(node), *captured.values()]
    names = [f"input{slot}" if each else "" for slot, each in enumerate(given)]
    written = frame.write_node(node)
    call = NodeProto(
        op_type=written.op_type,
        input=names[: len(node.inputs)],
        output=[output_name(slot) if each else "" for slot, each in enumerate(written.output)],
        attribute=written.attribute,
    )
    types = [(each and to_proto(each.type)) or TypeProto() for each in given]
    schema = defs.get_schema(form.schema.op_type, form.since)
    function = _definition(schema, call, types[: len(node.inputs)])
    if function is None:
        return None
    # A body makes only the outputs that are asked for.
    pairs = zip(function.output, call.output, strict=False)
    function = function.with_output([formal for formal, given in pairs if given])
    call = call.with_output(filter(None, call.output))
    if captured:
        outside = [each.name for each in captured.values()]
        function = function.with_input([*function.input[: len(node.inputs)], *outside])

    arguments, inputs, weights = {}, [], []
    for name, ref, type in zip(names, given, types, strict=True):
        tensor = ref and ref.tensor
        if isinstance(tensor, TensorProto) and _is_index(tensor):
            weights.append(tensor.with_name(name))
        elif ref is not None:
            arguments[name] = ref
            inputs.append(ValueInfoProto(name=name, type=type))
    unheld = [each for each in call.attribute if not each.has_g()]
    graph = GraphProto(
        node=[call.copy(domain=_DOMAIN, input=names, attribute=unheld)],
        input=inputs,
        initializer=weights,
        output=[ValueInfoProto(name=name) for name in call.output if name],
    )
    model = ModelProto(
        ir_version=versions.WEIGHTS_APART_FROM_INPUTS,
        opset_import=[*function.opset_import, OperatorSetIdProto(domain=_DOMAIN, version=1)],
        graph=graph,
        functions=[function],
    )
    return model, arguments


def _is_index(tensor: TensorProto) -> bool:
    """Such as axes, which the body's own nodes may need as constants."""
    return tensor.data_type == TensorProto.DataType.INT64 and element_count(tensor) <= MOST_VALUES


def _definition(schema: OpSchema, call: NodeProto, types: list[TypeProto]) -> FunctionProto | None:
    """The body for the oldest opset that has one, as that needs the least."""
    # onnx's stubs lack these.
    source = cast(Any, schema)
    if opsets := source.context_dependent_function_opset_versions:
        version, known = min(opsets), [each.to_bytes() for each in types]
        try:
            body = source.get_context_dependent_function_with_opset_version(
                version, call.to_bytes(), known
            )
        except (RuntimeError, ValueError, IndexError):
            return None
    elif opsets := source.function_opset_versions:
        body = source.get_function_with_opset_version(version := min(opsets))
    else:
        return None
    function = FunctionProto.parse_from(body)
    if not function.node:
        return None
    defaults = [AttributeProto.from_pb(each.default_value) for each in schema.attributes.values()]
    defaults = [each for each in defaults if each.name]
    return function.copy(
        name=call.op_type,
        domain=_DOMAIN,
        opset_import=[OperatorSetIdProto(domain="", version=version)],
        attribute=sorted(schema.attributes.keys() - {each.name for each in defaults}),
        attribute_proto=defaults,
    )
