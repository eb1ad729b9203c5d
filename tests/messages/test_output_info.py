"""TensorFlow's `OutputInfo` has each member that ScalaPB gives it."""

import io
import pickle

import pytest
from typed.tensorflow.cost_graph import CostGraphDef
from typed.tensorflow.tensor_shape import TensorShapeProto
from typed.tensorflow.types import DataType

from typedpb import UnknownField

OutputInfo = CostGraphDef.Node.OutputInfo
SHAPE = TensorShapeProto(dim=[TensorShapeProto.Dim(size=2)])
INFO = OutputInfo(size=8, alias_input_port=-1, shape=SHAPE, dtype=DataType.DT_FLOAT)
WIRE = bytes.fromhex("0808 10ffffffffffffffffff01 1a0412020802 2001")
UNKNOWN = {9: (UnknownField(0, 1),)}


def test_constructor_defaults():
    info = OutputInfo()
    assert (info.size, info.alias_input_port, info.shape_or_none) == (0, 0, None)
    assert info.dtype is DataType.DT_INVALID
    assert info.unknown_fields == {}


def test_fields():
    assert (INFO.size, INFO.alias_input_port, INFO.shape_or_none) == (8, -1, SHAPE)
    assert INFO.dtype is DataType.DT_FLOAT


def test_get_shape_falls_back_to_the_default():
    assert (INFO.shape, OutputInfo().shape) == (SHAPE, TensorShapeProto())


def test_clear_shape():
    assert INFO.clear_shape() == OutputInfo(size=8, alias_input_port=-1, dtype=DataType.DT_FLOAT)


@pytest.mark.parametrize("name", ["size", "alias_input_port", "shape", "dtype"])
def test_with_field(name):
    value = getattr(INFO, name)
    assert getattr(OutputInfo(), f"with_{name}")(value) == OutputInfo(**{name: value})


def test_unknown_fields_are_given_read_and_discarded():
    info = INFO.with_unknown_fields(UNKNOWN)
    assert info.unknown_fields == OutputInfo(unknown_fields=UNKNOWN).unknown_fields == UNKNOWN
    assert info.to_bytes() == WIRE + b"\x48\x01"
    assert info.discard_unknown_fields() == INFO


def test_equality_hash_and_serializability():
    same = pickle.loads(pickle.dumps(INFO))
    assert same == INFO != INFO.with_size(9)
    assert hash(same) == hash(INFO)


def test_the_class_is_the_companion():
    assert type(INFO).parse_from(WIRE) == INFO
    assert INFO.descriptor().full_name == "tensorflow.CostGraphDef.Node.OutputInfo"


def test_get_field():
    assert INFO.get_field(OutputInfo.descriptor().fields_by_name["shape"]) == SHAPE


def test_get_field_by_number():
    assert [INFO.get_field_by_number(n) for n in (1, 2, 3, 4)] == [8, -1, SHAPE, 1]


def test_bytes_and_their_size():
    assert (INFO.to_bytes(), INFO.serialized_size) == (WIRE, len(WIRE))


def test_to_dict_stands_for_to_pmessage():
    shape = {"dim": [{"size": 2}]}
    assert INFO.to_dict() == {"size": 8, "alias_input_port": -1, "shape": shape, "dtype": 1}


def test_to_text_stands_for_to_proto_string():
    assert INFO.clear_shape().to_text() == "size: 8\nalias_input_port: -1\ndtype: DT_FLOAT\n"


def test_update():
    info = INFO.update(lambda i: i.size.set(1), lambda i: i.shape.dim[0].name.set("n"))
    assert (info.size, info.shape.dim) == (1, (TensorShapeProto.Dim(size=2, name="n"),))


def test_write_to_and_write_delimited_to():
    stream = io.BytesIO()
    INFO.write_to(stream)
    INFO.write_delimited_to(stream)
    assert stream.getvalue() == WIRE + bytes([len(WIRE)]) + WIRE
