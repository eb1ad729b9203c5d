"""onnx's converter, for the opsets before 7, which have no forms here."""

from __future__ import annotations

from functools import partial

from onnx_messages.onnx import GraphProto, ModelProto, NodeProto

from .._ir.module import imports_for, opsets_of
from .._models.skeleton import Skeleton, hand_over, refusals
from .._onnx import import_onnx


def converted_by_onnx(model: ModelProto, version: int, failure: str) -> ModelProto:
    import_onnx("convert_opset, for an opset before 7,")
    if model.functions or model.training_info:
        raise ValueError(
            f"{failure}: before opset 7, neither functions nor training graphs are converted;"
            " Graph.inline removes functions"
        )
    old, new = model.graph, hand_over(model, failure, partial(_graph, version))
    # It writes a graph anew, with only the fields that it knows.
    nodes = {_essence(node): node for node in old.node}
    weights = {each.name: each for each in old.initializer}
    inputs = {each.name: each for each in old.input}
    graph = old.copy(
        node=[nodes.get(_essence(node), node) for node in new.node],
        initializer=[weights.get(each.name, each) for each in new.initializer],
        input=[inputs.get(each.name, each) for each in new.input],
    )
    imports = imports_for(model.opset_import, opsets_of(model) | {"": version})
    return model.copy(graph=graph, opset_import=imports)


def _graph(version: int, skeleton: Skeleton) -> GraphProto:
    import onnx

    with refusals():
        given = skeleton.model.to_pb(onnx.ModelProto)
        result = onnx.version_converter.convert_version(given, version)
    return skeleton.restore(GraphProto.parse_from(result.graph.SerializeToString()))


def _essence(node: NodeProto) -> object:
    return node.op_type, node.input, node.output, node.attribute
