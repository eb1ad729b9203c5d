"""Small models for the tests of operators and graphs, and ways to run them."""

import numpy as np
import onnx

from onnx_models import session
from onnx_typed import Graph, ModelProto, check, iter_nodes


def parse(text, opset=21, ir_version=10, imports=""):
    """A graph from ONNX's text syntax."""
    header = f'<ir_version: {ir_version}, opset_import: ["": {opset}{imports}]>'
    return Graph(ModelProto.from_pb(onnx.parser.parse_model(header + text)))


def read_again(graph):
    """The same model from its bytes, with no past."""
    return Graph(ModelProto.parse_from(graph.model.to_bytes()))


def run(graph, **feed):
    """The outputs by name. The model must pass the full check, and lists are fed as float32."""
    feed = {
        k: np.array(v, np.float32) if isinstance(v, list) else np.asarray(v)
        for k, v in feed.items()
    }
    check(graph.model)
    runner = session(graph.model.to_bytes())
    names = [each.name for each in runner.get_outputs()]
    return dict(zip(names, runner.run(None, feed), strict=True))


def numbers(graph, **feed):
    return {name: value.tolist() for name, value in run(graph, **feed).items()}


def op_types(graph):
    return [node.op_type for node in graph.model.graph.node]


def node_names(graph):
    """Those in bodies too."""
    return [node.name for node in iter_nodes(graph.model.graph)]


def names(values):
    return [each.name for each in values]


TEXT = """
g (float[n,2] x, float[2] b) => (float[n,2] y)
  <float[2,2] w = {1,2,3,4}, float[2] b = {1,1}, float[n,2] p, float[n,2] s> {
    [product] p = MatMul(x, w)
    [sum] s = Add(p, b)
    two = Constant<value_float = 2.0>()
    idle = Neg(x)
    [scale] y = Mul(s, two)
}"""
