"""What edition 2024 adds: visibility, option imports and a naming style."""

import sys

import pytest

from support import SCHEMAS
from toolchain import (
    generate,
    importable,
    mypy,
    new_package,
    protoc,
    read_files,
    run,
    write_files,
)

UNITS = """
edition = "2024";
package units;
import "google/protobuf/descriptor.proto";
extend google.protobuf.FieldOptions { string unit = 50001; }
"""
ITEM = """
edition = "2024";
package shop;
option features.default_symbol_visibility = LOCAL_ALL;
option features.enforce_naming_style = STYLE_LEGACY;
export message Item {
  export enum State { option features.enum_type = CLOSED; OPEN = 1; shut = 2; }
  string mixedCase = 1;
}
message Hidden {}
"""
ORDER = """
edition = "2024";
package shop;
import "item.proto";
import option "units.proto";
message Order {
  int32 weight = 1 [(units.unit) = "kg"];
  Item.State state = 2;
  Note note = 3 [features.message_encoding = DELIMITED];
  string name = 4 [features.field_presence = IMPLICIT];
  repeated int32 packed = 5;
  repeated int32 expanded = 6 [features.repeated_field_encoding = EXPANDED];
  Item item = 7;
}
local message Note { string text = 1; }
"""
SHOP = {"units.proto": UNITS, "item.proto": ITEM, "order.proto": ORDER}


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edition")
    out = new_package(folder)
    assert generate(write_files(folder / "proto", SHOP), out, "order.proto") == 0
    return out


def test_the_plugin_gives_the_same_tree_as_the_command(package, tmp_path):
    protoc(package.parent / "proto", tmp_path / "plugin", "order.proto")
    assert read_files(tmp_path / "plugin") == read_files(package)


def test_features_decide_the_bytes(package):
    with importable(package) as load:
        order, item = load("order"), load("item")
    message = order.Order(
        weight=0,
        state=item.Item.State.shut,
        note=order.Note(text="a"),
        name="",
        packed=[1, 2],
        expanded=[1, 2],
        item=item.Item(mixedCase="b"),
    )
    data = bytes.fromhex("0800 1002 1b0a01611c 2a020102 30013002 3a030a0162")
    assert message.to_bytes() == data
    assert order.Order.parse_from(data) == message == order.Order.from_json(message.to_json())
    assert not order.Order.parse_from(b"\x10\x07").has_state()  # 7 is not in the closed enum.


def test_an_option_import_is_not_needed_to_run(package):
    code = f"import sys, {package.name}.order; assert '{package.name}.units' not in sys.modules"
    run(sys.executable, "-c", code, cwd=package.parent)


def test_the_code_is_strictly_typed(package):
    assert mypy(package.parent, package.name) == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('import "item.proto"; message M { shop.Hidden hidden = 1; }', "is not visible"),
        ("message lower_case {}", "should be TitleCase"),
    ],
)
def test_what_the_edition_forbids_is_refused(tmp_path, body, cause, capfd):
    proto = write_files(tmp_path, {"item.proto": ITEM, "m.proto": f'edition = "2024"; {body}'})
    assert generate(proto, tmp_path / "out", "m.proto") == 1
    assert cause in capfd.readouterr().err


def test_every_kind_of_field_gets_the_classes_of_edition_2023(tmp_path):
    older = (SCHEMAS / "kinds" / "edition2023.proto").read_text()
    newer = older.replace('"2023";', '"2024"; option features.enforce_naming_style = STYLE_LEGACY;')
    classes = []
    for name, text in ("older", older), ("newer", newer):
        assert generate(write_files(tmp_path / name, {"m.proto": text}), tmp_path / name) == 0
        classes.append((tmp_path / name / "m.py").read_text().partition("\nDESCRIPTOR =")[0])
    assert newer != older
    assert classes[0] == classes[1]
