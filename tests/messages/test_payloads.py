"""Payloads, with one of a test's own that notes what is read."""

import pickle

import pytest
from typed.kinds.proto2 import Everything, Leaf

from typedpb import Payload

DATA = bytes(range(256)) * 100


class Watched(Payload):
    def __init__(self, data, reads):
        self.data, self.reads, self.size = data, reads, len(data)

    def view(self):
        self.reads.append(self.size)
        return memoryview(self.data)

    def slice(self, start, stop):
        return Watched(self.data[start:stop], self.reads)

    def place(self):
        return id(self.data)


def everywhere(data):
    leaf = Leaf(data=data)
    return Everything(
        explicit_bytes=data,
        choice=Everything.Choice.ChoiceMessage(leaf),
        repeated_message=[Leaf()] * 600 + [leaf],
        map_string_message={"a": leaf},
    )


@pytest.mark.parametrize("data", [DATA[:5], DATA])
def test_a_payload_is_its_bytes_and_is_read_only_for_them(data):
    reads = []
    lazy, plain = everywhere(Watched(data, reads)), everywhere(data)
    edited = (Everything() + lazy.to_builder().set_outdated(1).build()).clear_outdated()
    assert edited.serialized_size == plain.serialized_size and edited.has_explicit_bytes()
    assert f"{len(data):,} bytes" in repr(edited) and edited == lazy
    unpickled = pickle.loads(pickle.dumps(edited))
    assert not reads and not unpickled.explicit_bytes_payload.is_in_memory
    for each in (lazy, edited, unpickled):
        assert each == plain and hash(each) == hash(plain) and each.to_bytes() == plain.to_bytes()
        assert each.explicit_bytes == each.choice.value.data_view == data


def test_parsing_a_payload_leaves_its_large_fields_unread():
    reads, message = [], Everything(explicit_bytes=DATA * 100, outdated=1)
    parsed = Everything.parse_from(Watched(message.to_bytes(), reads))
    assert sum(reads) < len(DATA) * 10 and parsed.outdated == 1
    assert parsed == message


def test_a_payload_in_memory_cannot_be_changed_from_outside():
    mutable = bytearray(DATA)
    payloads = [Payload.of(mutable), Payload.of(memoryview(mutable).toreadonly())]
    mutable[0] = 9
    for payload in payloads:
        assert bytes(payload) == b"".join(payload.blocks(1000)) == DATA and payload.view().readonly
        assert payload.slice(3, 9) == Payload.of(DATA[3:9]) != payload.slice(4, 10)
