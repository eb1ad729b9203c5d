"""We accept, reject and write back exactly what upb does."""

import random
import tempfile
from collections import Counter

import pytest
from typed.kinds.proto2 import Everything, Leaf

from wire_cases import CLASSES, check, generate, group, mutate, record, tag, upb_bytes, varint

PAYLOAD = b"x" * 40
LEAF = record(3, PAYLOAD)
# upb keeps an entry that has a third field among the unknown fields of the map's parent.
STRAY_ENTRY = record(112, b"\x08\x01\x10\x02\x18\x03")


@pytest.fixture
def file():
    with tempfile.TemporaryFile() as file:
        yield file


@pytest.mark.parametrize("seed", range(4))
def test_generated_and_mutated_inputs_agree_with_upb(seed, file):
    rng = random.Random(seed)
    outcomes = Counter()
    for _ in range(300):
        case = generate(rng)
        for _ in range(3):
            outcomes[check(case, file)] += 1
            case = mutate(rng, case)
    assert min(outcomes[name] for name in ("held", "plain", "rejected")) > 90


ODD_INPUTS = {
    "one large record": (record(15, PAYLOAD), "held"),
    "bytes given twice": (record(15, PAYLOAD) + record(15, b"y"), "plain"),
    "a message in two parts": (record(20, LEAF) + record(20, b"\x08\x01"), "plain"),
    "a list around another field": (record(78, LEAF) + b"\x18\x01" + record(78, b""), "held"),
    "a later oneof rival": (record(146, PAYLOAD) + tag(141, 0) + b"\x01", "plain"),
    "a rival with an unknown enum": (record(146, PAYLOAD) + tag(147, 0) + b"\x09", "plain"),
    "packed floats, then one more": (record(42, PAYLOAD) + tag(42, 5) + bytes(4), "plain"),
    "packed floats with a byte over": (record(42, PAYLOAD + b"x"), "rejected"),
    "an over-long tag": (tag(15, 2, 1) + varint(40) + PAYLOAD, "plain"),
    "an over-long length": (tag(15, 2) + varint(40, 1) + PAYLOAD, "plain"),
    "a tag of eleven bytes": (tag(15, 2, 10) + varint(40) + PAYLOAD, "rejected"),
    "a group": (group(131, record(2, PAYLOAD)) + record(15, PAYLOAD), "plain"),
    "a group that does not end": (record(15, PAYLOAD) + tag(131, 3), "rejected"),
    "a length for a group": (record(131, PAYLOAD), "plain"),
    "a varint for a list": (record(78, LEAF) + tag(78, 0) + b"\x01", "plain"),
    "a length past the end": (record(15, PAYLOAD)[:-1], "rejected"),
    "a length past the parent's end": (record(20, LEAF[:-2]) + b"\x18\x01", "rejected"),
    "field zero": (record(0, PAYLOAD), "rejected"),
    "a map entry with a third field": (STRAY_ENTRY + record(112, b"\x08\x05\x10\x06"), "plain"),
    "a map entry with an unknown enum": (record(123, b"\x08\x01\x10\x07"), "plain"),
}


@pytest.mark.parametrize(("data", "outcome"), ODD_INPUTS.values(), ids=ODD_INPUTS)
def test_odd_inputs_agree_with_upb(data, outcome, file):
    sixteen_bytes_is_large = 4
    assert check(bytes([CLASSES.index(Everything), sixteen_bytes_is_large]) + data, file) == outcome


@pytest.mark.parametrize("size", [1, 5000])
def test_a_stray_map_entry_stays_among_the_unknown_fields(size):
    data = STRAY_ENTRY + record(146, bytes(size)) + record(182, b"last")
    message = Everything.parse_from(data)
    pb = Everything().to_pb()
    pb.ParseFromString(data)
    assert message.to_bytes() == upb_bytes(pb)
    pb.explicit_int32 = 1
    assert message.with_explicit_int32(1).to_bytes() == upb_bytes(pb)
    pb.ClearField("map_int32_int32")
    assert message.copy(explicit_int32=1, map_int32_int32=None).to_bytes() == upb_bytes(pb)


def test_a_map_of_large_messages_is_written_in_upbs_order():
    sizes = {"b": 5000, "": 0, "ab": 130, "a": 70000, "é": 1}
    leaves = {key: Leaf(data=bytes(size)) for key, size in sizes.items()}
    children = {key: Everything(map_string_message=leaves) for key in (3, -1, 0, 200)}
    message = Everything(map_int32_everything=children, explicit_int32=1, renamed="last")
    data = message.to_bytes()
    assert data == upb_bytes(message.to_pb())
    assert Everything.parse_from(data) == message
    assert Everything.parse_from(data).map_int32_everything[-1].map_string_message == leaves
