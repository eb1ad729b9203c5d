"""Types, as they are read from messages, written, joined and compared."""

import numpy as np
import onnx
import pytest

from onnx_typed import TensorProto, TypeProto, from_numpy, make_value_info
from onnx_typed._shapes.protos import input_symbols, of_proto, of_tensor, to_proto
from onnx_typed._shapes.sizes import symbol, unknown
from onnx_typed._shapes.types import (
    UNKNOWN,
    Type,
    dims_of,
    identified,
    implies,
    join,
    substituted,
    type_text,
    with_hint,
)

n, m = symbol("n"), symbol("m")


def floats(*shape):
    return Type("float32", shape)


@pytest.mark.parametrize(
    "dtype", ["bool", "int8", "uint16", "int32", "uint64", "float16", "float64"]
)
@pytest.mark.parametrize("raw", [False, True])
def test_a_small_tensor_has_its_values(dtype, raw):
    array = np.array([1, 0, -3]).astype(dtype)
    data_type = onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
    stored = onnx.helper.make_tensor("t", data_type, [3], array.tobytes() if raw else array, raw)
    tensor = TensorProto.parse_from(stored.SerializeToString())
    assert of_tensor(tensor) == Type(dtype, (3,), tuple(array.tolist()))


@pytest.mark.parametrize(
    "tensor",
    [
        from_numpy(np.zeros(1000, np.int64)),
        from_numpy(np.zeros((2, 2), np.float32)),
        from_numpy(np.array(["text"])),
        TensorProto(data_type=7, dims=[2], raw_data=b"short"),
        TensorProto(data_type=7, dims=[2], int64_data=[1]),
        TensorProto(data_type=3, dims=[1], int32_data=[1000]),
        TensorProto(data_type=7, dims=[-1]),
        TensorProto(data_type=999, dims=[1], raw_data=b"x"),
        TensorProto(data_type=7, dims=[0], data_location=TensorProto.DataLocation.EXTERNAL),
    ],
)
def test_a_large_or_broken_tensor_has_no_values(tensor):
    assert of_tensor(tensor).values is None


@pytest.mark.parametrize(
    "type",
    [
        Type("int64"),
        floats(),
        floats(0, n, (n + 1) // 2, None),
        Type("optional(seq(float32))", (n, None)),
        Type("seq(map(int64,float32))"),
    ],
    ids=type_text,
)
def test_a_type_reads_back_from_its_message(type):
    assert of_proto(to_proto(type), frozenset("n")) == type


def test_declared_sizes():
    info = make_value_info("x", np.float32, [-1, "?", "n + m", "batch-size", 3])
    symbols = input_symbols([info])
    assert symbols == {"n", "m", "batch-size"}
    assert of_proto(info.type, symbols) == floats(None, None, n + m, symbol("batch-size"), 3)
    assert of_proto(TypeProto(), symbols) == UNKNOWN


def test_each_missing_or_impossible_size_gets_its_own_identity():
    type = identified(floats(None, n, -2, 2**63), 7)
    assert dims_of(type) == (None, "n", None, None)
    assert len(set(type.shape) - {None}) == 4
    assert identified(floats(None), 7).shape[0] is type.shape[0]
    assert identified(floats(None), 8).shape[0] is not type.shape[0]


@pytest.mark.parametrize(
    ("left", "right", "either"),
    [
        (floats(n, 3), floats(m, 3), floats(None, 3)),
        (floats(n), floats(n, 1), Type("float32")),
        (Type("int64", (2,), (n, 1)), Type("int64", (2,), (n, 2)), Type("int64", (2,), (n, None))),
        (Type("seq(float32)", items=()), Type("seq(float32)", (n,)), Type("seq(float32)", (n,))),
    ],
)
def test_join(left, right, either):
    assert join(left, right) == join(right, left) == either


@pytest.mark.parametrize(
    ("inferred", "hint", "known"),
    [
        (UNKNOWN, floats(n), floats(n)),
        (floats(n, unknown(1)), floats(m, 3), floats(n, 3)),
        (floats(n, None), floats(1, 3), floats(n, None)),
        (floats(2, None), floats(1, 3), floats(2, None)),
        (floats(None), floats(1, 3), floats(None)),
        (floats(None), Type("int64", (3,)), floats(None)),
    ],
)
def test_a_hint_fills_in_only_what_is_unknown(inferred, hint, known):
    assert with_hint(inferred, hint) == known


def test_implies():
    assert implies(floats(n, 3), floats(None, 3))
    assert implies(floats(n, 3), Type("float32"))
    assert not implies(floats(n, 3), floats(1, 3))
    assert not implies(floats(None), floats(n))
    assert not implies(Type("float32"), floats())


def test_substitution_gives_no_negative_size():
    assert substituted(floats(n + 1, n - 3, m), {"n": 2}) == floats(3, None, m)


def test_text():
    assert type_text(floats(n, 3, unknown(1), symbol("\x1b[2J"))) == r"float32[n, 3, ?, \x1b[2J]"
    assert type_text(Type("seq(int64)", (2,))) == "seq(int64[2])"
