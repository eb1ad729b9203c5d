"""Text and JSON as people save and mistype them."""

import json
import re

import pytest
from typed.google.protobuf.any import Any
from typed.kinds import edition2023
from typed.kinds.proto2 import Everything, Leaf
from typed.well_known import Event

from onnx_typed import (
    AttributeProto,
    DecodeError,
    EncodeError,
    GraphProto,
    ModelProto,
    NodeProto,
    TensorProto,
)

ALPHA = AttributeProto(name="alpha", f=0.1, type=AttributeProto.AttributeType.FLOAT)
MODEL = ModelProto(
    ir_version=10,
    doc_string="naïve\r\n\u2028模型 # b'quoted'",
    graph=GraphProto(
        node=[NodeProto(op_type="Relu"), NodeProto(op_type="Elu", attribute=[ALPHA])],
        initializer=[TensorProto(dims=[2**60], raw_data=bytes(range(256)))],
    ),
)
JSON, TEXT = MODEL.to_json(), MODEL.to_text()
SAVED = {
    "clean": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "tabs": lambda text: text.replace("  ", "\t"),
    "one line": lambda text: text.replace("\n", " "),
    "blank lines and trailing spaces": lambda text: "\n" + text.replace("\n", "  \n\n"),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_layout_does_not_matter(save):
    assert ModelProto.from_json(save(JSON)) == MODEL
    assert ModelProto.from_text(save(TEXT)) == MODEL


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_comment_ends_with_its_line(newline):
    assert ModelProto.from_text(f"# A model{newline}ir_version: 3{newline}").ir_version == 3


@pytest.mark.parametrize("schema_names", [False, True])
def test_key_order_and_spelling_do_not_matter(schema_names):
    text = MODEL.to_json(schema_names=schema_names)
    assert ("op_type" in text, "opType" in text) == (schema_names, not schema_names)
    backwards = json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    assert ModelProto.from_json(json.dumps(backwards, ensure_ascii=False)) == MODEL


def test_field_order_does_not_matter_in_text():
    first, rest = TEXT.split("\n", 1)
    assert ModelProto.from_text(rest + first) == MODEL


@pytest.mark.parametrize(
    ("right", "wrong", "where"),
    [
        ('"opType": "Elu"', '"opTyp": "Elu"', "at graph.node[1].opTyp:"),
        ('"opType": "Elu"', '"op_type": 3', "at graph.node[1].op_type:"),
        ('"FLOAT"', '"FLAOT"', "at graph.node[1].attribute[0].type:"),
        (f'"{2**60}"', '1, "two"', "at graph.initializer[0].dims[1]:"),
        ('"irVersion": "10"', '"irVersion": "ten"', "at irVersion:"),
        ('"irVersion": "10",', '"irVersion": "10"', "line 3 column 3"),
        ('"irVersion": "10",', '"irVersion": "10", "irVersion": "9",', "duplicate key irVersion"),
    ],
)
def test_a_mistake_in_json_is_located(right, wrong, where):
    with pytest.raises(DecodeError, match=re.escape(where)):
        ModelProto.from_json(JSON.replace(right, wrong))


@pytest.mark.parametrize("text", ["", "null", "[]", '""', "3", TEXT], ids=range(6))
def test_json_that_is_not_an_object_is_refused(text):
    with pytest.raises(DecodeError, match="must start with"):
        ModelProto.from_json(text)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('op_type: "Elu"', 'op_typ: "Elu"'),
        ('"Elu"', '"Elu'),
        ('"Elu"', '"\ud800"'),
        ("FLOAT", "FLAOT"),
        ("f: 0.1", "f: zero"),
    ],
    ids=range(5),
)
def test_a_mistake_in_text_is_located(right, wrong, newline):
    line = TEXT[: TEXT.index(right)].count("\n") + 1
    with pytest.raises(DecodeError, match=rf"text format: {line}:\d+ ") as caught:
        ModelProto.from_text(TEXT.replace(right, wrong).replace("\n", newline))
    assert "\ud800" not in str(caught.value)


def test_an_error_does_not_quote_a_whole_model():
    with pytest.raises(DecodeError, match="ten") as caught:
        ModelProto.from_text(f'doc_string: "{"x" * 100_000}" ir_version: ten')
    assert len(str(caught.value)) < 1200


@pytest.mark.parametrize("parse", [ModelProto.from_json, ModelProto.from_text])
def test_bytes_are_not_text(parse):
    with pytest.raises(TypeError, match="str"):
        parse(b"{}")


@pytest.mark.parametrize(
    ("message", "field"),
    [
        (NodeProto(name="a\udcff", op_type="é"), "name"),
        (Everything(repeated_string=["é", "'\udcff"]), "repeated_string"),
        (Everything(children=[Everything(explicit_message=Leaf(text="\udcff"))]), "text"),
        (Everything(map_string_string={"a": "\udcff", "é": "é"}), "map_string_string"),
        (Everything(map_string_string={"\udcff": "a", "b": "c"}), "map_string_string"),
        (Everything(map_string_message={"\udcff": Leaf(number=1)}), "map_string_message"),
        (Everything(map_string_message={"a": Leaf(text="\udcff")}), "text"),
        (edition2023.Everything(unverified="\udcff", map_int32_int32={1: 2}), "unverified"),
    ],
)
def test_a_string_that_is_not_utf8_survives_text_and_is_refused_by_json(message, field):
    assert type(message).from_text(message.to_text().encode().decode()) == message
    with pytest.raises(EncodeError, match=rf"(?i){field}.*utf-8"):
        message.to_json()


def test_text_cannot_put_bad_utf8_where_the_schema_forbids_it():
    with pytest.raises(DecodeError):
        edition2023.Everything.from_text(r'explicit_string: "\377"')


def test_an_any_with_a_corrupt_value_survives_text_and_is_refused_by_json():
    event = Event(payload=Any(type_url="type.googleapis.com/well_known.Event", value=b"\xff"))
    assert Event.from_text(event.to_text()) == event
    with pytest.raises(EncodeError, match="no JSON form"):
        event.to_json()
