import ml_dtypes
import numpy as np
import onnx
import pytest
from onnx import helper

from onnx_typed import (
    AttributeProto,
    GraphProto,
    SparseTensorProto,
    TensorProto,
    TypeProto,
    attribute_value,
    data_type_of,
    from_numpy,
    make_attribute,
    numpy_dtype,
)

Kind = AttributeProto.AttributeType
SINGLES = {
    "INT": 0,
    "FLOAT": 0.5,
    "STRING": b"\x80\x00\xff",
    "TENSOR": from_numpy([1, 2]),
    "SPARSE_TENSOR": SparseTensorProto(dims=[3]),
    "GRAPH": GraphProto(name="g"),
    "TYPE_PROTO": TypeProto(denotation="d"),
}
VALUES = SINGLES | {f"{name}S": (value, value) for name, value in SINGLES.items()}


def stock(value):
    if isinstance(value, tuple):
        return list(map(stock, value))
    return value.to_pb(getattr(onnx, type(value).__name__)) if hasattr(value, "to_pb") else value


@pytest.mark.parametrize("kind", list(Kind)[1:], ids=lambda kind: kind.name)
def test_each_kind_is_made_as_onnx_makes_it_and_read_back(kind):
    value = VALUES[kind.name]
    attribute = make_attribute("a", value)
    assert attribute == make_attribute("a", value, kind)
    assert attribute.to_bytes() == helper.make_attribute("a", stock(value)).SerializeToString()
    parsed = AttributeProto.parse_from(attribute.to_bytes())
    assert attribute_value(parsed) == attribute_value(parsed.clear_type()) == value


@pytest.mark.parametrize(
    ("given", "wanted", "kind", "value"),
    [
        ([1, 2.5], None, Kind.FLOATS, (1.0, 2.5)),
        ([1, 2], Kind.FLOATS, Kind.FLOATS, (1.0, 2.0)),
        (1, Kind.FLOAT, Kind.FLOAT, 1.0),
        ([], Kind.INTS, Kind.INTS, ()),
        ([], Kind.GRAPHS, Kind.GRAPHS, ()),
        (True, None, Kind.INT, 1),
        (TensorProto.DataType.INT64, None, Kind.INT, 7),
        ("é", None, Kind.STRING, "é".encode()),
        (["a", b"b"], None, Kind.STRINGS, (b"a", b"b")),
        (range(2), None, Kind.INTS, (0, 1)),
        (np.int8(3), None, Kind.INT, 3),
        (ml_dtypes.bfloat16(1.5), None, Kind.FLOAT, 1.5),
        ([np.float32(1), np.int64(2)], None, Kind.FLOATS, (1.0, 2.0)),
        (np.array([1, 2]), None, Kind.TENSOR, from_numpy([1, 2])),
        (np.array([1, 2]), Kind.INTS, Kind.INTS, (1, 2)),
        (np.array(1), None, Kind.TENSOR, from_numpy(1)),
        (np.array(1), Kind.INT, Kind.INT, 1),
        (GraphProto.new_builder().set_name("g"), None, Kind.GRAPH, GraphProto(name="g")),
    ],
)
def test_python_values_are_converted(given, wanted, kind, value):
    attribute = make_attribute("a", given, wanted)
    assert (attribute.type, attribute_value(attribute)) == (kind, value)


@pytest.mark.parametrize(
    ("given", "wanted", "error", "cause"),
    [
        ([], None, ValueError, "type="),
        (2**63, None, ValueError, ""),
        (10**400, Kind.FLOAT, ValueError, ""),
        (None, None, TypeError, "not None"),
        ({"a": 1}, None, TypeError, "dict"),
        ({1}, None, TypeError, "set"),
        (1j, None, TypeError, "complex"),
        ([[1]], None, TypeError, "flat list"),
        ([1, "a"], None, TypeError, "mix"),
        (1.5, Kind.INT, TypeError, "FLOAT, not INT"),
        (np.array([1.5]), Kind.INTS, TypeError, "FLOATS, not INTS"),
        (1, Kind.INTS, TypeError, "INT, not INTS"),
        (onnx.TensorProto(), None, TypeError, "from_pb"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_value_with_no_onnx_form_is_an_error(given, wanted, error, cause):
    with pytest.raises(error, match=f"attribute 'a': .*{cause}"):
        make_attribute("a", given, wanted)


def test_a_type_with_no_value_gives_the_default():
    assert attribute_value(AttributeProto(type=Kind.INT)) == 0


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "no value"),
        ({"i": 1, "f": 1.0}, "values in f and i"),
        ({"type": Kind.INT, "ref_attr_name": "outer"}, "'outer'"),
    ],
)
def test_an_attribute_without_one_value_is_an_error(fields, cause):
    with pytest.raises(ValueError, match=f"'a'.*{cause}"):
        attribute_value(AttributeProto(name="a", **fields))


@pytest.mark.parametrize("dtype", [np.float32, np.dtype("float32"), numpy_dtype(16), np.bool_])
def test_a_dtype_is_its_element_type(dtype):
    number = int(data_type_of(dtype))
    assert make_attribute("to", dtype) == make_attribute("to", number)
    assert make_attribute("to", [dtype, dtype]) == make_attribute("to", [number, number])
