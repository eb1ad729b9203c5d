"""Lists of messages that span several runs, against a plain Python list."""

import random

import pytest
from kinds import proto2_pb2
from typed.kinds.proto2 import Everything, Leaf

from onnx_typed import GraphProto, NodeProto
from typedpb._store import lists
from typedpb._wire import framing


def step(chance, message, numbers):
    """Make one edit to both, and give the new message."""
    new = [chance.randrange(1000) for _ in range(chance.choice([1, 1, 2, lists.RUN_ITEMS]))]
    leaves = [leaf(number) for number in new]
    index = chance.randrange(-len(numbers), len(numbers)) if numbers else None
    action = chance.choice(["set", "remove", "remove", "add", "merge", "parse"])
    if index is None or action == "add":
        numbers += new
        return message.add_all_repeated_message(leaves)
    if action == "merge":
        numbers[:0] = new
        return Everything(repeated_message=leaves) + message
    if action == "set":
        numbers[index] = new[0]
        return message.update(lambda m: m.repeated_message[index].set(leaves[0]))
    if action == "remove":
        del numbers[index]
        return message.update(lambda m: m.repeated_message[index].clear())
    return Everything.parse_from(message.to_bytes())


def fields(number):
    return {"number": number, "data": bytes(framing.LARGE if number % 50 == 0 else 0)}


def leaf(number):
    return Leaf(**fields(number))


@pytest.mark.usefixtures("thresholds")
def test_edits_land_on_the_right_items(seeds):
    for seed in seeds(5):
        chance, message, numbers, history = random.Random(seed), Everything(), [], []
        for _ in range(30):
            message = step(chance, message, numbers)
            history.append((message, numbers.copy()))
        for message, numbers in history[::3]:
            stock = proto2_pb2.Everything(repeated_message=[fields(n) for n in numbers])
            assert message.to_bytes() == stock.SerializeToString()
            assert message.repeated_message_count == len(numbers)
            assert [item.number for item in message.repeated_message] == numbers
            assert message == Everything.from_pb(stock)


def test_a_chain_of_merges_shares_what_is_already_there():
    nodes = [NodeProto(name=f"node {i}") for i in range(1000)]
    graph = GraphProto(name="first")
    for node in nodes:
        before, graph = graph, graph + GraphProto(name=node.name, node=[node])
    assert graph == GraphProto(name="node 999", node=nodes)
    assert graph.node[0] is before.node[0]
