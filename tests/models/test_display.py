"""The summary, the listing and the HTML of a model."""

from html.parser import HTMLParser

import numpy as np
import pytest

from onnx_models import external_tensor, model_of, write
from onnx_typed import (
    AttributeProto,
    Graph,
    ModelProto,
    NodeProto,
    TensorProto,
    from_numpy,
    iter_nodes,
    load,
    make_attribute,
    make_value_info,
)
from support import onnx_node_cases
from whole_models import parsed

MODEL = """
<ir_version: 10, opset_import: ["": 21, "local": 1]>
net (float[batch, 3] x, bool c, seq(int64[]) extra) => (float[batch, ?] y)
    <float[3, 4] w = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, float[batch, 4] h> {
  h = MatMul(x, w)
  two = Constant<value = float {2}>()
  y = If(c) <
    then_branch = yes () => (float[] a) { a = Clip(h, , two) },
    else_branch = no () => (float[] b) { b = local.Leak<slope = 0.1>(h) }
  >
}
<domain: "local", opset_import: ["": 21]>
Leak <slope> (x) => (y) { y = LeakyRelu<alpha: float = @slope>(x) }
"""


def summary(model):
    return repr(Graph(model))


def listing(model):
    return str(Graph(model))


def html(model):
    return Graph(model)._repr_html_()


def test_the_summary():
    assert summary(parsed(MODEL)).splitlines() == [
        "Graph net",
        "  inputs   x      float32[batch, 3]",
        "           c      bool[]",
        "           extra  seq(int64)",
        "  outputs  y      float32[batch, 4]",
        "  opsets   ai.onnx 21, local 1 (IR 10)",
        "  weights  13 parameters, 52 bytes, in 2 tensors",
        "  ops      5, with those of 1 function",
        "           MatMul 1, If 1, Clip 1, local.Leak 1, LeakyRelu 1",
    ]


def test_the_listing():
    assert listing(parsed(MODEL)).splitlines() == [
        "graph net",
        "  input     x: float32[batch, 3]",
        "  input     c: bool[]",
        "  input     extra: seq(int64)",
        "  MatMul    x, w: float32[3, 4] -> h: float32[batch, 4]",
        "  Constant  value=float32[] {2.0} -> two: float32[]",
        "  If        c, then_branch=<1 node>, else_branch=<1 node> -> y",
        "    then_branch:",
        "      Clip    h, '', two -> a",
        "      output  a: float32[batch, 4]",
        "    else_branch:",
        "      local.Leak  h, slope=0.1 -> b",
        "      output      b: float32[batch, 4]",
        "  output    y: float32[batch, 4]",
        "function local.Leak",
        "  input      x",
        "  attrs      slope",
        "  LeakyRelu  x, alpha=@slope -> y",
        "  output     y",
    ]


def test_an_edited_graph_and_a_body_show_their_shapes():
    graph = Graph(parsed(MODEL)).with_dims({"batch": 5})
    assert "Clip    h, '', two -> a\n" in str(graph) and "a: float32[5, 4]" in str(graph)
    assert "a: float32[5, 4]" in str(graph["y"].then_branch)


def test_a_large_model_stays_short():
    names = [f"v{i}" for i in range(2000)]
    long = [make_attribute("ints", range(5000)), make_attribute("text", "x" * 5000)]
    model = model_of(
        node=[NodeProto(op_type=f"Op{n}", output=[n], attribute=long) for n in names],
        input=[make_value_info(name, np.float32, []) for name in names],
    )
    lines = summary(model).splitlines()
    assert len(lines) < 25 and max(map(len, lines)) <= 100
    assert "and 1,990 more" in summary(model) and "and 1,970 others" in summary(model)
    assert max(map(len, listing(model).splitlines())) < 160
    assert len(html(model)) < 50_000


@pytest.mark.parametrize(("ir_version", "shown"), [(3, "none"), (4, "1 with a default")])
def test_an_initializer_is_an_input_only_where_it_can_be_overridden(ir_version, shown):
    model = model_of(from_numpy(1.0, "w"), input=[make_value_info("w", np.float64, [])])
    assert f"inputs   {shown}\n" in summary(model.with_ir_version(ir_version))


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, attributes))

    def handle_data(self, data):
        self.text += data


def named(text):
    return model_of(
        from_numpy([text], text),
        input=[make_value_info(f"{text}2", np.float32, [text])],
        node=[
            NodeProto(
                op_type=text, domain=text, input=[text], attribute=[make_attribute(text, text)]
            )
        ],
    ).update(lambda m: m.graph.name.set(text), lambda m: m.opset_import[0].domain.set(text))


def test_a_models_text_stays_text_in_html():
    markup = '</pre></td>"><b>&amp;'
    page = Page(html(named(markup)))
    assert page.tags == Page(html(named("plain"))).tags
    assert page.text.count(markup) == Page(html(named("plain"))).text.count("plain")


@pytest.mark.parametrize("show", [summary, listing, html])
@pytest.mark.parametrize("text", ["\x1b[2J", "a\nb", "a\rb", "\x9b", "\u202e", "\udcff", "\0"])
def test_control_characters_are_escaped(show, text):
    lines = show(named(text)).split("\n")
    assert all(line.isprintable() for line in lines)
    assert len(lines) == len(show(named("plain")).split("\n"))


@pytest.mark.parametrize("show", [summary, listing, html])
def test_no_file_is_read(tmp_path, show):
    tensors = external_tensor("gone", "w", length=8192), external_tensor("gone", "s", [1], length=4)
    model = load(write(tmp_path / "m.onnx", model_of(*tensors)))
    assert "float32[2048]" in show(model)


@pytest.mark.parametrize("show", [summary, listing, html])
def test_a_broken_model_can_be_shown(show):
    tensors = [
        TensorProto(name="short", data_type=1, dims=[2], raw_data=b"x"),
        TensorProto(name="negative", data_type=1, dims=[-2]),
        TensorProto(name="future", data_type=99),
        TensorProto(name="vast", data_type=1, dims=[2**62] * 60),
    ]
    node = NodeProto(input=[t.name for t in tensors], attribute=[AttributeProto()])
    assert "broken" in show(
        model_of(node=[node]).update(
            lambda m: m.graph.name.set("broken"), lambda m: m.graph.initializer.set(tensors)
        )
    )
    assert "raph " in show(ModelProto())


def test_each_node_test_has_a_line_for_each_node():
    for case in onnx_node_cases():
        model = ModelProto.from_pb(case.model)
        lines = listing(model).splitlines()
        assert sum("->" in line for line in lines) == len(list(iter_nodes(model))), case.name
        assert case.model.graph.name in summary(model)
