"""`metadata_props` as a mapping."""

import onnx
import pytest

import onnx_typed
from onnx_typed import ModelProto, StringStringEntryProto, metadata, with_metadata

HOLDERS = [
    cls
    for cls in (getattr(onnx_typed, name) for name in dir(onnx_typed))
    if isinstance(cls, type) and hasattr(cls, "METADATA_PROPS_FIELD_NUMBER")
]


@pytest.mark.parametrize("cls", HOLDERS)
def test_keys_are_set_changed_and_removed(cls):
    first = with_metadata(cls(), {"a": "1", "b": "2", "c": "3"})
    second = with_metadata(first, {"new": "", "a": "one", "b": None, "absent": None})
    assert type(second) is cls
    assert metadata(first) == {"a": "1", "b": "2", "c": "3"}
    assert list(metadata(second).items()) == [("a", "one"), ("c", "3"), ("new", "")]


def test_a_repeated_key_reads_as_its_last_and_is_set_once():
    entries = [StringStringEntryProto(key="a", value=value) for value in "12"]
    model = ModelProto(metadata_props=entries)
    assert metadata(model) == {"a": "2"}
    assert with_metadata(model, {"a": "1"}).metadata_props == (entries[0],)


def test_the_mapping_refuses_a_change_that_would_be_lost():
    with pytest.raises(TypeError):
        metadata(ModelProto())["a"] = "1"


@pytest.mark.parametrize(
    ("message", "changes", "cause"),
    [
        (ModelProto(), {"epochs": 3}, "a str or None for 'epochs', not int"),
        (ModelProto(), {1: None}, "a str as each key, not int"),
        (ModelProto(), [("a", "1")], "a mapping"),
        (onnx.ModelProto(), {}, "from_pb"),
    ],
)
def test_mistakes_are_named(message, changes, cause):
    with pytest.raises(TypeError, match=cause):
        with_metadata(message, changes)
