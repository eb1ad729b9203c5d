"""One operator call as a node, or as a model that runs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, TypeAlias

from onnx_messages.onnx import (
    AttributeProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    ValueInfoProto,
)

from . import _versions as versions
from ._errors import not_ours
from .attributes import AttributeLike, Kind, make_attribute
from .elements import data_type_of
from .values import tensor_type_bytes

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Inputs: TypeAlias = "Sequence[NDArray[Any] | np.generic | None]"
Outputs: TypeAlias = str | ValueInfoProto | Sequence[str | ValueInfoProto]
Attributes: TypeAlias = "Mapping[str, AttributeLike | AttributeProto | None]"

DEFAULT_OPSETS = {"": 27, "ai.onnx.ml": 5}
"""Any other domain's default is 1.

onnxruntime 1.32 runs 1% more of onnx's operator tests at 28, but not QuantizeLinear's.
"""

_DEFAULT_DOMAIN = ("", "ai.onnx")
_GRAPH_KINDS = {Kind.GRAPH, Kind.GRAPHS}
_PLAIN_KINDS = {Kind.INT, Kind.INTS, Kind.FLOAT, Kind.FLOATS, Kind.STRING, Kind.STRINGS}


def op_to_node(
    name: str,
    op_type: str,
    inputs: Inputs,
    outputs: Outputs,
    attrs: Attributes | None = None,
    *,
    domain: str = "",
) -> NodeProto:
    """A node whose inputs are named `A`, `B`, ... by position.

    A None input leaves its slot empty, and an attribute that is None is skipped.
    """
    pb, attributes, _ = _make_node(
        _upb(NodeProto), name, op_type, inputs, _listed(outputs), attrs, domain
    )
    return NodeProto.parse_from(pb.SerializeToString()).with_attribute(attributes)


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
    """A model of the node that `op_to_node` makes. `opset` is the version of `domain`."""
    return _finish(*_assemble(name, op_type, inputs, outputs, attrs, domain, opset))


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
    pb, attributes = _assemble(name, op_type, inputs, outputs, attrs, domain, opset)
    if attributes:
        # Bytes have no folder, so a runtime would look for external data in the working directory.
        return _finish(pb, attributes).to_bytes()
    wire: bytes = pb.SerializeToString()
    return wire


def _listed(outputs: Any) -> list[str | ValueInfoProto]:
    is_one = isinstance(outputs, str) or not hasattr(outputs, "__iter__")
    return [outputs] if is_one else list(outputs)


def _make_node(
    make: Any,
    name: str,
    op_type: str,
    inputs: Inputs,
    outputs: list[str | ValueInfoProto],
    attrs: Attributes | None,
    domain: str,
) -> tuple[Any, list[AttributeProto], list[AttributeProto]]:
    """A upb node less its attributes, the attributes, and those that hold messages."""
    if not type(name) is type(op_type) is type(domain) is str:
        # upb would take bytes, and would not name the field.
        NodeProto().with_name(name).with_op_type(op_type).with_domain(domain)
    if not isinstance(inputs, (list, tuple)):
        raise not_ours("`inputs`", "a list of arrays and Nones", inputs)
    slots = []
    for index, value in enumerate(inputs):
        if value is not None and not hasattr(value, "dtype"):
            raise not_ours(f"input {_slot(index)!r}", "a NumPy array or None", value)
        slots.append("" if value is None else _slot(index))
    while slots and not slots[-1]:
        slots.pop()
    names = []
    for out in outputs:
        if not isinstance(out, str):
            if not isinstance(out, ValueInfoProto):
                raise not_ours("`outputs`", "names and ValueInfoProtos", out)
            out = out.name
        if out and (out in slots or out in names):
            raise ValueError(f"the output {out!r} must differ from other outputs, and from {slots}")
        names.append(out)
    node = make(name=name, op_type=op_type, input=slots, output=names)
    if domain not in _DEFAULT_DOMAIN:
        node.domain = domain

    if attrs is not None and not hasattr(attrs, "items"):
        raise not_ours("`attrs`", "a mapping from names to values", attrs)
    attributes, rich = [], []
    for key, given in attrs.items() if attrs else ():
        if given is not None:
            attribute = (
                given.with_name(key)
                if type(given) is AttributeProto
                else make_attribute(key, given)
            )
            attributes.append(attribute)
            if type(given) is not float and attribute.type not in _PLAIN_KINDS:
                rich.append(attribute)
    return node, attributes, rich


def _assemble(
    name: str,
    op_type: str,
    inputs: Inputs,
    outputs: Outputs,
    attrs: Attributes | None,
    domain: str,
    opset: int | None,
) -> tuple[Any, list[AttributeProto]]:
    """The model, and its attributes if they are left for `_finish` to put in.

    It is a upb message, as filling one in place takes a fraction of the time of building twenty.
    """
    model = _upb(ModelProto)()
    graph = model.graph
    outputs = _listed(outputs)
    node, attributes, rich = _make_node(
        graph.node.add, name, op_type, inputs, outputs, attrs, domain
    )
    graph.name = name or op_type
    has_graphs = bool(rich) and any(attribute.type in _GRAPH_KINDS for attribute in rich)
    header, ir_version = _header(domain, opset, has_graphs)
    model.MergeFromString(header)
    if rich:
        ir_version = max(ir_version, versions.for_attributes(rich))

    add = graph.input.add
    for index, value in enumerate(inputs):
        if value is not None:
            data_type, needed = _element(value.dtype)
            add(name=_slot(index)).type.MergeFromString(tensor_type_bytes(data_type, value.shape))
            if needed > ir_version:
                ir_version = needed
    for out in outputs:
        if isinstance(out, str):
            if out:
                graph.output.add(name=out)
        elif out.name:
            graph.output.add().MergeFromString(out.to_bytes())
            ir_version = max(ir_version, versions.for_type(out.type))
    model.ir_version = ir_version
    if rich:
        return model, attributes
    add = node.attribute.add
    for attribute in attributes:
        add().MergeFromString(attribute.to_bytes())
    return model, []


def _finish(pb: Any, attributes: list[AttributeProto]) -> ModelProto:
    """Attributes that hold messages go in last, so that they keep their weights uncopied."""
    model = ModelProto.parse_from(pb.SerializeToString())
    return model.update(lambda m: m.graph.node[0].attribute.set_if_defined(attributes or None))


@cache
def _upb(cls: Any) -> Any:
    return type(cls().to_pb())


@lru_cache(typed=True)
def _header(domain: str, opset: int | None, has_graphs: bool) -> tuple[bytes, int]:
    """The model's producer and opsets, and the IR version that those need."""
    domain = "" if domain in _DEFAULT_DOMAIN else domain
    opsets = {domain: DEFAULT_OPSETS.get(domain, 1) if opset is None else opset}
    if has_graphs:
        opsets.setdefault("", DEFAULT_OPSETS[""])
    imports = [OperatorSetIdProto(domain=key, version=number) for key, number in opsets.items()]
    if imports[0].version < 1:
        raise ValueError(f"an opset is 1 or more, not {opset}")
    ir_version = max(versions.for_opset(each.domain, each.version) for each in imports)
    return ModelProto(producer_name="onnx-typed", opset_import=imports).to_bytes(), ir_version


@lru_cache
def _element(dtype: np.dtype[Any]) -> tuple[int, int]:
    """ONNX's element type, and the IR version that it needs."""
    data_type = data_type_of(dtype)
    return data_type, versions.for_element(data_type)


@cache
def _slot(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    rest, letter = divmod(index, 26)
    return (_slot(rest - 1) if rest else "") + chr(ord("A") + letter)
