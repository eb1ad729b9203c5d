"""Plain and delimited messages on files, pipes and sockets."""

import gzip
import io
import os
import random
import socket
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnx
import pytest
from google.protobuf import proto

from onnx_typed import DecodeError, GraphProto, NodeProto, TensorProto

WEIGHTS = [random.Random(size).randbytes(size) for size in (300_001, 5, 4099, 1_200_003)]
STOCK = onnx.GraphProto(
    name="graph",
    node=[onnx.NodeProto(op_type="Relu", name=f"node {i}") for i in range(4000)],
    initializer=[onnx.TensorProto(name="w", raw_data=data, doc_string="d") for data in WEIGHTS],
)
DATA = STOCK.SerializeToString()
GRAPH = GraphProto(
    name="graph",
    node=[NodeProto(op_type="Relu", name=f"node {i}") for i in range(4000)],
    initializer=[TensorProto(name="w", raw_data=data, doc_string="d") for data in WEIGHTS],
)
RECORDS = [GraphProto(name="first"), GraphProto(), GRAPH, GraphProto(name="x" * 200)]


def pipe(buffering=0):
    read, write = os.pipe()
    return open(read, "rb", buffering), open(write, "wb", buffering)


def sockets(buffering=0, timeout=60):
    """With a timeout, a socket sends only what fits in its buffer."""
    left, right = socket.socketpair()
    with left, right:
        left.settimeout(timeout)
        right.settimeout(timeout)
        return left.makefile("rb", buffering), right.makefile("wb", buffering)


def transfer(ends, send, receive):
    reader, writer = ends

    def send_and_close():
        with writer:
            send(writer)

    with ThreadPoolExecutor(1) as pool, reader:
        sending = pool.submit(send_and_close)
        received = receive(reader)
        sending.result()
    return received


def write_records(stream):
    for message in RECORDS:
        message.write_delimited_to(stream)


def read_records(stream):
    return list(GraphProto.iter_delimited_from(stream))


def address(view):
    return np.frombuffer(view, np.uint8).ctypes.data


@pytest.mark.parametrize("buffering", [0, -1])
@pytest.mark.parametrize("channel", [pipe, sockets])
def test_short_reads_and_writes_lose_nothing(channel, buffering):
    assert transfer(channel(buffering), GRAPH.write_to, GraphProto.parse_from).to_bytes() == DATA
    assert transfer(channel(buffering), write_records, read_records) == RECORDS


@pytest.mark.parametrize("channel", [pipe, sockets])
def test_a_delimited_read_neither_waits_for_nor_takes_what_follows(channel):
    reader, writer = channel()
    with reader, writer:
        for message in (GraphProto(), GraphProto(name="x" * 200)):
            message.write_delimited_to(writer)
            assert GraphProto.parse_delimited_from(reader) == message
            message.write_delimited_to(writer)
            writer.write(b"!")
            assert GraphProto.parse_delimited_from(reader) == message
            assert reader.read(1) == b"!"


def test_delimited_records_are_protobufs():
    ours, theirs = io.BytesIO(), io.BytesIO()
    write_records(ours)
    for message in RECORDS:
        proto.serialize_length_prefixed(message.to_pb(onnx.GraphProto), theirs)
    assert ours.getvalue() == theirs.getvalue()


def test_a_record_cut_anywhere_is_an_error_and_a_clean_end_is_none():
    stream = io.BytesIO()
    GraphProto(name="x" * 200).write_delimited_to(stream)
    assert GraphProto.parse_delimited_from(stream) is None
    for size in range(1, stream.tell()):
        with pytest.raises(DecodeError, match=r"cut short|the stream ends"):
            GraphProto.parse_delimited_from(io.BytesIO(stream.getvalue()[:size]))


def test_an_endless_length_is_refused():
    stream = io.BytesIO(b"\x80" * 1000)
    with pytest.raises(DecodeError, match="corrupt"):
        GraphProto.parse_delimited_from(stream)
    assert stream.tell() == 10


@pytest.mark.parametrize("buffering", [0, -1])
@pytest.mark.parametrize("read", [GraphProto.parse_from, GraphProto.parse_delimited_from])
@pytest.mark.parametrize("arrived", [b"", b"\x12\x01x"])
def test_reading_a_non_blocking_stream_is_refused(arrived, read, buffering):
    reader, writer = sockets(buffering, timeout=0)
    with reader, writer:
        writer.write(arrived)
        writer.flush()
        with pytest.raises(BlockingIOError, match="non-blocking"):
            read(reader)


def test_writing_to_a_full_non_blocking_stream_is_refused():
    reader, writer = sockets(timeout=0)
    with reader, writer, pytest.raises(BlockingIOError, match="non-blocking"):
        GRAPH.write_to(writer)


@pytest.mark.parametrize(
    "use",
    [GraphProto.parse_from, read_records, GRAPH.write_to, GraphProto().write_to, write_records],
)
def test_text_streams_and_paths_are_refused(use, tmp_path):
    path = tmp_path / "graph.pb"
    path.write_bytes(DATA)
    with path.open("r+", encoding="utf-8") as file, pytest.raises(TypeError, match="binary mode"):
        use(file)
    with pytest.raises(TypeError, match="binary stream"):
        use(str(path))
    assert path.read_bytes() == DATA


@pytest.mark.parametrize("wrap", [lambda file: file, io.BufferedReader])
def test_gzip_files_are_read_through_and_not_around(wrap, tmp_path):
    path = tmp_path / "graph.gz"
    with gzip.open(path, "wb", compresslevel=1) as file:
        write_records(file)
        GRAPH.write_to(file)
    with wrap(gzip.open(path)) as file:
        assert [GraphProto.parse_delimited_from(file) for _ in RECORDS] == RECORDS
        assert GraphProto.parse_from(file).to_bytes() == DATA


@pytest.mark.parametrize("buffering", [0, -1])
@pytest.mark.parametrize("mode", ["rb", "r+b"])
def test_a_file_is_read_from_its_position_to_its_end(mode, buffering, tmp_path):
    path = tmp_path / "graph.pb"
    path.write_bytes(b"header!" + DATA)
    with path.open(mode, buffering) as file:
        assert file.read(7) == b"header!"
        assert GraphProto.parse_from(file).to_bytes() == DATA
        assert file.tell() == 7 + len(DATA)
        assert GraphProto.parse_from(file) == GraphProto()


def test_payloads_from_a_file_are_aligned_and_outlive_it(tmp_path):
    path = tmp_path / "graph.pb"
    path.write_bytes(DATA)
    with path.open("r+b") as file:
        graph = GraphProto.parse_from(file)
        file.seek(0)
        file.write(bytes(len(DATA)))
        file.truncate(0)
    views = [tensor.raw_data_view for tensor in graph.initializer]
    assert views == WEIGHTS
    assert all(view.readonly for view in views)
    assert [address(view) % 16 for view in views if len(view) > 4096] == [0, 0, 0]


def test_payloads_parsed_from_bytes_are_views_of_them():
    view = GraphProto.parse_from(DATA).initializer[3].raw_data_view
    assert address(view) == address(DATA) + DATA.index(WEIGHTS[3])


@pytest.mark.parametrize(
    "lend",
    [
        lambda buffer: buffer,
        memoryview,
        lambda buffer: memoryview(buffer).toreadonly(),
        lambda buffer: np.frombuffer(buffer, np.uint8),
    ],
)
def test_changing_the_buffer_afterwards_changes_nothing(lend):
    buffer = bytearray(DATA)
    graph = GraphProto.parse_from(lend(buffer))
    buffer[:] = bytes(len(DATA))
    buffer.clear()
    assert graph.to_bytes() == DATA


def test_changing_a_bytes_io_afterwards_changes_nothing():
    stream = io.BytesIO(TensorProto(raw_data=WEIGHTS[0]).to_bytes())
    tensor = TensorProto.parse_from(stream)
    stream.getbuffer()[-1000:] = bytes(1000)
    assert tensor.raw_data == WEIGHTS[0]


@pytest.mark.parametrize("graph", [GRAPH, GraphProto.parse_from(DATA)], ids=["built", "parsed"])
def test_writing_does_not_copy_payloads(graph, tmp_path):
    path = tmp_path / "graph.pb"
    graph.to_bytes()
    edited = graph.update(lambda g: g.initializer[3].name.set("v"))
    with path.open("wb") as file:
        tracemalloc.start()
        try:
            edited.write_to(file)
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
    assert peak < len(WEIGHTS[0])
    expected = onnx.GraphProto.FromString(DATA)
    expected.initializer[3].name = "v"
    assert path.read_bytes() == expected.SerializeToString()
