"""Nodes that onnx's converter would get wrong, and so must not see."""

from __future__ import annotations

import typedpb
from onnx_messages.onnx import GraphProto, NodeProto, OperatorSetIdProto


class Hider:
    """Swaps nodes for operators of a made-up domain, which the converter passes over."""

    def __init__(self, purpose: str) -> None:
        self.opset = OperatorSetIdProto(domain=f"onnx-typed.{purpose}", version=1)
        self._nodes: list[NodeProto] = []

    def hide(self, node: NodeProto) -> NodeProto:
        number = str(len(self._nodes))
        self._nodes.append(node)
        return NodeProto(
            op_type=number, domain=self.opset.domain, input=node.input, output=node.output
        )

    def reveal(self, graph: GraphProto) -> GraphProto:
        return typedpb.transform(graph, NodeProto, self._revealed)

    def _revealed(self, node: NodeProto) -> NodeProto:
        if node.domain != self.opset.domain:
            return node
        return self._nodes[int(node.op_type)].copy(input=node.input, output=node.output)
