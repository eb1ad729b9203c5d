"""Imports, documentation, options, well-known types and extensions."""

import ast
import json

import pytest
import well_known_pb2
from google.protobuf import json_format, text_format
from kinds import edition2023_pb2, proto2_pb2
from typed import hard_names, well_known
from typed.imports import across_packages, dashed_name, no_package, public
from typed.imports.bank import item as bank
from typed.imports.shop import item as shop
from typed.kinds import edition2023, proto2

from toolchain import documentation, generate, importable, new_package, write_files

EVENT = {
    "payload": {"@type": "type.googleapis.com/well_known.Event", "duration": "2s"},
    "time": "2024-02-29T12:00:00.250Z",
    "duration": "-1.500s",
    "struct": {"a": [1.5, None, {"b": True}]},
    "value": None,
    "listValue": ["x", 2.5],
    "mask": "time,listValue",
    "empty": {},
    "wrappedInt64": "9007199254740993",
    "wrappedBool": False,
    "wrappedBytes": "/wA=",
    "details": [{"@type": "type.googleapis.com/google.protobuf.Duration", "value": "3s"}],
    "labels": {"k": "v"},
    "expiresAfter": "60s",
}


def test_types_come_from_the_files_that_declare_them():
    order = across_packages.Order()
    assert type(order.shop_item) is shop.Item is public.Item
    assert type(order.bank_item) is bank.Item is not shop.Item
    assert type(order.orphan) is no_package.Orphan
    assert type(order.dashed) is dashed_name.Dashed
    assert order.shop_status is public.Status.STATUS_IN_STOCK


def test_deprecated_fields_say_so():
    assert documentation(proto2)["Everything.outdated"].startswith("Deprecated.")
    assert "deprecated" in proto2.Everything.with_outdated.__doc__


def test_services_are_skipped():
    assert not hasattr(well_known, "Events")


def test_comments_and_defaults_stay_text():
    docs = documentation(hard_names)
    assert "\"\"\"triple\"\"\" and '''triple'''" in docs["Quoting"]
    assert r"\n \x \u12 \N{nothing} C:\Users\new" in docs["Quoting"]
    assert docs["Quoting.quotes"].startswith('"Starts and ends with a quote"\n')
    assert docs["Quoting.backslashes"].startswith("Ends with a backslash \\\n")
    assert "{{ x }} {% if x %} {# x #}" in docs["Quoting.template"]
    message = hard_names.Quoting()
    assert message.triple_quotes == "\"\"\" and '''"
    assert message.backslashes == "C:\\new\\x\\"
    assert message.non_ascii == "café 日本語 🙂"
    assert message.control == "a\nb\tc\r\0"
    assert message.data == b'"""\xff{{ x }}\\'


@pytest.mark.parametrize(
    ("name", "module"), [("it's {{ x }}", "it_s____x___"), ('a"""', "a___"), ("né.v1", "n__v1")]
)
def test_odd_file_names_and_comments_give_valid_modules_and_stubs(tmp_path, name, module):
    text = b'// """ \\N \xff\x0c\nsyntax = "proto3";\n// """ \\N \xff\x01\nmessage M {}\n'
    out = new_package(tmp_path)
    assert generate(write_files(tmp_path / "proto", {f"{name}.proto": text}), out) == 0
    ast.parse((out / f"{module}_pb2.pyi").read_bytes())
    with importable(out) as load:
        assert f"{name}.proto" in load(module).__doc__
        assert load(module).M.__doc__.startswith('""" \\N \ufffd\x01')
        assert type(load(module).M().to_pb()) is load(f"{module}_pb2").M


def test_options_of_mypy_protobuf_do_not_change_the_stubs(tmp_path):
    text = """
        syntax = "proto3";
        import "google/protobuf/descriptor.proto";
        message Options { string casttype = 1; }
        extend google.protobuf.FieldOptions { Options options = 1154; string casttype = 1151; }
        message M {
          int32 a = 1 [(options).casttype = "app/ids.UserId"];
          int32 b = 2 [(casttype) = "not a type"];
        }
    """
    assert generate(write_files(tmp_path / "proto", {"m.proto": text}), tmp_path / "out") == 0
    stub = (tmp_path / "out" / "m_pb2.pyi").read_text()
    assert "a: _builtins.int\n" in stub and "b: _builtins.int\n" in stub


def test_well_known_types_have_their_json_forms():
    event = well_known.Event.from_json(json.dumps(EVENT))
    assert (event.duration.seconds, event.duration.nanos) == (-1, -500_000_000)
    assert json.loads(event.to_json()) == EVENT
    assert event.to_pb(well_known_pb2.Event) == json_format.ParseDict(EVENT, well_known_pb2.Event())


@pytest.mark.parametrize("name", ["payload", "time", "duration", "struct", "value", "mask"])
def test_a_well_known_type_alone_has_its_json_form(name):
    message = well_known.Event.from_json(json.dumps(EVENT)).get_field(name)
    assert json.loads(message.to_json()) == EVENT[name]
    assert message.from_json(message.to_json()) == message


def test_text_format_expands_any():
    stock = json_format.ParseDict(EVENT, well_known_pb2.Event())
    event = well_known.Event.from_pb(stock)
    assert "[type.googleapis.com/well_known.Event]" in event.to_text()
    assert event.to_text() == text_format.MessageToString(stock)
    assert well_known.Event.from_text(event.to_text()) == event


@pytest.mark.parametrize(("ours", "stock"), [(proto2, proto2_pb2), (edition2023, edition2023_pb2)])
def test_extensions_survive_an_edit_json_and_text(ours, stock):
    pb = stock.Everything()
    pb.Extensions[stock.extension_int32] = 7
    pb.Extensions[stock.extension_packed].extend([-1, 2])
    pb.Extensions[stock.extension_message].SetInParent()
    message = ours.Everything.from_pb(pb).with_outdated(1)
    pb.outdated = 1
    assert json.loads(message.to_json()) == json_format.MessageToDict(pb)
    assert message.from_json(message.to_json()).to_pb(stock.Everything) == pb
    assert message.from_text(message.to_text()).to_pb(stock.Everything) == pb


@pytest.mark.parametrize(("ours", "stock"), [(proto2, proto2_pb2), (edition2023, edition2023_pb2)])
def test_declared_defaults_are_those_of_protoc(ours, stock):
    def defaults(descriptor):
        return {f.name: repr(f.default_value) for f in descriptor.fields if f.has_default_value}

    assert defaults(ours.Everything.descriptor()) == defaults(stock.Everything.DESCRIPTOR) != {}


def test_clashing_names_get_trailing_underscores():
    assert hard_names.Keywords(from__="a", from_="b", self_="c", None_=1).to_dict() == {
        "from": "a",
        "from_": "b",
        "self": "c",
        "None": 1,
    }
    assert hard_names.Methods(copy_="a").copy(build_="b").to_dict() == {"copy": "a", "build": "b"}
    beside = hard_names.BesideString(has_x_=True, x_bytes_=b"z")
    assert (beside.has_x(), beside.has_x_, beside.x_bytes) == (False, True, b"")
    casing = hard_names.Casing(mixedCase=1, _dunder__=2, _mangled=3)
    assert casing.to_dict() == {"mixedCase": 1, "__dunder__": 2, "__mangled": 3}
    assert hard_names.EnumValues().awkward is hard_names.Awkward.mro_
    assert type(hard_names.NestedNames().inner_builder) is hard_names.NestedNames.Builder_
    assert type(hard_names.NestedNames().top_builder) is hard_names.Builder
    assert type(hard_names.TopLevelNames().top_none) is hard_names.None_
