"""A user's program. Type checkers must reject the lines marked `wrong`, and no others."""

from typing import assert_never, assert_type

from onnx_messages import onnx_pb2
from onnx_typed import (
    GraphProto,
    ModelProto,
    NodeProto,
    TensorProto,
    TensorShapeProto,
    iter_nodes,
    load,
    save,
    to_numpy,
)

Dimension = TensorShapeProto.Dimension


def describe(dimension: Dimension) -> str:
    match dimension.value:
        case Dimension.Value.DimValue(size):
            return str(assert_type(size, int))
        case Dimension.Value.DimParam(symbol):
            return assert_type(symbol, str)
        case None:
            return "?"


def with_relu(graph: GraphProto) -> GraphProto:
    node = NodeProto(op_type="Relu", input=[graph.output[0].name], output=["y"])
    builder = graph.to_builder().add_node(node.with_name("relu").copy(domain=None))
    builder.add_node_builder().set_op_type("Identity").add_input("y").add_output("z")
    builder.add_initializer(TensorProto(data_type=TensorProto.DataType.FLOAT, float_data=[1]))
    return builder.build()


def main() -> None:
    model = assert_type(load("model.onnx"), ModelProto)
    print({t.name: to_numpy(t).shape for t in model.graph.initializer})
    print([node.op_type.lower() for node in iter_nodes(model)])
    print([describe(d) for d in model.graph.input[0].type.tensor_type.shape.dim])
    assert_type(model.graph.node, tuple[NodeProto, ...])
    assert_type(model.graph_or_none, GraphProto | None)
    assert_type(ModelProto.parse_from(model.to_bytes()) + model, ModelProto)
    assert_type(model.to_pb(), onnx_pb2.ModelProto)
    assert_type(model.to_pb().graph.node[0].name, str)
    assert_type(model.to_pb(onnx_pb2.ModelProto), onnx_pb2.ModelProto)
    edited = model.update(
        lambda m: m.graph.modify(with_relu),
        lambda m: assert_type(m.graph.node[0], NodeProto.Lens).name.set("first"),
        lambda m: m.graph.node.foreach(lambda n: n.name.modify(lambda name: name.upper())),
    )
    save(edited, "edited.onnx")


def mistakes(model: ModelProto, node: NodeProto) -> None:
    _ = node.op_tpye  # wrong
    _ = node.to_pb().op_tpye  # wrong
    NodeProto(op_tpye="Relu")  # wrong
    NodeProto(op_type=3)  # wrong
    NodeProto(input=[1])  # wrong
    ModelProto(graph=node)  # wrong
    node.copy(name=3)  # wrong
    node.copy(nmae="n")  # wrong
    node.with_name(3)  # wrong
    node.to_builder().set_name(3)  # wrong
    model.to_builder().graph_builder().add_node(model)  # wrong
    model.update(lambda m: m.graph.node[0].name.set(3))  # wrong
    model.update(lambda m: m.graph.node[0].nmae.set("n"))  # wrong
    model.update(lambda m: m.graph.name)  # wrong
    node.name = "n"  # wrong
    node.input[0] = "x"  # wrong


def misses_a_case(dimension: Dimension) -> None:
    match dimension.value:
        case Dimension.Value.DimValue() | None:
            pass
        case other:
            assert_never(other)  # wrong
