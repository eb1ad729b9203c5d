"""Many edited neighbours are written together, and come out as each does by itself."""

import pytest
from typed.hard_names import Keywords
from typed.kinds.proto2 import Everything

from onnx_typed import EncodeError, GraphProto, NodeProto, TensorProto
from random_messages import SYNTAXES, Chance, stock_bytes, stock_set, typed_class
from support import calls_made, peak_memory

COUNT = 40


def small_message(chance):
    while (twins := chance.message(chance.root, 1)).ours.serialized_size > 1000:
        pass
    return twins._replace(ours=type(twins.ours).parse_from(twins.ours.to_bytes()))


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_the_bytes_are_protobufs(syntax, seeds):
    for seed in seeds(12):
        chance = Chance(seed, syntax, noisy=True)
        scalars = [f for f in chance.root.fields if not f.message_type and f.type != f.TYPE_BYTES]
        fields, children = chance.sample(scalars, 3), []
        parent = typed_class(chance.root)().to_pb()
        for _ in range(COUNT):
            ours, stock = small_message(chance)
            for field in chance.sample(fields, chance.randrange(3)):
                if chance.random() < 0.3:
                    ours = ours.copy(**{field.name: None})
                    stock.ClearField(field.name)
                else:
                    ours = ours.copy(**{field.name: (value := chance.value(field, 0))})
                    stock_set(stock, field, value)
            children.append(ours)
            parent.children.add().MergeFromString(stock_bytes(stock))
        assert typed_class(chance.root)(children=children).to_bytes() == stock_bytes(parent)


def test_one_string_that_is_not_utf8_spoils_no_other():
    names = [f"node {i}" for i in range(COUNT)]
    names[COUNT // 2] = "\udcff"
    graph = GraphProto(node=[NodeProto(op_type="Relu").with_name(name) for name in names])
    read = GraphProto.parse_from(graph.to_bytes())
    assert [(node.name, node.op_type) for node in read.node] == [(name, "Relu") for name in names]


@pytest.mark.parametrize("depth", [100, 101])
def test_the_limit_on_depth_holds(depth):
    tower = Everything()
    for _ in range(depth - 1):
        tower = Everything(child=tower)
    edited = Everything.parse_from(tower.to_bytes()).add_packed_int32(1)
    parent = Everything(children=[edited] * COUNT)
    if depth == 100:
        assert Everything.parse_from(parent.to_bytes()).children[-1] == edited
    else:
        with pytest.raises(EncodeError, match="100 deep"):
            parent.to_bytes()


def test_a_field_is_found_by_its_python_name():
    edited = Keywords().copy(from__="from", from_="from_")
    read = Keywords.parse_from(Keywords(others=[edited] * COUNT).to_bytes())
    assert read.others[-1].to_dict() == {"from": "from", "from_": "from_"}


def test_large_edits_are_encoded_once_and_shared():
    numbers = tuple(range(10**6, 10**6 + 10_000))
    graph = GraphProto(initializer=[TensorProto().with_int64_data(numbers) for _ in range(COUNT)])
    size = graph.serialized_size
    renamed = graph.update(lambda g: g.initializer[0].name.set("x"))
    assert peak_memory(lambda: renamed.serialized_size) < size / 10


def test_a_few_edits_do_not_write_their_neighbours_again():
    graph = GraphProto(node=[NodeProto().with_name("old")] * 200)
    assert graph.node[0].serialized_size
    longer = graph.add_node(NodeProto().with_name("new"))
    assert calls_made(longer.to_bytes) < 200
