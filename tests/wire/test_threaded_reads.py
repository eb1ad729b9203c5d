"""A file's payloads are read by several threads, where there is more than one piece of them."""

import os
import random
import threading

import pytest

from onnx_typed import DecodeError, GraphProto, TensorProto
from typedpb._wire import sources

GRAPH = GraphProto(
    initializer=[TensorProto(raw_data=random.Random(i).randbytes(200_001)) for i in range(9)]
)


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "BLOCK", 65_536)
    monkeypatch.setattr(os, "cpu_count", lambda: 4)
    (tmp_path / "graph").write_bytes(GRAPH.to_bytes())
    with open(tmp_path / "graph", "rb") as file:
        yield file


@pytest.mark.parametrize("has_preadv", [False, hasattr(os, "preadv")])
def test_every_piece_is_read(file, monkeypatch, has_preadv):
    monkeypatch.setattr(sources, "_HAS_PREADV", has_preadv)
    assert GraphProto.parse_from(file).to_bytes() == GRAPH.to_bytes()


def test_every_piece_is_read_where_no_thread_can_start(file, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert GraphProto.parse_from(file).to_bytes() == GRAPH.to_bytes()


def test_a_file_that_shrinks_under_a_thread_is_an_error(file, monkeypatch):
    fill = sources.FileSource.fill

    def shrink_and_fill(source):
        os.truncate(file.name, GRAPH.serialized_size - 10)
        fill(source)

    monkeypatch.setattr(sources.FileSource, "fill", shrink_and_fill)
    with pytest.raises(DecodeError, match="shorter"):
        GraphProto.parse_from(file)
