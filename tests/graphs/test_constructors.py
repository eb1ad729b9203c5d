import copy
import inspect
import subprocess
import sys

import ml_dtypes
import numpy as np
import onnx
import pytest

from graph_tools import names, numbers, op_types, run
from onnx_typed import (
    AttributeProto,
    Const,
    CustomOp,
    Graph,
    Input,
    Op,
    TensorProto,
    ValueInfoProto,
    from_numpy,
    make_value_info,
    op,
)

Type = TensorProto.DataType
X = Input("x", np.float32, ["n"])
HALF = Input("half", np.float16, [2])
INTS = Input("ints", np.int32, [2])
BYTES = Input("bytes", np.uint8, [2])
FLAG = Input("flag", bool, [])
ANY = Input("any", np.float32, None)


def test_every_operator_has_one_final_class_with_a_hover():
    schemas = onnx.defs.get_all_schemas()
    assert {name for name in dir(op) if name[0] != "_"} == {each.name for each in schemas}
    assert len(schemas) == 235
    for schema in schemas:
        cls = getattr(op, schema.name)
        assert len(cls.__match_args__) == len(schema.inputs)
        assert all(name in cls.__doc__ and hasattr(cls, name) for name in schema.attributes)
        assert set(schema.attributes) < set(inspect.signature(cls).parameters)
        assert f"{schema.name}.html" in cls.__doc__
        assert cls.__doc__.splitlines()[0] not in " ".join((schema.doc or "").split())
    with pytest.raises(TypeError, match="final"):
        type("Mine", (op.Relu,), {})


def test_the_signature_shows_at_run_time():
    assert list(inspect.signature(op.Gemm).parameters) == [
        *("A", "B", "C", "alpha", "beta", "transA", "transB", "name")
    ]


def test_neither_import_nor_op_needs_onnx_or_numpy():
    code = """if True:
        import sys, onnx_typed
        assert "onnx_ops" not in sys.modules
        onnx_typed.op.Conv
        assert not {"onnx", "numpy", "jinja2"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", code], check=True)


def test_arguments_read_back():
    w = np.ones((1, 1, 3), np.float32)
    signal = Input("signal", np.float32, ["n", 1, 9])
    conv = op.Conv(signal, W=w, strides=np.array([2]), name="c")
    assert (conv.X, conv.B, conv.inputs[2], conv.name, conv.node) == (signal, None, None, "c", None)
    assert (conv.strides, conv.group, conv.auto_pad, conv.pads) == ((2,), 1, "NOTSET", None)
    assert conv.attributes == {"strides": (2,)} and conv.outputs == (conv,)
    assert (conv.op_type, conv.domain, conv.elem_type) == ("Conv", "", Type.FLOAT)
    assert conv.dims == ("n", 1, 4)
    assert conv.W and not conv.B
    assert conv.W.dims == (1, 1, 3) and op.Concat(X, X, axis=0).inputs_ == (X, X)
    assert op.Binarizer(X).domain == "ai.onnx.ml" and repr(X) == "<Input 'x': float32[n]>"
    assert op.LeakyRelu(X).alpha == op.LeakyRelu(X, alpha=0.01).alpha


def test_values_are_immutable_and_equal_only_to_themselves():
    array = np.ones(2, np.float32)
    const, relu = Const(array), op.Relu(X)
    array[0] = 5
    assert const.array.tolist() == [1, 1] and not const.array.flags.writeable
    assert relu != op.Relu(X) and copy.deepcopy(relu) == relu and len({relu, relu, X}) == 2
    for name in ("X", "name", "inputs", "anything"):
        with pytest.raises(AttributeError):
            setattr(relu, name, X)
    with pytest.raises(TypeError):
        relu.attributes["a"] = 1


def test_attributes_take_their_kind_from_the_schema():
    outputs = {"a": op.LeakyRelu(X, alpha=1), "b": op.ArgMax(X, keepdims=False)}
    outputs["c"] = op.Cast(X, to=np.float16)
    alpha, keepdims, to = (node.attribute[0] for node in Graph.build(outputs).model.graph.node)
    assert (alpha.type, alpha.f) == (AttributeProto.AttributeType.FLOAT, 1)
    assert (keepdims.i, to.i) == (0, Type.FLOAT16)


def test_arithmetic_takes_arrays_and_numbers_on_either_side():
    ones, eye = np.ones(2, np.float32), np.eye(2, dtype=np.float32)
    y = (1 - X) * 2 + ones / X - (ones - X) @ eye + eye @ -X + 2 / X + (3 + X) / 1 + 0 * X
    assert numbers(Graph.build({"y": y}), x=[1, 2]) == {"y": [6, 3.5]}


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: (HALF * 0.5).B, Type.FLOAT16),
        (lambda: (2.0 * INTS).A, Type.INT32),
        (lambda: (Input("b", ml_dtypes.bfloat16, []) + 1).B, Type.BFLOAT16),
        (lambda: op.ReduceSum(X, axes=[0]).axes, Type.INT64),
        (lambda: op.Where(FLAG, 0, HALF).X, Type.FLOAT16),
        (lambda: op.Where([True], HALF, 0).condition, Type.BOOL),
        (lambda: op.Pow(HALF, 2).Y, Type.FLOAT16),
        (lambda: op.Range(0, 1, 0.25).start, Type.FLOAT),
        (lambda: op.Range(0, 5, 1), Type.INT64),
        (lambda: op.Slice(X, np.int32([0]), [1]).ends, Type.INT32),
        (lambda: op.QuantizeLinear(X, 0.5, 0, output_dtype=np.int8).y_zero_point, Type.INT8),
        (lambda: op.QuantizeLinear(HALF, 0.5).y_scale, Type.FLOAT16),
        (lambda: op.QuantizeLinear(X, 0.5), Type.UINT8),
        (lambda: op.SequenceInsert(op.SequenceConstruct(INTS), [1]).tensor, Type.INT32),
        (lambda: op.StringConcat(Input("s", str, []), "!").Y, Type.STRING),
        (lambda: op.Add(np.float64(1), 2), Type.DOUBLE),
        (lambda: op.Identity(from_numpy(np.int8(1))), Type.INT8),
        (lambda: op.Less(X, 0), Type.BOOL),
        (lambda: op.TopK(X, 1).outputs[1], Type.INT64),
        (lambda: op.ConstantOfShape([2], value=np.int8([1])), Type.INT8),
        (lambda: op.SequenceAt(op.SplitToSequence(HALF), 0), Type.FLOAT16),
        (lambda: op.SequenceEmpty(), None),
        (lambda: CustomOp("Mine", X, domain="mine"), None),
    ],
)
def test_element_types_follow_from_the_schema(make, expected):
    assert make().elem_type is expected


def test_a_bare_number_is_a_list_of_one_where_one_is_needed():
    graph = Graph.build({"y": op.Unsqueeze(op.TopK(X, 1), 0)})
    assert numbers(graph, x=[1, 3, 2]) == {"y": [[3]]}
    filled = op.ConstantOfShape(np.int64(2), value=1.5)
    assert numbers(Graph.build({"y": filled})) == {"y": [1.5, 1.5]}


def test_a_number_beside_an_unknown_type_goes_through_cast_like():
    y = CustomOp("Identity", X) * 0.5
    graph = Graph.build({make_value_info("y", np.float32, ["n"]): y})
    assert op_types(graph) == ["Identity", "CastLike", "Mul"]
    assert numbers(graph, x=[10]) == {"y": [5]}
    with pytest.raises(ValueError, match=r"opset 14.*unknown type"):
        Graph.build({"y": y}, opset=14)


@pytest.mark.parametrize(
    ("make", "error", "cause"),
    [
        (lambda: op.Rleu, AttributeError, "did you mean 'Relu'"),
        (lambda: op.matmul, AttributeError, "did you mean 'MatMul'"),
        (lambda: op.Conv(X, X, stride=[1]), TypeError, "Conv .* 'stride'; did you mean 'strides'"),
        (lambda: op.Conv(X), TypeError, "Conv needs the input W"),
        (lambda: op.Conv(X, X, X=X), TypeError, "X is given twice"),
        (lambda: op.Softmax(X, 1), TypeError, "Softmax got 2 inputs"),
        (lambda: op.Concat(X, X), TypeError, "Concat needs the attribute axis"),
        (lambda: op.Concat([X, X], axis=0), TypeError, r"Concat\(\*values\)"),
        (lambda: op.Resize(X), TypeError, "Resize needs one of scales, sizes"),
        (lambda: op.Where(X == 0, X, X), TypeError, "use op.Equal"),
        (lambda: np.ones(2) != X, TypeError, "use op.Equal"),
        (lambda: op.Where(X == -X, X, X), TypeError, "condition: .*op.Equal"),
        (lambda: X if op.Less(X, 0) else -X, TypeError, "choose with op.Where"),
        (lambda: X[0], TypeError, "op.Gather"),
        (lambda: [*op.TopK(X, 1)], TypeError, r"\.outputs"),
        (lambda: X**2, TypeError, "op.Pow"),
        (lambda: X > 0, TypeError, "op.Greater"),
        (lambda: X.shape, AttributeError, "dims"),
        (lambda: X.dtype, AttributeError, "elem_type"),
        (lambda: op.Sum(), TypeError, "one or more"),
        (lambda: op.Pad(X, [1, 1], mode="reflct"), ValueError, "mode.*did you mean 'reflect'"),
        (lambda: op.Softmax(X, axis=1.5), TypeError, "Softmax: attribute axis.*float"),
        (lambda: op.Transpose(X, perm=[0.5]), TypeError, "Transpose: attribute perm"),
        (lambda: op.Transpose(X, perm=0), TypeError, "Transpose: attribute perm"),
        (lambda: op.Elu(X, alpha="1"), TypeError, "Elu: attribute alpha"),
        (lambda: op.Cast(X, to=99), ValueError, "Cast: attribute to"),
        (lambda: op.Cast(X, to=np.complex64), TypeError, "Cast: output .* complex64"),
        (lambda: INTS * 0.5, ValueError, "Mul: input B: 0.5 does not fit in int32"),
        (lambda: BYTES + 256, ValueError, "256 does not fit in uint8"),
        (lambda: BYTES + -1, ValueError, "-1 does not fit in uint8"),
        (lambda: INTS + 2**70, ValueError, "does not fit"),
        (lambda: INTS + float("nan"), ValueError, "nan does not fit"),
        (lambda: HALF * 1e6, ValueError, "does not fit in float16"),
        (lambda: HALF + 1e-12, ValueError, "does not fit in float16"),
        (lambda: X + np.ones(2), TypeError, "Add: input A is float32 and input B is float64"),
        (lambda: X + "1", TypeError, "Add: input B"),
        (lambda: X + object(), TypeError, "Add: input B"),
        (lambda: op.Reshape(X, [1, X]), TypeError, "Reshape: input shape.*op.Concat"),
        (lambda: op.Sqrt(INTS), TypeError, "Sqrt: input X cannot be int32"),
        (lambda: op.Relu(X, outputs=2), ValueError, "Relu has"),
        (lambda: op.Relu(X, name=""), ValueError, "empty"),
        (lambda: op.Split(X), TypeError, "num_outputs"),
        (lambda: op.Split(X, [1, 1], outputs=3), ValueError, "give 2 outputs, not 3"),
        (
            lambda: op.If(FLAG, then_branch=lambda: [X], else_branch=lambda: [X, X]),
            TypeError,
            "1 and 2",
        ),
        (
            lambda: op.If(FLAG, then_branch=lambda: [X], else_branch=lambda: [INTS]),
            TypeError,
            "int32",
        ),
        (lambda: op.Loop(2, None, X, body=lambda i, keep: [keep]), TypeError, "step, keep, state0"),
        (lambda: op.Loop(2, None, X, body=lambda i, keep, x: [x]), TypeError, "a condition and 1"),
        (lambda: op.Loop(2, None, X, body=lambda i, k, x: [k, i]), TypeError, "carried value 0"),
        (lambda: Input("x", np.float32), TypeError, "a shape"),
        (lambda: Op(X), TypeError, "CustomOp"),
    ],
)
def test_a_mistake_fails_at_the_call(make, error, cause):
    with pytest.raises(error, match=cause):
        make()


def test_the_number_of_outputs():
    assert len(op.MaxPool(ANY, kernel_shape=[1]).outputs) == 1
    assert len(op.MaxPool(ANY, kernel_shape=[1], outputs=2).outputs) == 2
    assert len(op.TopK(X, 1).outputs) == 2 and len(op.LSTM(ANY, ANY, ANY).outputs) == 1
    assert len(op.BatchNormalization(ANY, X, X, X, X, training_mode=True).outputs) == 3
    for split in (op.Split(X, [1, 1, 1]), op.Split(X, num_outputs=3), op.Split(X, outputs=3)):
        assert numbers(Graph.build({"y": split.outputs[2]}), x=[1, 2, 3]) == {"y": [3]}
    assert len(split.copy(outputs=2).outputs) == len(split.copy(split=[1, 2]).outputs) == 2


def test_copy_changes_only_what_it_is_given():
    gemm = op.Gemm(ANY, ANY, X, alpha=2, transB=True, name="g")
    changed = gemm.copy(C=None, alpha=None, beta=3)
    assert changed.inputs == (ANY, ANY, None) and changed.attributes == {"transB": 1, "beta": 3}
    assert changed.name is None and gemm.attributes == {"alpha": 2, "transB": 1}
    assert op.Sum(X).copy(data_0=[X, X]).inputs == (X, X)
    with pytest.raises(TypeError, match="did you mean 'alpha'"):
        gemm.copy(alhpa=1)
    custom = CustomOp("Mine", X, None, domain="mine", attributes={"a": "text"}, outputs=2)
    assert custom.copy(inputs=[HALF]).attributes == {"a": "text"} and custom.inputs == (X, None)


def test_an_operator_lives_in_the_body_whose_function_made_it():
    outside = -X
    y = op.If(FLAG, then_branch=lambda: [outside + 1], else_branch=lambda: [X])
    graph = Graph.build({"y": y})
    assert op_types(graph) == ["Neg", "If"]
    assert [each.op_type for each in graph["y"].then_branch.ops] == ["Add"]
    assert numbers(graph, x=[3], flag=True) == {"y": [-2]}
    assert numbers(graph, x=[3], flag=False) == {"y": [3]}
    # It reads back as a graph, which a constructor takes again.
    (add,) = y.then_branch.ops
    assert outside == add.A and y.then_branch.outputs == (add,)
    for old in (y, graph["y"]):
        swapped = op.If(old.cond, then_branch=old.else_branch, else_branch=old.then_branch)
        assert numbers(Graph.build({"y": swapped}), x=[3], flag=False) == {"y": [-2]}


def test_loops_scans_and_sequences():
    loop = op.Loop(3, None, X, body=lambda i, keep, acc: [keep, acc * 2, i])
    total, sums = op.Scan(0.0, X, num_scan_inputs=1, body=lambda s, item: [s + item] * 2).outputs
    mapped = op.SequenceMap(op.SequenceConstruct(X, X), body=lambda item: [item - X])
    outputs = {"a": loop, "steps": loop.outputs[1], "total": total, "sums": sums}
    outputs["m"] = op.ConcatFromSequence(mapped, axis=0)
    assert numbers(Graph.build(outputs), x=[1, 2]) == {
        **{"a": [8, 16], "steps": [0, 1, 2], "total": 3, "sums": [1, 3], "m": [0] * 4}
    }
    assert len(loop.body.inputs) == 3


def test_a_whole_graph_can_be_a_body():
    step, keep = Input("step", np.int64, []), Input("keep", bool, [])
    body = Graph.build({"k": keep, "y": X + X}, inputs=[step, keep, X])
    assert numbers(Graph.build({"y": op.Loop(3, True, X, body=body)}), x=[1]) == {"y": [8]}


def test_a_value_cannot_leave_its_body():
    leaked = []
    op.Loop(1, None, X, body=lambda i, keep, x: leaked.extend([-X, x]) or [keep, x])
    for value, cause in zip(leaked, ["Neg was made in a body", "outside its body"], strict=True):
        with pytest.raises(ValueError, match=cause):
            Graph.build({"y": value})


def test_an_input_of_any_type():
    info = onnx.helper.make_tensor_sequence_value_info("s", Type.INT32, None)
    first = op.SequenceAt(Input(ValueInfoProto.from_pb(info)), 0)
    assert first.elem_type is Type.INT32


def test_build_names_and_orders_the_interface():
    a, b, unused = (Input(name, np.float32, [1]) for name in "abc")
    named = op.Sub(b, a, name="difference")
    assert Graph.build([named]).inputs == (a, b)
    graph = Graph.build(
        {"y": named, "z": named, "w": a, "b": b, "c1": [1.0]}, inputs=[b, unused, a]
    )
    assert names(graph.inputs) == ["b", "c", "a"] and "difference" in graph
    assert numbers(graph, a=[1], b=[3], c=[0]) == {
        "y": [2],
        "z": [2],
        "w": [1],
        "b": [3],
        "c1": [1],
    }
    declared = Graph.build({make_value_info("y", np.float32, [1]): named}, name="net").model
    onnx.checker.check_model(declared.to_bytes(), full_check=True)
    assert declared.graph.name == "net"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Graph.build([op.Relu(X)]), "needs a name"),
        (lambda: Graph.build({}), "needs an output"),
        (lambda: Graph.build({"y": X + X}, inputs=[]), "need the input 'x'"),
        (lambda: Graph.build({"x": X + X}), "'x' is taken"),
        (lambda: Graph.build({"y": X + Input("x", np.float32, [1])}), "'x' is taken"),
        (lambda: Graph.build({"y": op.Relu(op.Relu(X, name="h"), name="h")}), "'h' is taken"),
        (lambda: Graph.build({"y": X}, opset={"ai.onxx": 13}), "did you mean 'ai.onnx'"),
        (lambda: Graph.build({"y": op.Gelu(X)}, opset=13), "20 to 29: pass such an `opset`"),
        (lambda: Graph.build({"y": op.Gelu(X)}, opset=13), "contrib.Gelu fits any"),
        (lambda: Graph.build({"y": X}, opset=6), "from 7 to 29"),
        (lambda: Graph.build({"y": X}, opset=99), "from 7 to 29"),
    ],
)
def test_build_refuses(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_a_value_serves_many_graphs_and_a_weight_is_stored_once():
    w = Const(np.ones(1000, np.float32), name="w")
    shared = X * w
    inside = op.If(FLAG, then_branch=lambda: [shared + w], else_branch=lambda: [w])
    graph = Graph.build({"y": inside})
    assert [each.name for each in graph.model.graph.initializer] == ["w"]
    assert run(graph, x=[2] * 1000, flag=True)["y"].sum() == 3000
    assert run(Graph.build({"y": shared}, opset=9), x=[2] * 1000)["y"].sum() == 2000


def test_a_chain_of_100000_needs_no_recursion():
    value = X
    for _ in range(100_000):
        value = op.Neg(value)
    graph = Graph(Graph.build({"y": value}).model.update(lambda m: m.graph.output[0].type.clear()))
    assert len(graph.model.graph.node) == 100_000 and graph["y"].elem_type is Type.FLOAT


def test_a_chain_of_branches_needs_no_recursion():
    value = X
    for _ in range(1100):
        value = op.If(FLAG, then_branch=lambda v=value: [-v], else_branch=lambda v=value: [v])
    assert len(Graph.build(Graph.build({"y": value})(x=X, flag=FLAG)).ops) == 1100
