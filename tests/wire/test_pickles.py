"""Pickles are small, cross processes, and stay readable by later releases."""

import multiprocessing
import operator
import pickle
import pickletools
from concurrent.futures import ProcessPoolExecutor

import pytest
from typed.kinds.proto2 import Everything, Leaf, Strict

from onnx_typed import GraphProto, NodeProto, TensorProto, TensorShapeProto

Dimension = TensorShapeProto.Dimension
NODE = NodeProto(op_type="Relu", input=["x"])
LARGE = GraphProto(node=[NODE] * 1000, initializer=[TensorProto(raw_data=b"w" * 10_000)])
VALUES = {
    "empty": NodeProto(),
    "built": NODE,
    "large": LARGE,
    "large and parsed": GraphProto.parse_from(LARGE.to_bytes()),
    "one of many parsed": GraphProto.parse_from(LARGE.to_bytes()).node[500],
    "nested class": Dimension(dim_param="N"),
    "unknown fields": NodeProto.parse_from(b"\xf8\x07\x01"),
    "not UTF-8": NodeProto(name="\udcff"),
    "incomplete": Strict.new_builder().set_id(1).build_partial(),
    "enum": TensorProto.DataType.FLOAT,
    "unrecognized enum": TensorProto.DataType.from_value(999),
    "case": Dimension.Value.DimValue(3),
    "case with a message": Everything.Choice.ChoiceMessage(Leaf(number=1)),
    "case number": Dimension(dim_value=3).value_case,
    "unknown field set": NodeProto.parse_from(b"\xf8\x07\x01").unknown_fields,
}


@pytest.mark.parametrize("value", VALUES.values(), ids=VALUES)
def test_every_protocol_gives_an_equal_value(value):
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        copy = pickle.loads(pickle.dumps(value, protocol))
        assert (type(copy), copy, hash(copy)) == (type(value), value, hash(value))


def test_values_cross_a_spawned_process():
    values = list(VALUES.values())
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(list, values).result() == values
        assert pool.submit(operator.add, LARGE, LARGE).result() == LARGE + LARGE


@pytest.mark.parametrize("name", ["built", "large", "large and parsed", "one of many parsed"])
def test_a_pickle_holds_only_names_and_wire_bytes(name):
    message = VALUES[name]
    operations = pickletools.genops(pickle.dumps(message, 4))
    held = [value for operation, value, _ in operations if value and operation.name != "FRAME"]
    names = ["typedpb", "restore", "onnx_messages.onnx", type(message).__name__]
    assert held == [4, *names, message.to_bytes()]


# These are in users' files. Add to them, and never change one.
STORED = [
    (
        b"ctypedpb\nrestore\np0\n(connx_messages.onnx\nNodeProto\np1\nc_codecs\nencode\np2\n"
        b'(V\\u000a\x01x"\x04Relu\np3\nVlatin1\np4\ntp5\nRp6\ntp7\nRp8\n.',
        NODE,
    ),
    (
        b"\x80\x04\x95J\x00\x00\x00\x00\x00\x00\x00\x8c\x07typedpb\x94\x8c\x07restore\x94\x93"
        b'\x94\x8c\x12onnx_messages.onnx\x94\x8c\tNodeProto\x94\x93\x94C\t\n\x01x"\x04Relu\x94'
        b"\x86\x94R\x94.",
        NODE,
    ),
    (
        b"\x80\x05\x95U\x00\x00\x00\x00\x00\x00\x00\x8c\x07typedpb\x94\x8c\x07restore\x94\x93"
        b"\x94\x8c\x12onnx_messages.onnx\x94\x8c\x1aTensorShapeProto.Dimension\x94\x93\x94C\x03"
        b"\x12\x01N\x94\x86\x94R\x94.",
        Dimension(dim_param="N"),
    ),
    (
        b"\x80\x04\x95]\x00\x00\x00\x00\x00\x00\x00\x8c\x08builtins\x94\x8c\x07getattr\x94\x93"
        b"\x94\x8c\x12onnx_messages.onnx\x94\x8c\x14TensorProto.DataType\x94\x93\x94\x8c\nfr"
        b"om_value\x94\x86\x94R\x94K\x01\x85\x94R\x94.",
        TensorProto.DataType.FLOAT,
    ),
    (
        b"\x80\x04\x95J\x00\x00\x00\x00\x00\x00\x00\x8c\x12onnx_messages.onnx\x94\x8c)Tensor"
        b"ShapeProto.Dimension.Value.DimValue\x94\x93\x94K\x03\x85\x94R\x94.",
        Dimension.Value.DimValue(3),
    ),
]


@pytest.mark.parametrize(("stored", "value"), STORED, ids=range(len(STORED)))
def test_stored_pickles_open(stored, value):
    opened = pickle.loads(stored)
    assert (type(opened), opened) == (type(value), value)


def test_a_message_that_was_stored_with_an_attachment_opens():
    stored = (
        b"\x80\x04\x95a\x00\x00\x00\x00\x00\x00\x00\x8c\x07typedpb\x94\x8c\x07restore\x94\x93"
        b'\x94\x8c\x12onnx_messages.onnx\x94\x8c\nGraphProto\x94\x93\x94C\x0b\n\t\n\x01x"\x04'
        b"Relu\x94]\x94K\x01K\x00\x86\x94\x85\x94\x8c\x04note\x94\x86\x94a\x87\x94R\x94."
    )
    graph = pickle.loads(stored)
    assert graph == GraphProto(node=[NODE])
