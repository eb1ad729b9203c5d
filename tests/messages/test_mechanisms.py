"""Each mechanism that only saves work, measured with it on and with it switched off."""

import gc
import os
import tempfile
import threading

import pytest

from onnx_typed import AttributeProto, GraphProto, NodeProto, TensorProto, make_attribute
from onnx_typed import attributes as attribute_functions
from support import calls_made, peak_memory
from typedpb._store import batches, construction, lists, tree
from typedpb._wire import framing, sources
from typedpb.extending import transform_containing

NODES = [
    NodeProto(
        name=f"{i:060}",
        op_type="Op",
        input=[f"{i:060}", "weight"],
        output=[f"{i + 1:060}"],
        attribute=[AttributeProto(name="axis", i=i % 3)],
    )
    for i in range(6000)
]
GRAPH = GraphProto(node=NODES).to_bytes()
WEIGHTS = GraphProto(initializer=[TensorProto(raw_data=bytes([i]) * 2**20) for i in range(8)])


def memory_to_parse_edit_and_size():
    data = WEIGHTS.to_bytes()
    return peak_memory(lambda: GraphProto.parse_from(data).with_name("g").serialized_size)


def calls_to_read_a_field():
    nodes = GraphProto.parse_from(GRAPH).node
    return calls_made(lambda: [node.name for node in nodes])


def memory_to_read_a_field():
    nodes = GraphProto.parse_from(GRAPH).node
    return peak_memory(lambda: [node.op_type for node in nodes])


def parses_to_read_every_field():
    parses = []
    with pytest.MonkeyPatch.context() as patch:
        records_of = lists.records_of
        patch.setattr(lists, "records_of", lambda *a: parses.append(a) or records_of(*a))
        nodes = GraphProto.parse_from(GRAPH).node
        assert all(node.name and node.op_type and node.input and node.output for node in nodes)
    return len(parses)


def attributes_made():
    return len({id(node.attribute[0]) for node in GraphProto.parse_from(GRAPH).node})


def memory_to_edit_and_size():
    graph = GraphProto(node=NODES)
    assert graph.serialized_size
    return peak_memory(lambda: graph.update(lambda g: g.node[9].name.set("x")).serialized_size)


def calls_to_write_edited_nodes():
    graph = GraphProto.parse_from(GRAPH)
    return calls_made(graph.with_node([node.with_name("x") for node in graph.node]).to_bytes)


def calls_to_follow_a_clue():
    visited = []
    graph = GraphProto.parse_from(GRAPH)
    work = calls_made(
        lambda: transform_containing(graph, NodeProto, lambda n: visited.append(n) or n, b"05999")
    )
    assert visited[-1] == NODES[-1]
    return work


def objects_kept_for_built_nodes():
    gc.collect()
    before = len(gc.get_objects())
    nodes = [NodeProto(attribute=node.attribute) for node in NODES[:1000]]
    return (len(gc.get_objects()) - before) / len(nodes)


def calls_to_make_attributes():
    return calls_made(lambda: [make_attribute("pads", [1, 1]) for _ in range(1000)])


def share_of_the_busiest_thread():
    readers, preadv, everyone = [], os.preadv, threading.Barrier(2, timeout=1)

    def read(*arguments):
        readers.append(threading.get_ident())
        if sources._MOST_THREADS > 1:
            everyone.wait()
        return preadv(*arguments)

    with tempfile.TemporaryFile() as file, pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "BLOCK", 2**20)
        patch.setattr(os, "cpu_count", lambda: 2)
        patch.setattr(os, "preadv", read)
        WEIGHTS.write_to(file)
        file.seek(0)
        assert GraphProto.parse_from(file) == WEIGHTS
    return max(map(readers.count, readers))


def every_column(batch, wanted, decode=batches.Batch._decode):
    fields = set(batch._members[0]._schema.fields)
    batch._tried |= fields
    batch._demand.update((field, {}) for field in fields)
    decode(batch, fields)


def own_demand(batch, members, records, demand, init=batches.Batch.__init__):
    init(batch, members, records, {})


def no_clue(cls, function, clue, *rest, transform=tree._transform):
    return transform(cls, function, b"", *rest)


MECHANISMS = {
    "framing and ropes": (memory_to_parse_edit_and_size, 100, framing, "scan", lambda *_: []),
    "batches": (calls_to_read_a_field, 10, batches, "SMALLEST_BATCH", 10**9),
    "only the columns read": (memory_to_read_a_field, 3, batches.Batch, "_decode", every_column),
    "a list's demand": (parses_to_read_every_field, 2, batches.Batch, "__init__", own_demand),
    "equal siblings made once": (attributes_made, 50, batches, "SMALLEST_BATCH", 10**9),
    "runs": (memory_to_edit_and_size, 5, lists, "RUN_ITEMS", 10**9),
    "edits written together": (calls_to_write_edited_nodes, 1.5, NodeProto._schema, "plain", set()),
    "clues": (calls_to_follow_a_clue, 5, tree, "_transform", no_clue),
    "encoding at once": (objects_kept_for_built_nodes, 2, construction, "MAX_BYTES", -1),
    "shared attributes": (
        *(calls_to_make_attributes, 3, attribute_functions, "_shared"),
        attribute_functions._shared.__wrapped__,
    ),
    "threads": (share_of_the_busiest_thread, 2, sources, "_MOST_THREADS", 1),
}


@pytest.mark.parametrize(
    ("measure", "gain", "owner", "name", "off"), MECHANISMS.values(), ids=MECHANISMS
)
def test_a_mechanism_saves_work(measure, gain, owner, name, off, monkeypatch):
    if name == "_MOST_THREADS" and not hasattr(os, "preadv"):
        pytest.skip("files are read on one thread here")
    measure()  # A class's first use sets it up.
    with_it = measure()
    monkeypatch.setattr(owner, name, off)
    assert measure() >= gain * with_it
