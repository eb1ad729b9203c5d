import numpy as np
import onnx
import pytest
from onnx import helper

from onnx_typed import (
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    TensorProto,
    TrainingInfoProto,
    ValueInfoProto,
    add_input_to_graph,
    attribute_value,
    from_numpy,
    iter_nodes,
    iter_tensors,
    make_attribute,
    make_value_info,
)

FLOAT = TensorProto.DataType.FLOAT


def test_five_shapes_are_distinct_and_are_those_of_onnx():
    shapes = [None, [], [0], [None], ["N"]]
    values = [make_value_info("x", FLOAT, shape) for shape in shapes]
    assert len({ValueInfoProto.parse_from(value.to_bytes()) for value in values}) == 5
    for value, shape in zip(values, shapes, strict=True):
        assert value == ValueInfoProto.from_pb(helper.make_tensor_value_info("x", FLOAT, shape))


@pytest.mark.parametrize("dtype", [1, np.int32(1), np.float32, "float32", np.dtype(">f4")])
def test_a_type_is_onnxs_or_numpys(dtype):
    assert make_value_info("x", dtype, np.array([2])) == make_value_info("x", FLOAT, (2,))


@pytest.mark.parametrize(
    ("dtype", "shape", "error"),
    [
        (99, [], ValueError),
        (None, [], TypeError),
        ("M8[s]", [], TypeError),
        (FLOAT, "N", TypeError),
        (FLOAT, 3, TypeError),
        (FLOAT, [1.0], TypeError),
        (FLOAT, [2**63], ValueError),
    ],
)
def test_a_wrong_type_or_shape_is_refused(dtype, shape, error):
    make_value_info("cached", FLOAT, [1])
    with pytest.raises(error):
        make_value_info("x", dtype, shape)


def test_a_shape_may_be_another_values():
    value = make_value_info("x", FLOAT, ["batch", None, 3])
    value = value.update(lambda v: v.type.tensor_type.shape.dim[0].denotation.set("DATA_BATCH"))
    assert make_value_info("x", FLOAT, value.type.tensor_type.shape.dim) == value


def test_a_model_that_is_passed_to_onnx_points_to_to_onnx(tmp_path):
    with pytest.raises(AttributeError, match=r"to_onnx\(model\)"):
        onnx.checker.check_model(ModelProto())
    with pytest.raises(AttributeError, match=r"to_onnx\(model\)"):
        onnx.save(ModelProto(graph=GraphProto(initializer=[from_numpy(1)])), tmp_path / "m.onnx")


def test_an_added_input_is_like_its_value():
    graph = add_input_to_graph(np.zeros((2, 0), np.float32), "a", GraphProto(name="g"))
    longer = add_input_to_graph(np.int64(1), "b", graph)
    assert graph == GraphProto(name="g", input=[make_value_info("a", FLOAT, [2, 0])])
    assert longer.input[1:] == (make_value_info("b", np.int64, []),)
    with pytest.raises(TypeError, match="input 'c'"):
        add_input_to_graph([1], "c", graph)


def test_nodes_and_tensors_are_found_in_order():
    def graph(name, *subgraphs):
        attributes = [make_attribute("body", each) for each in subgraphs]
        nodes = [NodeProto(name=name, attribute=attributes), NodeProto(name=name.upper())]
        return GraphProto(node=nodes, initializer=[from_numpy(0, name)])

    model = ModelProto(
        graph=graph("a", graph("b", graph("c")), [graph("d")]),
        training_info=[TrainingInfoProto(initialization=graph("e"), algorithm=graph("f"))],
        functions=[
            FunctionProto(attribute_proto=[make_attribute("a", graph("g"))], node=graph("h").node)
        ],
    )
    for each in (model, ModelProto.parse_from(model.to_bytes())):
        assert "".join(node.name for node in iter_nodes(each)) == "abcCBdDAeEfFgGhH"
        assert "".join(node.name for node in iter_nodes(each.graph)) == "abcCBdDA"
        assert "".join(tensor.name for tensor in iter_tensors(each)) == "abcdefg"
        assert "".join(tensor.name for tensor in iter_tensors(each.graph)) == "abcd"


@pytest.mark.parametrize(
    "call",
    [iter_nodes, iter_tensors, attribute_value, lambda g: add_input_to_graph(np.ones(1), "a", g)],
)
def test_messages_of_the_onnx_package_get_a_hint(call):
    with pytest.raises(TypeError, match="from_pb"):
        call(onnx.GraphProto())


@pytest.mark.parametrize("shape", [{3, 1}, [[1, 2]], 3, [1.5]])
def test_a_shape_that_is_not_a_list_of_dimensions_is_refused(shape):
    with pytest.raises(TypeError, match="shape of 'x'"):
        make_value_info("x", np.float32, shape)
