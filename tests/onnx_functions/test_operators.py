import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from onnx_models import WEIGHTS, model_of, session
from onnx_typed import (
    AttributeProto,
    GraphProto,
    NodeProto,
    ValueInfoProto,
    attribute_value,
    check,
    from_numpy,
    load,
    make_attribute,
    make_value_info,
    numpy_dtype,
    op_to_model,
    op_to_node,
    op_to_onnx_bytes,
    save,
)
from onnx_typed import _versions as versions
from support import onnx_node_cases

X = np.array([-2, 0.5, 9], np.float32)
ONE = np.array(1, np.float32)


def test_an_omitted_input_leaves_its_slot_empty():
    arguments = ("clip", "Clip", [X, None, ONE], "y")
    graph = op_to_model(*arguments).graph
    assert graph.node == (op_to_node(*arguments),)
    assert graph.node[0].input == ("A", "", "C")
    assert [value.name for value in graph.input] == ["A", "C"]
    (y,) = session(op_to_onnx_bytes(*arguments)).run(None, {"A": X, "C": ONE})
    assert y.tolist() == [-2, 0.5, 1]


def test_trailing_inputs_and_attributes_that_are_none_are_dropped():
    node = op_to_node("n", "Op", [X, None, None], ["y", "", "z"], {"a": 0, "b": None}, domain="d")
    assert node == NodeProto(
        name="n",
        op_type="Op",
        domain="d",
        input=["A"],
        output=["y", "", "z"],
        attribute=[make_attribute("a", 0)],
    )


def test_inputs_are_named_past_z():
    assert op_to_node("n", "Sum", [X] * 28, "y").input[24:] == ("Y", "Z", "AA", "AB")


@pytest.mark.parametrize(
    ("changes", "error", "cause"),
    [
        ({"inputs": X}, TypeError, "list of arrays"),
        ({"inputs": [[1.0]]}, TypeError, "input 'A'"),
        ({"outputs": "A"}, ValueError, "must differ"),
        ({"outputs": ["y", "y"]}, ValueError, "must differ"),
        ({"outputs": [1]}, TypeError, "output"),
        ({"attrs": {"a": object()}}, TypeError, "attribute 'a'"),
        ({"opset": 0}, ValueError, "opset"),
        ({"opset": "13"}, TypeError, "version"),
    ],
)
def test_wrong_arguments_are_refused(changes, error, cause):
    with pytest.raises(error, match=cause):
        op_to_onnx_bytes("n", "Relu", **{"inputs": [X], "outputs": "y"} | changes)


def test_the_ir_table_agrees_with_onnx():
    for (domain, opset), expected in helper.OP_SET_ID_VERSION_MAP.items():
        # onnx files the main domain's numbers under this name too, though it has only opset 1.
        if domain != "ai.onnx.preview" or opset == 1:
            assert versions.for_opset("" if domain == "ai.onnx" else domain, opset) == expected


def test_each_element_type_needs_the_ir_version_that_brought_it():
    cast = [s for s in onnx.defs.get_all_schemas_with_history() if s.name == "Cast"]
    for data_type in helper.get_all_tensor_dtypes():
        name = f"tensor({onnx.TensorProto.DataType.Name(data_type).lower()})"
        opsets = [s.since_version for s in cast if name in s.type_constraints[0].allowed_type_strs]
        if versions.for_element(data_type) > 4:
            assert versions.for_element(data_type) == versions.for_opset("", min(opsets))


def test_the_ir_version_is_the_oldest_that_suits():
    int4 = np.zeros(2, numpy_dtype(onnx.TensorProto.INT4))

    def ir_version(inputs=(X,), outputs="y", attrs=None):
        return op_to_model("n", "Op", inputs, outputs, attrs, opset=13).ir_version

    assert ir_version() == 7
    assert ir_version(inputs=[int4]) == 10
    assert ir_version(outputs=make_value_info("y", int4.dtype, [2])) == 10
    assert ir_version(attrs={"a": int4}) == 10
    assert ir_version(attrs={"a": GraphProto(initializer=[from_numpy(int4)])}) == 10


@pytest.mark.parametrize(
    ("op_type", "domain", "expected"),
    [
        ("Relu", "", [0, 0.5, 9]),
        ("Relu", "ai.onnx", [0, 0.5, 9]),
        ("Binarizer", "ai.onnx.ml", [0, 1, 1]),
        ("Gelu", "com.microsoft", [-0.0455, 0.3457, 9]),
    ],
)
def test_the_default_opset_of_each_domain_runs(op_type, domain, expected):
    model = op_to_onnx_bytes("", op_type, [X], make_value_info("y", X.dtype, [3]), domain=domain)
    onnx.checker.check_model(model)
    np.testing.assert_allclose(session(model).run(None, {"A": X})[0], expected, atol=1e-4)


def test_a_model_takes_the_schemas_kinds_and_its_opsets_form():
    def result(op_type, attrs, **opset):
        model = op_to_model("n", op_type, [X], "y", attrs, **opset)
        check(model)
        return session(model.to_bytes()).run(None, {"A": X})[0].tolist()

    assert result("LeakyRelu", {"alpha": 2}) == [-4, 0.5, 9]
    assert result("Cast", {"to": np.int8}) == [-2, 0, 9]
    for opset in ({}, {"opset": 9}, {"opset": 13}):
        assert result("ReduceSum", {"axes": [0], "keepdims": False}, **opset) == 7.5
        assert result("Pad", {"pads": [1, 0], "value": 3}, **opset) == [3, -2, 0.5, 9]
        assert result("Clip", {"max": 1}, **opset) == [-2, 0.5, 1]
    assert op_to_node("n", "Elu", [X], "y", {"alpha": 1}).attribute[0].f == 1
    with pytest.raises(ValueError, match="Shape cannot be written in opset 13"):
        op_to_model("n", "Shape", [X], "y", {"start": 1}, opset=13)
    # onnxruntime has it there, though ONNX does not.
    experimental = op_to_onnx_bytes("n", "ThresholdedRelu", [X], "y", {"alpha": 1}, opset=9)
    assert session(experimental).run(None, {"A": X})[0].tolist() == [0, 0, 9]


def test_the_default_opset_is_the_oldest_from_21_that_has_the_operator():
    opsets = [
        op_to_model("n", name, [X], "y").opset_import[0].version for name in ("Relu", "Swish")
    ]
    assert opsets == [21, 24]
    assert op_to_model("n", "HammingWindow", [np.array(4)], "y").opset_import[0].version == 21


def test_an_attribute_that_no_schema_knows_passes_through():
    (node,) = op_to_model("n", "Elu", [X], "y", {"novel": 1, "alpha": 1}).graph.node
    assert node.attribute == (make_attribute("alpha", 1.0), make_attribute("novel", 1))


def test_a_call_in_the_form_of_its_opset_has_that_opsets_meaning():
    zeros = np.zeros((1, 2, 2), np.float32)
    model = op_to_onnx_bytes("n", "Softmax", [zeros], "y", {"axis": 1}, opset=11)
    assert session(model).run(None, {"A": zeros})[0].max() == 0.25


def test_an_external_tensor_is_carried_in_the_bytes(tmp_path):
    save(model_of(from_numpy(WEIGHTS, "w")), tmp_path / "m.onnx", external_data=True)
    (tensor,) = load(tmp_path / "m.onnx").graph.initializer
    model = op_to_onnx_bytes("n", "Constant", [], "y", {"value": tensor})
    assert np.array_equal(session(model).run(None, {})[0], WEIGHTS)


def single_node_cases():
    for case in onnx_node_cases():
        graph = case.model.graph
        if len(graph.node) == 1 and all(i.type.HasField("tensor_type") for i in graph.input):
            yield case


def as_array(value):
    is_proto = isinstance(value, onnx.TensorProto)
    return numpy_helper.to_array(value) if is_proto else np.asarray(value)


def passes_checker(model):
    try:
        onnx.checker.check_model(model)
    except onnx.checker.ValidationError:
        return False
    return True


def check_case(case):
    """Whether onnxruntime runs the case. If so, our model must give the same outputs."""
    graph, (node,) = case.model.graph, case.model.graph.node
    feed = {i.name: as_array(v) for i, v in zip(graph.input, case.data_sets[0][0], strict=True)}
    inputs = [feed[name] if name else None for name in node.input]
    attributes = map(AttributeProto.from_pb, node.attribute)
    attrs = {a.name: a if attribute_value(a) == () else attribute_value(a) for a in attributes}
    types = {output.name: ValueInfoProto.from_pb(output) for output in graph.output}
    names = [name and f"out_{name}" for name in node.output]
    typed = [name and types[name].with_name(f"out_{name}") for name in node.output]
    (opset,) = [each.version for each in case.model.opset_import if each.domain == node.domain]
    models = [
        op_to_onnx_bytes("n", node.op_type, inputs, out, attrs, domain=node.domain, opset=opset)
        for out in (names, typed)
    ]
    assert passes_checker(models[1]) or not passes_checker(case.model)
    try:
        expected = session(case.model.SerializeToString()).run(
            list(filter(None, node.output)), feed
        )
    except Exception:
        return False
    slots = op_to_node("n", node.op_type, inputs, names).input
    for model in models:
        outputs = session(model).run(None, {k: v for k, v in zip(slots, inputs, strict=False) if k})
        # Dropout draws a new mask at each run.
        if "training_dropout" not in case.name:
            np.testing.assert_equal(outputs, expected)
    return True


@pytest.mark.slow
def test_the_operator_cases_of_onnx_give_the_same_outputs():
    failures, ran = {}, 0
    cases = list(single_node_cases())
    for case in cases:
        try:
            ran += check_case(case)
        except Exception as error:
            failures[case.name] = str(error)[:200]
    print(f"{ran} of {len(cases)} cases ran")
    assert not failures
    assert ran > 1000
