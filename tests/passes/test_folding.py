"""Constants and shapes fold, unless that would change a number or grow the model."""

import sys

import ml_dtypes
import numpy as np
import pytest

from graph_tools import parse
from onnx_typed import (
    Const,
    CustomOp,
    Graph,
    Input,
    ModelProto,
    SparseTensorProto,
    StringStringEntryProto,
    TensorAnnotation,
    TensorProto,
    TrainingInfoProto,
    from_numpy,
    op,
)
from simplifying import floats, kinds, session, simplified

X = Input("x", np.float32, ["n", 4])
FEEDS = [{"x": floats(n, 4)} for n in (0, 1, 3)]


@pytest.fixture
def no_onnxruntime(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)


@pytest.mark.parametrize("opset", [7, 11, 13, 18, 21, 23])
def test_constants_fold(opset):
    weights = op.Transpose(op.Exp(floats(400, 4)))
    halves = op.Split(op.ReduceMean(floats(8, 5), axes=[1], keepdims=0), [4, 4]).outputs
    graph = Graph.build({"y": (X * halves[0] + halves[1]) @ weights}, opset=opset)
    assert kinds(simplified(graph, *FEEDS)) == ["Mul", "Add", "MatMul"]


def test_a_fold_has_the_meaning_of_its_opset():
    graph = parse(
        """g () => (float[1,2,2] y) <float[1,2,2] w = {1,2,3,4}> { y = Softmax<axis=1>(w) }""",
        opset=11,
    )
    assert simplified(graph, {})["y"].array.sum() == pytest.approx(1)


def test_an_opset_that_onnxruntime_may_not_know_folds():
    graph = Graph.build({"y": X + op.Exp(floats(4))}, opset=29)
    assert kinds(graph.simplify()) == ["Add"]


def test_shapes_fold_without_onnxruntime(no_onnxruntime):
    width = op.Cast(op.Gather(op.Shape(X), 1), to=np.float32)
    bias = op.Unsqueeze(floats(4), [0])
    assert kinds(Graph.build({"y": X / op.Sqrt(width) + bias}).simplify()) == ["Div", "Add"]


def test_a_missing_onnxruntime_is_named(no_onnxruntime):
    with pytest.raises(ModuleNotFoundError, match=r"onnxruntime to fold.*Exp.*`simplify` extra"):
        Graph.build({"y": X + op.Exp(floats(4))}).simplify()


def test_onnxruntime_starts_apart_with_no_telemetry_and_a_failure_is_named(
    tmp_path, monkeypatch, capfd
):
    broken = "import os; raise SystemExit('telemetry off: ' + os.environ['ORT_DISABLE_TELEMETRY'])"
    (tmp_path / "onnxruntime.py").write_text(broken)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    with pytest.raises(ImportError, match="could not start onnxruntime"):
        Graph.build({"y": X + op.Exp(floats(4))}).simplify()
    assert capfd.readouterr().err.strip() == "telemetry off: 1"


def test_contents_follow_shapes():
    sizes = op.Concat(op.Shape(X) * 2, op.Shape(op.NonZero(X)), axis=0)
    assert sizes.contents == ("2*n", 8, 2, None)
    assert op.Equal(sizes, sizes).contents == (1, 1, 1, 1)
    assert Const([0.5, -0.0]).contents == (0.5, None)
    assert X.contents is None


def test_a_false_declaration_is_not_folded():
    graph = parse("""g (float[n] x) => (int64[2] y) <int64[1,3] found> {
        found = NonZero(x)
        y = Shape(found)
    }""")
    assert graph["y"].contents == (1, 3)
    result = simplified(graph, {"x": floats(5)})
    assert kinds(result) == ["NonZero", "Shape"] and result["found"].dims == (1, 3)


def test_a_false_declaration_does_not_stop_a_folded_model_from_loading():
    graph = parse("""g (float[2] x) => (float[2] y) <float[2] w = {1,2}, float[5] e> {
        e = Exp(w)
        y = Add(x, e)
    }""")
    before, after = (session(each.model.to_bytes()) for each in (graph, graph.simplify()))
    assert np.array_equal(after.run(None, {"x": floats(2)}), before.run(None, {"x": floats(2)}))


def test_an_input_with_a_default_stays():
    graph = parse("""g (float[2] w, int64[1] s, float unused) => (float[2] y, float[?] z)
        <float[2] w = {1,2}, int64[1] s = {2}, float unused = {1}> {
        y = Neg(w)
        z = ConstantOfShape(s)
    }""")
    assert simplified(graph) is graph


def test_the_weights_of_ir_3_fold():
    graph = parse(
        """g (float[2] x, float[2] w, float[2] b) => (float[2] y)
        <float[2] w = {1,2}, float[2] b = {3,4}> {
        c = Constant<value = float[2] {5,6}>()
        e = Exp(w)
        y = Sum(x, e, b, c)
    }""",
        opset=8,
        ir_version=3,
    )
    result = simplified(graph, {"x": floats(2)})
    assert kinds(result) == ["Sum"] and len(result.inputs) == 1


@pytest.mark.parametrize("opset", [1, 6, 99])
def test_an_opset_that_cannot_be_written_is_no_error(opset):
    graph = parse(
        """g (float[2,3] x) => (float[1,1,2,3] y) {
        a = Transpose(x)
        b = Transpose<perm=[1,0]>(a)
        c = Unsqueeze<axes=[0]>(b)
        d = Unsqueeze<axes=[0]>(c)
        e = Relu(d)
        y = Identity(e)
    }""",
        opset=opset,
    )
    assert "Relu" in kinds(graph.simplify())


def test_randomness_is_not_frozen_or_merged():
    def noise():
        return op.If(
            np.array(True),
            then_branch=lambda: [op.RandomUniform(shape=[4])],
            else_branch=lambda: [op.RandomNormal(shape=[4])],
        )

    ones = np.ones(4, np.float32)
    dropped = [op.Dropout(ones, 0.5, np.array(True)) for _ in range(2)]
    values = [noise(), noise(), op.RandomNormalLike(ones), op.RandomNormalLike(ones), *dropped]
    left = kinds(simplified(Graph.build({"y": op.Sum(*values)})))
    assert sorted(left) == sorted(["RandomUniform", "RandomNormalLike", "Dropout"] * 2 + ["Sum"])


def test_calls_and_references_in_functions():
    graph = parse(
        """g (float[2] x) => (float[2] y, float[2] z) <float[2] w = {1,2}> {
        y = local.leaky<v = 0.5, u = 0.25>(x)
        a = local.noisy(w)
        b = local.noisy(w)
        z = Sub(a, b)
    }
    <domain: "local", opset_import: ["": 21]>
    leaky<v, u>(x) => (y) {
        c = Constant<value = float[2] {-1,-2}>()
        e = Exp(c)
        own = LeakyRelu<alpha: float = @v>(c)
        other = LeakyRelu<alpha: float = @u>(c)
        same = Identity(x)
        y = Sum(same, e, own, other)
    }
    <domain: "local", opset_import: ["": 21]>
    noisy(x) => (y) { y = RandomUniformLike(x) }""",
        imports=', "local": 1',
    )
    result = simplified(graph)
    assert kinds(result) == [each for each in kinds(graph) if each not in ("Exp", "Identity")]
    (y, z), (expected, _) = (
        session(each.model.to_bytes()).run(None, {"x": floats(2)}) for each in (result, graph)
    )
    assert y.tolist() == expected.tolist() and z.any()


@pytest.mark.parametrize(
    "value",
    [
        op.ConstantOfShape([1000, 1000]),
        op.Expand(floats(1), [2**20, 2**20]),
        op.Cast(floats(100, 100, dtype=np.float16), to=np.float32),
        op.DequantizeLinear(np.ones(4, np.int8), 0.5),
        op.NonZero(np.ones((30, 30), bool)),
        op.Range(0.0, 1e6, 0.5),
    ],
    ids=lambda value: value.op_type,
)
def test_nothing_folds_that_would_grow(value):
    graph = Graph.build({"y": value})
    assert kinds(simplified(graph)) == kinds(graph)


def test_a_tied_weight_is_not_copied():
    table, ids = Const(floats(500, 4)), Input("ids", np.int64, ["n"])
    graph = Graph.build({"y": op.Gather(table, ids) @ op.Transpose(table)})
    assert simplified(graph) is graph


def test_a_weight_that_is_taken_apart_or_put_together_folds():
    whole = Const(floats(4, 900))
    parts = [op.Slice(whole, [at], [at + 300], [1]) for at in (0, 300, 600)]
    bias = op.Concat(*floats(3, 100), axis=0)
    graph = Graph.build({"y": op.Sum(*[X @ each for each in parts], bias)})
    assert set(kinds(simplified(graph, *FEEDS))) == {"MatMul", "Sum"}


def test_a_selection_folds():
    graph = Graph.build({"y": op.NonZero(np.array([0, 1, 1], bool))})
    assert simplified(graph, {})["y"].values == [[1, 2]]


@pytest.mark.parametrize(
    "value",
    [
        op.Exp(np.ones(4, ml_dtypes.bfloat16)),
        op.Cast(floats(4), to=TensorProto.DataType.FLOAT8E4M3FN),
        op.ConcatFromSequence(op.SequenceConstruct(floats(2), floats(2)), axis=0),
        op.Gather(floats(200), np.full(200, 999)),
        op.Div(np.ones(200, np.int32), np.zeros(200, np.int32)),
        CustomOp("Unknown", floats(2), domain="acme", outputs=[(np.float32, [2])]),
    ],
    ids=lambda value: value.op_type,
)
def test_what_cannot_be_evaluated_is_left(value, capfd):
    graph = Graph.build({"y": value, "z": op.Exp(floats(2))})
    assert kinds(graph.simplify()) == kinds(graph)[:-1]
    assert capfd.readouterr() == ("", "")


def test_a_kernel_that_may_crash_does_not_stop_the_rest():
    overflow = op.Mod(np.full(200, -(2**31), np.int32), np.full(200, -1, np.int32))
    assert "Exp" not in kinds(Graph.build({"y": overflow, "z": op.Exp(floats(2))}).simplify())


def test_strings_fold():
    graph = Graph.build({"y": op.Concat(np.array(["a", "é"]), np.array(["b"]), axis=0)})
    assert simplified(graph, {})["y"].values == ["a", "é", "b"]


def test_a_weight_whose_file_is_unknown_is_left():
    absent = TensorProto(
        dims=[2],
        data_type=TensorProto.DataType.FLOAT,
        data_location=TensorProto.DataLocation.EXTERNAL,
    )
    model = Graph.build({"y": op.Exp(absent) * absent}).model
    assert kinds(Graph(ModelProto.parse_from(model.to_bytes())).simplify()) == ["Exp", "Mul"]


def test_a_weight_that_nothing_folds_is_not_read():
    def refuse():
        raise AssertionError("it was read")

    weights = op.Reshape(Const.lazy(refuse, np.float32, [4000]), [4, 1000])
    assert kinds(Graph.build({"y": op.Identity(X @ weights)}).simplify()) == ["MatMul"]


def test_a_sparse_weight_is_not_made_dense():
    values, indices = from_numpy(floats(1), "w"), from_numpy([3])
    weights = SparseTensorProto(values=values, indices=indices, dims=[2**40])
    model = parse("g (float[1] w) => (float[?] y) { y = Exp(w) }").model
    graph = Graph(model.with_graph(model.graph.copy(input=[], sparse_initializer=[weights])))
    assert graph.simplify() is graph


def test_a_model_that_is_trained_keeps_its_weights():
    model = parse("""g (float[2] x) => (float[2] y) <float[2] w = {0,0}, float[2] v = {0,0}> {
        e = Exp(w)
        y = Sum(x, e, v)
    }""").model
    step = parse("step () => (float[2] next) { next = Constant<value_floats=[1.0, 2.0]>() }")
    info = TrainingInfoProto(
        algorithm=step.model.graph, update_binding=[StringStringEntryProto(key="w", value="next")]
    )
    graph = Graph(model.with_training_info([info]))
    assert graph.simplify() is graph


def test_a_scale_that_an_annotation_names_is_kept():
    model = parse(
        """g (float[300] x) => (float[300] y) <float[300] w = {%s}, float s = {2}> {
        e = Mul(w, s)
        y = Add(x, e)
    }""".replace("%s", ",".join(["1"] * 300))
    ).model
    scale = StringStringEntryProto(key="SCALE_TENSOR", value="s")
    note = TensorAnnotation(tensor_name="x", quant_parameter_tensor_names=[scale])
    graph = Graph(model.with_graph(model.graph.with_quantization_annotation([note])))
    result = simplified(graph, {"x": floats(300)})
    assert kinds(result) == ["Add"] and result["s"].values == 2


def test_sizes_that_a_call_chooses_do_not_fold_in_its_function():
    graph = parse(
        """g (float[2,3] x) => (float[?] y, float[?] z) {
        y = local.sizes<first = 1, more = 5>(x)
        z = local.sizes(x)
    }
    <domain: "local", opset_import: ["": 21]>
    sizes<first: int = 2, more: int = 7>(x) => (y) {
        w = Constant<value = float[1,2,1] {1,2}>()
        s = Shape<start: int = @first>(w)
        m = Constant<value_int: int = @more>()
        total = Add(s, m)
        factor = CastLike(total, x)
        largest = ReduceMax<keepdims = 0>(x)
        y = Mul(factor, largest)
    }""",
        imports=', "local": 1',
    )
    assert simplified(graph, {"x": floats(2, 3)}) is graph


def test_a_body_can_be_simplified_alone():
    flag = Input("flag", bool, [])
    chosen = op.If(
        flag, then_branch=lambda: [op.Identity(X) * op.Exp(floats(4))], else_branch=lambda: [-X]
    )
    [read] = Graph.build({"y": chosen}).ops
    assert kinds(read.then_branch.simplify()) == ["Mul"]
