"""onnx's converter between opsets, and the parts of a model that it does not reach."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from operator import index
from typing import TYPE_CHECKING

import typedpb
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
    Version,
)
from typedpb.errors import wrong_type

from .. import _versions
from .._arguments import require_model
from .._onnx import import_onnx
from ..attributes import AttributeLike, Kind, make_attribute
from ..elements import DataType
from ..tensors import to_numpy
from ..traversal import iter_nodes
from .grafting import graft
from .hiding import Hider
from .inference import inferred, is_typed
from .shapes import infer_shapes
from .skeleton import Skeleton, hand_over, refusals

if TYPE_CHECKING:
    from onnx.defs import OpSchema

_DEFAULT_DOMAIN = ("", "ai.onnx")
_SAMPLES: dict[Kind, AttributeLike] = {
    Kind.INT: 1,
    Kind.FLOAT: 1.0,
    Kind.STRING: "",
    Kind.TENSOR: TensorProto(data_type=DataType.FLOAT, float_data=[1]),
    Kind.INTS: [1],
    Kind.FLOATS: [1.0],
    Kind.STRINGS: [""],
}


def convert_opset(model: ModelProto, version: int) -> ModelProto:
    """`model` and its functions at another `version` of the default domain, sharing its weights.

    The IR version rises if the opset needs it. What onnx cannot convert is a `ValueError`.
    """
    require_model("convert_opset", model)
    if isinstance(version, bool) or not hasattr(version, "__index__"):
        raise wrong_type("convert_opset", "an int as the version", version)
    version, newest = index(version), import_onnx("convert_opset").defs.onnx_opset_version()
    if not 1 <= version <= newest:
        raise ValueError(f"the installed onnx has opsets 1 to {newest}, and no {version}")
    if not model.opset_import:
        raise ValueError("the model has no opset_import, so its opset is not known")

    model = _versions.raise_ir_version(model, _versions.for_opset("", version))
    failure = f"cannot convert to opset {version}"
    functions = [_convert_function(each, version, failure) for each in model.functions]
    return _convert(model, version, failure).with_functions(functions)


def _opset(imports: Iterable[OperatorSetIdProto]) -> int | None:
    return next((each.version for each in imports if each.domain in _DEFAULT_DOMAIN), None)


def _at(imports: Iterable[OperatorSetIdProto], version: int) -> list[OperatorSetIdProto]:
    return [o.with_version(version) if o.domain in _DEFAULT_DOMAIN else o for o in imports]


def _convert(model: ModelProto, version: int, failure: str) -> ModelProto:
    """All but its functions."""
    source = _opset(model.opset_import)
    if source is None or source == version:
        return model
    for place, graph in _unreached(model):
        if not _stays(graph, model.opset_import, version):
            raise ValueError(f"{failure}: {place} would have to change, and onnx does not reach it")
    if cause := _miscomputed(model.graph, source, version):
        raise ValueError(f"{failure}: {cause}")
    if version < 13 <= source and any(map(_is_softmax, iter_nodes(model.graph))):
        graph = _converted_around_softmax(model, version, failure)
    else:
        graph = hand_over(model, failure, partial(_converted_graph, model.graph, version))
    return model.copy(graph=graph, opset_import=_at(model.opset_import, version))


def _converted_graph(graph: GraphProto, version: int, skeleton: Skeleton) -> GraphProto:
    import onnx

    model = skeleton.model
    # It checks its own result only if it was given a valid model, whose outputs all have types.
    if not all(map(is_typed, graph.output)):
        model = inferred(model)
    with refusals():
        result = onnx.version_converter.convert_version(model.to_pb(onnx.ModelProto), version)
    return graft(graph, GraphProto.parse_from(result.graph.SerializeToString()), skeleton)


def _miscomputed(graph: GraphProto, source: int, target: int) -> str | None:
    """What the converter would turn, without a word, into something else."""
    if not (source == 10 < target or 18 <= source < 21 <= target):
        return None
    nodes = [node for node in iter_nodes(graph) if node.domain in _DEFAULT_DOMAIN]
    constants = {tensor.name: tensor for tensor in graph.initializer}
    for node in nodes:
        attributes = {each.name: each for each in node.attribute}
        name = "".join(node.output)
        if node.op_type == "Constant" and "value" in attributes:
            constants[name] = attributes["value"].t
        elif node.op_type == "GroupNormalization":
            return (
                f"the GroupNormalization that makes {name!r} needs a scale for each channel in 21"
            )
        elif node.op_type == "Resize" and source == 10 and node.input:
            scales = constants.get(node.input[-1])
            is_nearest = "mode" not in attributes or attributes["mode"].s == b"nearest"
            if is_nearest and (scales is None or (to_numpy(scales) < 1).any()):
                return (
                    f"the Resize that makes {name!r} may shrink, and would then pick other pixels"
                )
    return None


def _is_softmax(node: NodeProto) -> bool:
    return node.op_type in ("Softmax", "LogSoftmax") and node.domain in _DEFAULT_DOMAIN


def _converted_around_softmax(model: ModelProto, version: int, failure: str) -> GraphProto:
    """Before opset 13, Softmax spans all axes from `axis` on.

    The converter overlooks that, and deletes any Flatten or Reshape next to the node.
    """
    hider = Hider("softmax")

    def lowered(node: NodeProto, types: dict[str, TypeProto]) -> NodeProto:
        name = "".join(node.output)
        rank = types.get(name, TypeProto()).tensor_type.shape.dim_count
        axis = next((each.i for each in node.attribute if each.name == "axis"), -1)
        # Negative axes came in opset 11.
        if axis not in (-1, rank - 1) or (not rank and version < 11):
            raise ValueError(
                f"{failure}: the {node.op_type} that makes {name!r} would compute other numbers,"
                " unless its axis is known to be the last"
            )
        return hider.hide(node.with_attribute([make_attribute("axis", rank - 1)]))

    def hide(graph: GraphProto) -> GraphProto:
        types = {value.name: value.type for value in graph.value_info + graph.output}
        return graph.with_node(lowered(n, types) if _is_softmax(n) else n for n in graph.node)

    graph = typedpb.transform(infer_shapes(model).graph, GraphProto, hide)
    hidden = model.with_graph(graph).add_opset_import(hider.opset)
    return hider.reveal(hand_over(hidden, failure, partial(_converted_graph, graph, version)))


def _unreached(model: ModelProto) -> Iterator[tuple[str, GraphProto]]:
    for info in model.training_info:
        yield "a training graph", info.initialization
        yield "a training graph", info.algorithm
    if all(each.domain in _DEFAULT_DOMAIN for each in model.opset_import):
        return
    for node in iter_nodes(model.graph):
        for attribute in () if node.domain in _DEFAULT_DOMAIN else node.attribute:
            for graph in (attribute.g,) if attribute.has_g() else attribute.graphs:
                yield f"the graph {attribute.name!r} of the custom operator {node.op_type!r}", graph


def _stays(graph: GraphProto, imports: Iterable[OperatorSetIdProto], version: int) -> bool:
    """Whether the converter, given this graph alone, leaves its nodes as they are."""
    defined = {name for node in graph.node for name in node.output}
    defined |= {value.name for value in graph.input} | {t.name for t in graph.initializer}
    used = {name for node in graph.node for name in node.input} | {v.name for v in graph.output}
    closed = graph.add_all_input(ValueInfoProto(name=name) for name in used - defined - {""})
    try:
        converted = _convert(_alone(closed, imports), version, "").graph
    except ValueError:
        return False
    return _without_types(converted).node == _without_types(graph).node


def _without_types(graph: GraphProto) -> GraphProto:
    """The converter also infers types, in subgraphs too."""
    return typedpb.transform(
        graph, GraphProto, lambda g: g.copy(value_info=None, input=None, output=None)
    )


def _alone(graph: GraphProto, imports: Iterable[OperatorSetIdProto]) -> ModelProto:
    return ModelProto(ir_version=int(Version.IR_VERSION), opset_import=imports, graph=graph)


def _schema(node: NodeProto, version: int) -> OpSchema | None:
    from onnx import defs

    is_known = node.domain in _DEFAULT_DOMAIN and defs.has(node.op_type, version)
    return defs.get_schema(node.op_type, version) if is_known else None


def _is_changed(node: NodeProto, source: int, target: int) -> bool:
    old, new = _schema(node, source), _schema(node, target)
    return (old and old.since_version) != (new and new.since_version)


def _convert_function(function: FunctionProto, version: int, failure: str) -> FunctionProto:
    """Its body is converted as the graph of a model of its own."""
    source = _opset(function.opset_import)
    relabelled = function.with_opset_import(_at(function.opset_import, version))
    if source is None or not any(_is_changed(n, source, version) for n in iter_nodes(function)):
        return relabelled

    failure = f"{failure}: in function {function.name!r}"
    hider = Hider("references")

    # The converter would read a reference to the function's attribute as a zero.
    def hide(node: NodeProto) -> NodeProto:
        if not any(attribute.ref_attr_name for attribute in node.attribute):
            return node
        if not _suits_both(node, source, version):
            raise ValueError(
                f"{failure}: the conversion of {node.op_type} depends on an attribute that the"
                " function's callers set; inline it first, with onnx.inliner"
            )
        return hider.hide(node)

    body = typedpb.transform(function, NodeProto, hide)
    imports = [*function.opset_import, hider.opset]
    converted = _convert(_alone(_as_graph(body), imports), version, failure).graph
    nodes = hider.reveal(converted).node
    constants = [
        NodeProto(op_type="Constant", output=[t.name], attribute=[make_attribute("value", t)])
        for t in converted.initializer
    ]
    return relabelled.with_node([*constants, *nodes])


def _as_graph(function: FunctionProto) -> GraphProto:
    return GraphProto(
        name=function.name,
        node=function.node,
        input=[ValueInfoProto(name=name) for name in function.input],
        output=[ValueInfoProto(name=name) for name in function.output],
        value_info=function.value_info,
    )


def _suits_both(node: NodeProto, source: int, target: int) -> bool:
    """Whether it needs no conversion, whatever the attributes that it refers to hold."""
    if any(each.type in (Kind.GRAPH, Kind.GRAPHS) for each in node.attribute):
        return False
    if not _is_changed(node, source, target):
        return True
    references = [each for each in node.attribute if each.ref_attr_name]
    for each in references:
        if each.type not in _SAMPLES or _rule(node, each, source) != _rule(node, each, target):
            return False

    # Those attributes mean the same in both, so any values show what the converter does.
    samples = [make_attribute(each.name, _SAMPLES[each.type]) for each in references]
    sample = node.with_attribute([*(a for a in node.attribute if not a.ref_attr_name), *samples])
    imports = [OperatorSetIdProto(domain="", version=source)]
    return _stays(GraphProto(name="sample", node=[sample]), imports, target)


def _rule(node: NodeProto, attribute: AttributeProto, version: int) -> object:
    """What an opset says of an attribute."""
    schema = _schema(node, version)
    rule = schema.attributes.get(attribute.name) if schema else None
    return rule and (rule.description.split(), rule.default_value)
