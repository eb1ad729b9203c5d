"""One operator call as a node, or as a model that runs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, TypeAlias

from onnx_messages.onnx import (
    AttributeProto,
    GraphProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    ValueInfoProto,
)

from . import external, versions
from .attributes import AttributeLike, Kind, make_attribute
from .elements import data_type_of
from .tensors import not_ours
from .values import value_info_like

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
    return _Call(name, op_type, inputs, outputs, attrs, domain).node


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
    call = _Call(name, op_type, inputs, outputs, attrs, domain)
    domain = "" if domain == "ai.onnx" else domain
    opsets = {domain: DEFAULT_OPSETS.get(domain, 1) if opset is None else opset}
    rich = [attribute for attribute in call.attributes if attribute.type not in _PLAIN_KINDS]
    if any(attribute.type in _GRAPH_KINDS for attribute in rich):
        opsets.setdefault("", DEFAULT_OPSETS[""])

    graph_inputs = [value_info_like(value, slot) for slot, value in call.inputs.items()]
    imports = [_opset_import(*item) for item in opsets.items()]
    needs = [versions.for_opset(*item) for item in opsets.items()]
    needs += [versions.for_element(data_type_of(value.dtype)) for value in call.inputs.values()]
    needs += [versions.for_type(out.type) for out in call.outputs if not isinstance(out, str)]
    if rich:
        needs.append(versions.for_attributes(rich))
    graph = GraphProto(
        name=name or op_type,
        node=(call.node,),
        input=graph_inputs,
        output=[ValueInfoProto(name=out) if isinstance(out, str) else out for out in call.outputs],
    )
    return ModelProto(
        ir_version=max(needs), producer_name="onnx-typed", opset_import=imports, graph=graph
    )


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
    model = op_to_model(name, op_type, inputs, outputs, attrs, domain=domain, opset=opset)
    # Bytes have no folder, so a runtime would look for external data in the working directory.
    if any(attribute.type not in _PLAIN_KINDS for attribute in model.graph.node[0].attribute):
        model = external.read_in(model)
    return model.to_bytes()


class _Call:
    """The checked arguments of one operator call."""

    def __init__(
        self,
        name: str,
        op_type: str,
        inputs: Inputs,
        outputs: Outputs,
        attrs: Attributes | None,
        domain: str,
    ) -> None:
        if not isinstance(inputs, list | tuple):
            raise not_ours("`inputs`", "a list of arrays and Nones", inputs)
        self.inputs = {_slot(i): value for i, value in enumerate(inputs) if value is not None}
        for slot, value in self.inputs.items():
            if not hasattr(value, "dtype"):
                raise not_ours(f"input {slot!r}", "a NumPy array or None", value)
        slots = ["" if value is None else _slot(i) for i, value in enumerate(inputs)]
        while slots and not slots[-1]:
            slots.pop()

        given = [outputs] if isinstance(outputs, str | ValueInfoProto) else list(outputs)
        names = [out.name if isinstance(out, ValueInfoProto) else out for out in given]
        self.outputs = [out for out, named in zip(given, names, strict=True) if named != ""]
        self.attributes = [
            value.with_name(key)
            if isinstance(value, AttributeProto)
            else make_attribute(key, value)
            for key, value in (attrs or {}).items()
            if value is not None
        ]
        self.node = NodeProto(
            name=name,
            op_type=op_type,
            domain=domain if domain not in ("", "ai.onnx") else None,
            input=slots,
            output=names,
            attribute=self.attributes or None,
        )
        if len({*self.inputs, *names} - {""}) < len(self.inputs) + len(self.outputs):
            raise ValueError(f"outputs {names} must differ from each other and from inputs {slots}")


@cache
def _slot(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    rest, letter = divmod(index, 26)
    return (_slot(rest - 1) if rest else "") + chr(ord("A") + letter)


@lru_cache(typed=True)
def _opset_import(domain: str, version: int) -> OperatorSetIdProto:
    opset = OperatorSetIdProto(domain=domain, version=version)
    if opset.version < 1:
        raise ValueError(f"an opset is 1 or more, not {version}")
    return opset
