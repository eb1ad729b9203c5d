"""`check`, against the onnx package given the whole model."""

import numpy as np
import onnx
import pytest

from onnx_models import external_tensor, model_of, run_python
from onnx_typed import (
    Graph,
    ModelProto,
    NodeProto,
    SparseTensorProto,
    TensorProto,
    ValueInfoProto,
    check,
    convert_opset,
    data_type_of,
    diff,
    from_numpy,
    infer_shapes,
    load,
    make_value_info,
    numpy_dtype,
    save,
    to_onnx,
)
from support import download, onnx_node_cases
from whole_models import each_real_model, heavy, parsed

REFUSALS = onnx.checker.ValidationError, onnx.shape_inference.InferenceError
HEADER = '<ir_version: 10, opset_import: ["": 21, "custom": 1]>'


def passes(function, errors, *arguments, **options):
    try:
        function(*arguments, **options)
    except errors:
        return False
    return True


def assert_agreement(model, theirs):
    valid = passes(onnx.checker.check_model, REFUSALS, theirs, full_check=True)
    assert passes(check, ValueError, model) == valid, theirs.graph.name


def as_tensor(data):
    return TensorProto.from_pb(data) if isinstance(data, onnx.TensorProto) else from_numpy(data)


def with_constant_inputs(case):
    """So that inference has values to read, and large ones are set aside."""
    model = ModelProto.from_pb(case.model)
    pairs = zip(model.graph.input, case.data_sets[0][0], strict=False)
    weights = [
        as_tensor(a).with_name(value.name) for value, a in pairs if value.type.has_tensor_type()
    ]
    return model.update(lambda m: m.graph.initializer.extend(weights))


def test_the_node_tests_agree():
    for case in onnx_node_cases():
        model = with_constant_inputs(case)
        assert_agreement(model, to_onnx(model))


@pytest.mark.download
@each_real_model
def test_real_models_agree(repository):
    path = download(repository, "onnx/model.onnx")
    assert_agreement(load(path), onnx.load(path))


@pytest.mark.parametrize("function", [check, infer_shapes, lambda m: convert_opset(m, 21)])
def test_large_weights_are_not_read(tmp_path, function):
    save(heavy(), tmp_path / "m.onnx", external_data=True)
    model = load(tmp_path / "m.onnx")
    assert (tmp_path / "m.onnx.data").stat().st_size >= 3 * 4096
    (tmp_path / "m.onnx.data").write_bytes(b"")
    function(model)


@pytest.mark.parametrize("dtype", ["float32", "float16", "complex64", "int64", "int4"])
def test_weights_in_typed_fields_are_not_handed_over(dtype, monkeypatch):
    values = np.ones((64, 64), numpy_dtype(data_type_of(dtype)))
    typed = onnx.helper.make_tensor("w", data_type_of(dtype), values.shape, values)
    model, handed = model_of(TensorProto.from_pb(typed)), []
    real = onnx.checker.check_model
    monkeypatch.setattr(
        onnx.checker, "check_model", lambda m, **k: handed.append(m) or real(m, **k)
    )
    check(model)
    assert len(handed[0]) < 200 < typed.ByteSize()


def test_what_inference_reads_goes_in_whole():
    model = parsed(
        f"{HEADER} g (float[300] x) => (float[1] y) {{ parts = Split(x, sizes) y = Neg(p7) }}"
    )
    model = model.update(
        lambda m: m.graph.node[0].output.set(f"p{i}" for i in range(300)),
        lambda m: m.graph.initializer.append(from_numpy(np.ones(300, np.int64), "sizes")),
    )
    check(model)


def test_a_weight_that_onnx_asks_for_is_handed_over():
    model = parsed("""
        <ir_version: 5, opset_import: ["": 10]>
        g () => (float[40, 40, 3] y) <int64 depth = {3}, float[2] values = {0, 1}> {
          y = OneHot(at, depth, values)
        }
    """)
    sparse = SparseTensorProto(
        values=from_numpy(np.ones(500, np.float32), "s"),
        indices=from_numpy(np.stack([np.arange(500)] * 2, 1)),
        dims=[500, 500],
    )
    model = model.update(
        lambda m: m.ir_version.set(6),
        lambda m: m.graph.initializer.append(from_numpy(np.ones((40, 40), np.int64), "at")),
        lambda m: m.graph.sparse_initializer.append(sparse),
    )
    check(model)
    with pytest.raises(ValueError, match="out of range"):
        check(model.update(lambda m: m.graph.sparse_initializer[0].dims.set([500, 499])))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"dims": [1001]}, "too small"),
        ({"dims": [-1000]}, "egative"),
        ({"float_data": [1]}, "one and only one"),
        ({"raw_data": None, "float_data": [1] * 999}, "too small"),
        ({"raw_data": None, "double_data": [1] * 1000}, "float_data"),
    ],
)
def test_a_large_tensor_with_the_wrong_data_is_found(changes, cause):
    tensor = from_numpy(np.ones(1000, np.float32), "w").copy(**changes)
    with pytest.raises(ValueError, match=cause):
        check(model_of(tensor))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("[first] y = Add(x, z)", r"first.*Incompatible dimensions"),
        ("y = Add(x, z)", r"makes 'y'.*Incompatible dimensions"),
        ("y = Rleu(x)", r"(?s)No Op registered for Rleu.*makes 'y'"),
        ("y = Relu<alpha = 1>(x)", r"(?s)Unrecognized attribute: alpha.*makes 'y'"),
        ("y = Relu(nowhere)", "nowhere"),
        ("y = Shape(x)", r"makes 'y'.*elem type differs"),
        ("other = Relu(x)", "output 'y' is not an output of any node"),
    ],
)
def test_errors_name_the_node_and_the_cause(body, cause):
    model = parsed(f"{HEADER} g (float[2] x, float[3] z) => (float[2] y) {{ {body} }}")
    with pytest.raises(ValueError, match=cause):
        check(model)


@pytest.mark.parametrize("output", [ValueInfoProto(name="y"), make_value_info("y", 1, None)])
def test_an_output_with_no_rank_is_refused_with_the_way_to_mend_it(output):
    model = parsed(f"{HEADER} g (float[2] x) => () {{ y = Relu(x) }}")
    model = model.update(lambda m: m.graph.output.append(output))
    with pytest.raises(ValueError, match=r"output 'y' needs .* a rank.*infer_shapes\(model\)"):
        check(model)
    check(infer_shapes(model))

    custom = model.update(lambda m: m.graph.node[0].domain.set("custom"))
    with pytest.raises(ValueError, match=r"cannot be inferred.*with_outputs"):
        check(custom)
    check(Graph(custom).with_outputs({make_value_info("y", np.float32, [2]): "y"}).model)


def test_an_input_with_no_rank_is_refused_with_the_way_to_mend_it():
    model = parsed(f"{HEADER} g (float[] x) => (float[2] y) {{ y = Relu(x) }}")
    with pytest.raises(ValueError, match=r"input 'x' needs .* a rank.*with_shapes"):
        check(model)
    check(Graph(model).with_shapes({"x": [None]}).model)


@pytest.mark.parametrize(
    ("body", "cause"),
    [("y = Add(x, z)", "2 is not 3"), ("y = Rleu(x)", "Rleu"), ("y = Relu(nowhere)", "nowhere")],
)
def test_the_cause_of_a_missing_rank_is_named_first(body, cause):
    with pytest.raises(ValueError, match=cause):
        check(parsed(f"{HEADER} g (float[2] x, float[3] z) => (float[] y) {{ {body} }}"))


def test_a_reference_to_an_unknown_folder_points_to_load():
    with pytest.raises(ValueError, match="Open the model with `load`"):
        check(model_of(external_tensor("weights.bin")))


@pytest.mark.parametrize("name", ["\x1b[2J", "\udcff"])
def test_an_error_is_printable(name):
    with pytest.raises(ValueError, match="not valid") as raised:
        check(model_of(node=[NodeProto(op_type="Relu", input=[name], output=["y"])]))
    assert str(raised.value).replace("\n", "").isprintable()


@pytest.mark.parametrize("function", [check, infer_shapes, lambda m: convert_opset(m, 21)])
def test_other_classes_are_refused(function):
    with pytest.raises(TypeError, match="from_pb"):
        function(onnx.ModelProto())
    with pytest.raises(TypeError, match="not TensorProto"):
        function(TensorProto())


def test_without_onnx_the_error_says_how_to_get_it():
    printed = run_python("""
import sys
sys.modules["onnx"] = None
from onnx_typed import ModelProto, check
try:
    check(ModelProto())
except ImportError as error:
    print(error)
""")
    assert "check needs the onnx package" in printed


@pytest.mark.parametrize("function", [check, infer_shapes, to_onnx, lambda g: diff(g, g)])
def test_a_graph_in_place_of_a_model_gets_a_hint(function):
    with pytest.raises(TypeError, match=r"pass its `\.model`"):
        function(Graph(model_of()))
