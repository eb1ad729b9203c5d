"""The depth limit falls exactly where upb's does, however a message came to be."""

import pickle

import pytest
from google.protobuf import message as upb
from typed.kinds.edition2023 import Everything

from typedpb import DecodeError, EncodeError
from wire_cases import group, record, upb_class

# How to wrap a message, how to wrap its bytes, and how many levels that adds.
STEPS = {
    "field": (lambda m: Everything(child=m), lambda b: record(171, b), 1),
    "list": (lambda m: Everything(children=[m]), lambda b: record(172, b), 1),
    "long list": (
        lambda m: Everything(children=[Everything()] * 300 + [m]),
        lambda b: record(172, b"") * 300 + record(172, b),
        1,
    ),
    "oneof": (lambda m: Everything(choice_everything=m), lambda b: record(149, b), 1),
    "group": (lambda m: Everything(delimited_child=m), lambda b: group(135, b), 1),
    "map": (
        lambda m: Everything(map_int32_everything={1: m}),
        lambda b: record(121, b"\x08\x01" + record(2, b)),
        2,
    ),
}
# The bytes of the innermost message, and the levels inside it.
CORES = {
    "empty": (b"", 0),
    "large": (record(15, bytes(5000)), 0),
    "scalar map": (record(112, b"\x08\x01\x10\x02"), 1),
    "many children": (record(172, b"") * 40 + record(172, record(15, bytes(200))) * 40, 1),
    "unknown group": (group(5000, b""), 1),
}


def nest(step, core, depth, parsed_below=0):
    """A message `depth` deep and its bytes. The lowest `parsed_below` levels come from parsing."""
    data, level = CORES[core]
    message = Everything.parse_from(data)
    while level < depth:
        wrap, wrap_bytes, levels = STEPS[step if depth - level > 1 or step != "map" else "field"]
        data, level = wrap_bytes(data), level + levels
        is_last_parsed = level <= parsed_below < level + levels
        message = Everything.parse_from(data) if is_last_parsed else wrap(message)
    return message, data


@pytest.mark.parametrize("core", CORES)
@pytest.mark.parametrize("step", STEPS)
class TestAgainstUpb:
    @pytest.mark.parametrize("parsed_below", [0, 50, 99])
    def test_depth_100_is_written_and_read(self, step, core, parsed_below):
        message, data = nest(step, core, 100, parsed_below)
        upb_class(Everything).FromString(data)
        assert message.to_bytes() == data
        assert Everything.parse_from(data).to_bytes() == data
        assert pickle.loads(pickle.dumps(message)).to_bytes() == data

    @pytest.mark.parametrize("parsed_below", [0, 50, 100])
    def test_depth_101_is_refused(self, step, core, parsed_below):
        message, data = nest(step, core, 101, parsed_below)
        with pytest.raises(upb.DecodeError):
            upb_class(Everything).FromString(data)
        # upb calls an unknown group that is too deep corrupt.
        with pytest.raises(DecodeError, match=None if core == "unknown group" else "deep"):
            Everything.parse_from(data)
        with pytest.raises(EncodeError, match="more than 100 deep"):
            message.to_bytes()

    def test_an_earlier_encoding_does_not_hide_the_depth(self, step, core):
        message, data = nest(step, core, 100)
        assert message.to_bytes() == data
        with pytest.raises(EncodeError, match="more than 100 deep"):
            Everything(child=message).to_bytes()
        assert message.to_bytes() == data


@pytest.mark.parametrize("core", ["empty", "large"])
@pytest.mark.parametrize("step", ["field", "list", "group", "map"])
def test_values_work_at_depth_100(step, core):
    message, data = nest(step, core, 100)
    parsed = Everything.parse_from(data)
    assert parsed == message
    assert hash(parsed) == hash(message)
    assert parsed.to_dict() == message.to_dict()
    assert Everything.from_text(message.to_text()).to_bytes() == data
    assert Everything.from_json(message.to_json()).to_bytes() == data
    assert Everything.from_pb(message.to_pb()).to_bytes() == data


def test_a_map_entry_with_no_value_at_depth_100_is_read_but_cannot_be_written_back():
    data = record(121, b"") + record(15, bytes(5000))
    for _ in range(99):
        data = record(171, data)
    stock = upb_class(Everything)
    rewritten = stock.FromString(data).SerializeToString()
    with pytest.raises(upb.DecodeError):
        stock.FromString(rewritten)
    message = Everything.parse_from(data)
    with pytest.raises(EncodeError, match="more than 100 deep"):
        message.to_bytes()
