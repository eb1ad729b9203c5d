"""Python's numbers and operators on values give what NumPy would, or say what to write."""

import math
import operator

import ml_dtypes
import numpy as np
import pytest

from graph_tools import numbers, op_types, parse, run
from onnx_typed import Const, CustomOp, Graph, Input, TensorProto, make_value_info, op

Type = TensorProto.DataType
X, Y = Input("x", np.float32, [2]), Input("y", np.float32, [2])
HALF, DOUBLE = Input("half", np.float16, [2]), Input("double", np.float64, [2])
INTS, SIGNED = Input("ints", np.int32, [2]), Input("signed", np.int8, [2])
FLAG, TEXT = Input("flag", bool, []), Input("text", str, [2])
# Of unknown rank, for operators that need particular shapes.
HALVES, FLOATS = Input("halves", np.float16, None), Input("floats", np.float32, None)
DOUBLES, SIGNEDS = Input("doubles", np.float64, None), Input("signeds", np.int8, None)
UNTYPED = CustomOp("Identity", X)


def result(value, **feed):
    return run(Graph.build({"out": value}), **feed)["out"]


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_a_base_takes_the_type_of_its_exponent(dtype):
    data = np.array([1.5, -1], dtype)
    power = result(op.Pow(10, Input("x", dtype, [2])), x=data)
    assert power.dtype == dtype
    np.testing.assert_allclose(power, 10**data, rtol=4 * np.finfo(dtype).eps)


def test_powers_of_integers_of_numbers_and_of_unknown_types():
    assert result(op.Pow(2.0, INTS), ints=np.int32([-1, 3])).tolist() == [0.5, 8]
    assert result(op.Pow(2, INTS), ints=np.int32([1, 3])).dtype == np.int32
    assert result(op.Pow(4, [0.5, -1])).tolist() == [2, 0.25]
    graph = Graph.build({make_value_info("out", np.float32, [2]): op.Pow(4, UNTYPED)})
    assert numbers(graph, x=[10.5, 0])["out"] == pytest.approx([4**10.5, 1])
    with pytest.raises(ValueError, match=r"0\.5 does not fit in int32.*op\.Cast"):
        op.Pow(INTS, 0.5)


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: op.Attention(HALVES, HALVES, [[[[1]]]]).V, Type.FLOAT16),
        (lambda: op.Attention([[[[1]]]], [[[[1]]]], HALVES).Q, Type.FLOAT16),
        (lambda: op.Attention(HALVES, HALVES, HALVES, [0, -9]).attn_mask, Type.FLOAT16),
        (lambda: op.Attention(HALVES, HALVES, HALVES, [True]).attn_mask, Type.BOOL),
        (lambda: op.BatchNormalization([[1]], DOUBLES, [0], [0], [1]), Type.DOUBLE),
        (lambda: op.BatchNormalization(HALF, [1], [0], [0], [1]).input_var, Type.FLOAT16),
        (lambda: op.RMSNormalization([1, 2], DOUBLE).X, Type.DOUBLE),
        (lambda: op.GridSample([[[[1, 2]]]], FLOATS), Type.FLOAT),
        (lambda: op.GridSample(Input("i", np.int32, None), [[[0.5]]]).grid, Type.FLOAT),
        (
            lambda: op.LinearAttention(*[[[[1]]]] * 3, HALVES, q_num_heads=1, kv_num_heads=1),
            Type.FLOAT16,
        ),
        (lambda: op.QuantizeLinear([[1, 2]], HALF).x, Type.FLOAT16),
        (lambda: op.QuantizeLinear(INTS, 0.5).y_scale, Type.FLOAT),
        (lambda: op.MatMulInteger(SIGNED, [-1, 1]).B, Type.INT8),
        (lambda: op.ConvInteger(SIGNEDS, [[[-1]]]).w, Type.INT8),
        (lambda: op.QLinearMatMul(SIGNED, 0.5, 0, [-1, 1], 0.5, 0, 0.5, 0), Type.INT8),
        (lambda: op.QLinearConv(SIGNEDS, 0.5, 0, [[[-1]]], 0.5, 0, 0.5, 0), Type.INT8),
        (lambda: op.Adagrad(0.1, 0, DOUBLE, DOUBLE, [0, 0]).inputs[4], Type.DOUBLE),
        (lambda: op.Adagrad(0.1, 0, DOUBLE, DOUBLE, DOUBLE).R, Type.DOUBLE),
        (lambda: op.Pow(Input("b", ml_dtypes.bfloat16, []), 2).Y, Type.BFLOAT16),
        (lambda: op.Gather(HALF, [0]).indices, Type.INT64),
        (lambda: op.Dropout(HALF, 0.1).ratio, Type.FLOAT),
        (lambda: op.Add(1, [0.5]), Type.FLOAT),
        (lambda: op.Where(FLAG, True, 2), Type.INT64),
        (lambda: op.Concat([], [1], axis=0), Type.INT64),
    ],
)
def test_a_number_takes_the_type_of_the_value_beside_it(make, expected):
    assert make().elem_type is expected


def test_a_cast_rounds_a_number_only_once():
    assert result(op.Cast(0.1, to=np.float64)) == 0.1
    assert result(op.Cast(16777217.0, to=np.int64)) == 16777217
    assert result(op.CastLike(0.1, DOUBLE), double=np.zeros(2)).item() == 0.1
    assert result(op.CastLike(1.5, INTS), ints=np.int32([0, 0])) == 1


def test_a_number_from_a_body_takes_the_type_of_its_place():
    zeros = np.zeros(2)
    chosen = op.If(FLAG, then_branch=lambda: [[0.1, 1]], else_branch=lambda: [DOUBLE])
    assert result(chosen, flag=True, double=zeros).tolist() == [0.1, 1]
    mixed = op.If(FLAG, then_branch=lambda: [1], else_branch=lambda: [0.5])
    assert [result(mixed, flag=flag) for flag in (True, False)] == [1, 0.5]
    loop = op.Loop(2, None, DOUBLE, body=lambda step, keep, state: [True, [0.1, 0]])
    assert result(loop, double=zeros).tolist() == [0.1, 0]
    scan = op.Scan(np.float64(0), X, num_scan_inputs=1, body=lambda state, item: [0.1])
    assert result(scan, x=[1, 2]).item() == 0.1
    with pytest.raises(ValueError, match=r"then_branch: result 0: 0\.5 does not fit in int32"):
        op.If(FLAG, then_branch=lambda: [0.5], else_branch=lambda: [INTS])


def test_a_number_takes_the_type_of_an_input_an_output_or_what_it_replaces():
    graph = Graph.build({"out": -DOUBLE})
    assert result(graph(double=[0.1, 1])["out"]).tolist() == [-0.1, -1]
    assert numbers(graph.replace({"double": [0.1, 1]})) == {"out": [-0.1, -1]}
    assert numbers(Graph.build({make_value_info("out", np.float64, []): 0.1})) == {"out": 0.1}


def test_a_number_cannot_replace_a_value_of_unknown_type():
    graph = parse(
        "g (float[2] x) => (float[2] y) { a = unknown.Mystery(x) y = Add(a, x) }",
        imports=', "unknown": 1',
    )
    with pytest.raises(TypeError, match="'a': its type is not known, so give an array"):
        graph.replace({"a": 1})
    assert numbers(graph.replace({"a": np.float32(1)}), x=[1, 2]) == {"y": [2, 3]}


def test_a_bool_is_an_input_but_no_index():
    assert result(op.Where(True, X, -X) * True, x=[1, 2]).tolist() == [1, 2]
    chosen = op.If(False, then_branch=lambda: [X], else_branch=lambda: [-X])
    assert result(chosen, x=[1, 2]).tolist() == [-1, -2]
    with pytest.raises(TypeError, match=r"op\.Compress"):
        op.Gather(X, [True, False])
    with pytest.raises(TypeError, match="flags go by name"):
        op.ReduceSum(X, True)


def test_what_cannot_be_a_constant():
    with pytest.raises(ValueError, match="does not fit in int64"):
        Const([-1, 2**63])
    for data_type in (None, 99):
        with pytest.raises(ValueError, match="no element type"):
            op.Identity(TensorProto(dims=[1], float_data=[1], data_type=data_type))


@pytest.mark.parametrize(
    "divide",
    [
        lambda: INTS / 2,
        lambda: INTS / 2.0,
        lambda: INTS / 0.5,
        lambda: 1 / INTS,
        lambda: INTS / INTS,
        lambda: np.int32([1, 2]) / INTS,
        lambda: op.Shape(X) / 2,
        lambda: UNTYPED / INTS,
        lambda: UNTYPED / np.int32(2),
    ],
)
def test_a_slash_never_truncates(divide):
    with pytest.raises(TypeError, match=r"op\.Cast.*op\.Div"):
        divide()


def test_the_remedies_for_division_give_numpys_numbers():
    a, b = np.int32([-7, 7]), np.int32([2, -2])
    assert result(op.Div(INTS, b), ints=a).tolist() == [-3, -3]
    assert result(op.Div(INTS - op.Mod(INTS, b), b), ints=a).tolist() == (a // b).tolist()
    assert result(op.Mod(INTS, b), ints=a).tolist() == (a % b).tolist()
    assert result(X - op.Floor(X / 2) * 2, x=[-7, 7.5]).tolist() == [-7 % 2, 7.5 % 2]


@pytest.mark.parametrize(
    "use",
    [
        lambda: X * (X != Y),
        lambda: (X == Y) * X,
        lambda: (X == Y) + X,
        lambda: op.Not(X == Y),
        lambda: op.Cast(X == Y, to=np.float32),
        lambda: op.Where(X == Y, X, Y),
        lambda: op.Where(TEXT == "a", X, Y),
        lambda: op.Where(X != [1, 2], X, Y),
        lambda: op.Where((X == Y) | (X != X) & True, X, Y),
        lambda: op.Where(~(X == Y), X, Y),
        lambda: op.Where([X == Y, True], X, Y),
        lambda: op.If(X == Y, then_branch=lambda: [X], else_branch=lambda: [Y]),
        lambda: X * (1 - (X == Y)),
        lambda: X * (1 + (X == Y)),
        lambda: 0.5 * (X == Y) * X,
        lambda: np.ones(2, np.float32) * (X == Y),
        lambda: UNTYPED * (X == Y),
        lambda: op.Relu(X).copy(X=X == Y),
        lambda: op.Loop(3, None, X, body=lambda step, keep, s: [s == Y, s]),
        lambda: op.If(FLAG, then_branch=lambda: X == Y, else_branch=lambda: FLAG),
        lambda: Const(X == Y),
        lambda: CustomOp("Mine", X == Y, domain="mine"),
        lambda: Graph.build({"out": X == Y}),
        lambda: Graph.build({"out": op.Not(FLAG)})(flag=X == Y),
        lambda: Graph.build({"out": op.Not(FLAG)}).replace({"flag": X == Y}),
    ],
)
def test_a_comparison_of_edges_is_no_tensor(use):
    with pytest.raises(TypeError, match=r"op\.Equal"):
        use()


def test_a_comparison_of_edges_acts_as_a_bool():
    graph = Graph.build({"a": X + Y})
    one, again, other = graph["a"], graph["a"], graph["x"]
    assert one is not again and one == again and one != other
    assert [bool(each) for each in (one != again, one == other, one == "a")] == [False] * 3
    assert one in ["a", None, other, again] and {one: 1}[again] == 1 and (one, 1) == (again, 1)
    assert [one == again, one == other] == [True, False] and f"{one == again}" == "True"
    assert (one == again) == (other == other) != (one == other)
    assert (one == again) & (one != other) and not (one == again) ^ True
    assert 1 < sum(each == one for each in (one, again, other)) <= 2
    assert sorted([one, other], key=lambda each: each == one) == [other, one]
    assert result(X * bool(one == again), x=[1, 2]).tolist() == [1, 2]


@pytest.mark.parametrize(
    ("apply", "remedy"),
    [
        (operator.pow, "op.Pow"),
        (operator.floordiv, "op.Floor"),
        (divmod, "op.Mod"),
        (operator.mod, "op.Mod"),
        (operator.and_, "op.And|op.BitwiseAnd"),
        (operator.or_, "op.Or|op.BitwiseOr"),
        (operator.xor, "op.Xor|op.BitwiseXor"),
        (operator.lshift, "op.BitShift"),
        (operator.rshift, "op.BitShift"),
        (operator.lt, "op.Less"),
        (operator.le, "op.LessOrEqual"),
        (operator.gt, "op.Greater"),
        (operator.ge, "op.GreaterOrEqual"),
    ],
)
def test_other_binary_operators_say_what_to_write(apply, remedy):
    array = np.int32([1, 2])
    for pair in ((INTS, INTS), (INTS, 2), (2, INTS), (INTS, array), (array, INTS)):
        with pytest.raises(TypeError, match=remedy):
            apply(*pair)


@pytest.mark.parametrize(
    ("apply", "remedy"),
    [
        (abs, "op.Abs"),
        (operator.pos, "op.Identity"),
        (operator.invert, "op.Not"),
        (round, "op.Round"),
        (math.floor, "op.Floor"),
        (int, "op.Cast"),
        (float, "op.Cast"),
        (math.sqrt, "`values`"),
        (len, "op.Shape"),
        (list, "op.Gather"),
        (sum, "op.Gather"),
        (lambda x: 1 in x, "op.Gather"),
        (lambda x: max(x, 0), "op.Max"),
        (lambda x: operator.setitem(x, 0, 1), "op.ScatterND"),
        (np.exp, "op.Exp"),
        (np.abs, "op.Abs"),
        (np.sum, "op.ReduceSum"),
        (np.transpose, "op.Transpose"),
        (np.linalg.svd, "operators in `op`"),
        (np.add.reduce, "operators in `op`"),
        (np.asarray, "`array`"),
        (lambda x: np.concatenate([x, x]), "op.Concat"),
        (lambda x: np.where(True, x, 0), "op.Where"),
        (lambda x: operator.iadd(np.ones(2, np.float32), x), r"a = a \+ b"),
        (lambda x: op.Elu(X, alpha=x), "attribute alpha.*`values`"),
        (lambda x: op.Transpose(X, perm=[x]), "attribute perm.*`values`"),
    ],
)
def test_functions_of_a_value_say_what_to_write(apply, remedy):
    for value in (X, Const([1.0, 2.0])):
        with pytest.raises(TypeError, match=remedy):
            apply(value)


@pytest.mark.parametrize(
    "make",
    [lambda: FLAG + FLAG, lambda: X * FLAG, lambda: 1 - FLAG, lambda: -FLAG, lambda: FLAG / 2],
)
def test_arithmetic_on_booleans_asks_for_a_cast(make):
    with pytest.raises(TypeError, match=r"cannot be bool.*op\.Cast"):
        make()


@pytest.mark.parametrize(
    "apply", [operator.add, operator.sub, operator.mul, operator.truediv, operator.matmul]
)
def test_arithmetic_gives_numpys_numbers(apply):
    data = np.float32([2, -4])
    others = [[1, 2], np.float32([1, 2])]
    others += [] if apply is operator.matmul else [3, 0.5, True, np.float32(3)]
    for other in others:
        np.testing.assert_allclose(result(apply(X, other), x=data), apply(data, other), 1e-6)
        np.testing.assert_allclose(result(apply(other, X), x=data), apply(other, data), 1e-6)
    assert op_types(Graph.build({"out": np.float32(2) * X})) == ["Mul"]
