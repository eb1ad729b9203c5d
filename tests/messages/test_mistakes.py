"""Slips that would otherwise go wrong silently, or with an error that does not help."""

import copy
import inspect
import pickle

import onnx
import pytest
from typed.google.protobuf.struct import Struct, Value
from typed.well_known import Event

from onnx_typed import DecodeError, GraphProto, NodeProto, transform

NODE = NodeProto(name="n")


@pytest.mark.parametrize("read", [str, bool, "{}".format, lambda lens: lens == "n"])
def test_a_lens_cannot_be_read_as_a_value(read):
    with pytest.raises(TypeError, match="modify"):
        NODE.update(lambda n: n.name.set(f"{read(n.name)}"))


def test_transform_refuses_the_classes_of_the_onnx_package():
    with pytest.raises(TypeError, match="generated message class"):
        transform(GraphProto(node=[NODE]), onnx.NodeProto, lambda node: node)
    with pytest.raises(TypeError, match="from_pb"):
        transform(onnx.GraphProto(), NodeProto, lambda node: node)


def test_a_method_of_protobuf_names_ours():
    with pytest.raises(AttributeError, match="to_bytes"):
        NODE.SerializeToString()


def test_a_map_can_be_copied_pickled_and_hashed():
    fields = Struct(fields={"a": Value(number_value=1)}).fields
    assert copy.deepcopy(fields) == pickle.loads(pickle.dumps(fields)) == dict(fields)
    assert {fields, copy.copy(fields)} == {fields}


def test_unknown_json_keys_are_refused_unless_asked_to_be_ignored():
    with pytest.raises(DecodeError, match="zzz"):
        Event.from_json('{"zzz": 1}')
    assert Event.from_json('{"zzz": 1}', ignore_unknown_fields=True) == Event()


def test_a_constructor_shows_its_keywords_and_refuses_others():
    assert "op_type" in inspect.signature(NodeProto).parameters
    with pytest.raises(TypeError, match="NodeProto has no field 'optype'"):
        NodeProto(optype="Relu")
