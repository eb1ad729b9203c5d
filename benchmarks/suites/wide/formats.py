"""Messages to other forms and back, and schemas to code."""

import io
import json
import pickle
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import onnx
from google.protobuf import json_format, proto, text_format

import commands
import inputs
from onnx_typed import ModelProto, NodeProto, to_onnx
from rows import OURS, Row, Size

from .declare import MODEL, NODES, Given, copied, row

# protobuf does text and JSON in Python, far more slowly than the rest.
SHORT = replace(MODEL, usual=200)


def written(write: Callable[[onnx.ModelProto], Any], usual: int) -> Given:
    return Given(inputs.typed_nodes, usual, lambda path: write(onnx.load(path)))


def write_stream(nodes: Iterable[NodeProto]) -> bytes:
    stream = io.BytesIO()
    for node in nodes:
        node.write_delimited_to(stream)
    return stream.getvalue()


def onnx_write_stream(nodes: Iterable[onnx.NodeProto]) -> bytes:
    stream = io.BytesIO()
    for node in nodes:
        proto.serialize_length_prefixed(node, stream)
    return stream.getvalue()


def read_stream(data: bytes) -> list[str]:
    return [node.name for node in NodeProto.iter_delimited_from(io.BytesIO(data))]


def onnx_read_stream(data: bytes) -> list[str]:
    read = partial(proto.parse_length_prefixed, onnx.NodeProto, io.BytesIO(data))
    return [node.name for node in iter(read, None)]


def onnx_from_text(text: str) -> onnx.ModelProto:
    return text_format.Parse(text, onnx.ModelProto())


def repickle(value: object) -> object:
    return pickle.loads(pickle.dumps(value))


ROWS = [
    row("Pickle and unpickle a model", MODEL, repickle, repickle),
    row("Pickle and unpickle a list of nodes", NODES, repickle, repickle),
    row("Delimited stream: write nodes", NODES, write_stream, onnx_write_stream),
    row(
        "Delimited stream: read nodes' names",
        written(lambda model: onnx_write_stream(model.graph.node), MODEL.usual),
        read_stream,
        onnx_read_stream,
    ),
    row("to_text", SHORT, ModelProto.to_text, text_format.MessageToString, onnx_from_text),
    row(
        "from_text",
        written(text_format.MessageToString, SHORT.usual),
        ModelProto.from_text,
        onnx_from_text,
    ),
    row("to_json", SHORT, ModelProto.to_json, json_format.MessageToJson, json.loads),
    row(
        "from_json",
        written(json_format.MessageToJson, SHORT.usual),
        ModelProto.from_json,
        lambda text: json_format.Parse(text, onnx.ModelProto()),
    ),
    row("to_pb (onnx copies)", MODEL, ModelProto.to_pb, copied),
    row("from_pb (onnx copies)", replace(MODEL, ours=onnx.load), ModelProto.from_pb, copied),
    row("to_onnx (onnx copies)", MODEL, to_onnx, copied),
    Row(
        "Generate a large schema (against protoc with mypy-protobuf)",
        inputs.large_schema,
        [Size(1), Size(50), Size(500)],
        {name: commands.GENERATE[name] for name in (OURS, "protoc")},
    ),
]
