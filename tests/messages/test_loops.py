"""Loops that people write take work in proportion to their length."""

import random

import pytest

from onnx_typed import GraphProto, ModelProto, NodeProto
from support import calls_made


def with_child_builders(count):
    builder = GraphProto.new_builder()
    for i in range(count):
        builder.add_node_builder().set_name(str(i))
    return builder


def read_each(count):
    builder = with_child_builders(count)
    assert all(builder.node[i].name == str(i) for i in range(count))


def read_the_parent_while_adding(count):
    model = ModelProto.new_builder()
    graph = model.graph_builder().set_name("g")
    for _ in range(count):
        graph.add_node_builder().set_name(model.graph.name)
    assert model.build().graph.node == (NodeProto(name="g"),) * count


def read_the_parent_while_inserting(count):
    model = ModelProto.new_builder()
    graph = model.graph_builder().set_name("g")
    for _ in range(count):
        graph.insert_node(0, NodeProto()).node_builder(0).set_name(model.graph.name)
    assert model.build().graph.node == (NodeProto(name="g"),) * count


def read_and_sometimes_edit(count):
    builder = with_child_builders(count)
    for i in range(count):
        if int(builder.node[i].name) % 3 == 0:
            builder.node_builder(i).set_op_type("Edited")
    assert [node.has_op_type() for node in builder.node] == [i % 3 == 0 for i in range(count)]


def insert_through_a_lens(count):
    graph = GraphProto()
    for i in range(count):
        graph = graph.update(lambda g, i=i: g.node.insert(i // 2, NodeProto(name=str(i))))
    assert graph.node_count == count


@pytest.mark.parametrize(
    "loop",
    [
        read_each,
        read_the_parent_while_adding,
        read_the_parent_while_inserting,
        read_and_sometimes_edit,
        insert_through_a_lens,
    ],
)
def test_a_loop_is_linear(loop):
    loop(10)
    assert calls_made(lambda: loop(3000)) < 5.5 * calls_made(lambda: loop(600))


def test_a_list_that_is_read_twice_is_made_once():
    builder = with_child_builders(5)
    assert builder.node is builder.node


def test_insert_takes_the_indices_that_a_builder_does():
    node = NodeProto(input=["a", "b"])
    for index in range(-2, 3):
        inserted = node.update(lambda n, i=index: n.input.insert(i, "new"))
        assert inserted == node.to_builder().insert_input(index, "new").build()
        assert inserted.input.index("new") == index % 2 + 2 * (index == 2)
    with pytest.raises(IndexError, match=r"NodeProto\.input has 2 items"):
        node.update(lambda n: n.input.insert(3, "new"))


@pytest.mark.usefixtures("thresholds")
def test_live_builders_show_through_every_level_whatever_is_read_between(seeds):
    for seed in seeds(30):
        chance, model = random.Random(seed), ModelProto.new_builder()
        graph, live, names = model.graph_builder(), [], []
        for step in range(80):
            at = chance.randrange(len(names) + 1)
            action = chance.choice(["insert", "insert", "set", "remove", "open", "edit", "edit"])
            if action == "insert" or at == len(names):
                graph.insert_node(at, NodeProto())
                names.insert(at, [""])
            elif action == "set":
                graph.set_node_at(at, NodeProto())
                names[at] = [""]
            elif action == "remove":
                graph.remove_node(at)
                del names[at]
            elif action == "open":
                node = graph.node_builder(at)
                first = (
                    node.attribute_builder(0) if node.attribute else node.add_attribute_builder()
                )
                live.append((first.g_builder(), names[at]))
            elif live:
                body, name = chance.choice(live)
                name[0] = str(step)
                body.set_name(name[0])
            if chance.random() < 0.3:
                nodes = (graph if chance.random() < 0.5 else model.build().graph).node
                found = [node.attribute[0].g.name if node.attribute else "" for node in nodes]
                assert found == [name for (name,) in names]
