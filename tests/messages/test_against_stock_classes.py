"""Random values, made in each of our three ways, agree with protoc's stock classes."""

import json

import pytest
from google.protobuf import json_format, text_format

from random_messages import (
    SYNTAXES,
    Chance,
    assert_reads_like,
    by_builder,
    by_constructor,
    by_lens,
    stock_bytes,
)

pytestmark = [
    pytest.mark.parametrize("syntax", SYNTAXES),
    pytest.mark.parametrize("maker", [by_constructor, by_builder, by_lens]),
]


def test_bytes_and_getters_agree(syntax, maker, seeds):
    for seed in seeds(20):
        chance = Chance(seed, syntax, makers=[maker])
        ours, stock = chance.message(chance.root)
        assert ours.to_bytes() == stock_bytes(stock)
        assert ours.serialized_size == stock.ByteSize()
        assert_reads_like(ours, stock)


def test_json_and_text_agree(syntax, maker, seeds):
    for seed in seeds(10):
        chance = Chance(seed, syntax, makers=[maker])
        ours, stock = chance.message(chance.root)
        as_json, as_text = json_format.MessageToJson(stock), text_format.MessageToString(stock)
        assert json.loads(ours.to_json()) == json.loads(as_json)
        assert ours.to_text() == as_text
        assert ours.from_json(as_json).to_bytes() == stock_bytes(stock)
        assert ours.from_text(as_text).to_bytes() == stock_bytes(stock)


def test_merge_and_equality_agree(syntax, maker, seeds):
    for seed in seeds(20):
        chance = Chance(seed, syntax, makers=[maker])
        first, second = chance.message(chance.root), chance.message(chance.root)
        assert (first.ours == second.ours) == (first.stock == second.stock)
        first.stock.MergeFrom(second.stock)
        merged = first.ours + second.ours
        assert merged.to_bytes() == stock_bytes(first.stock)
        assert merged == merged.from_pb(first.stock)
        assert (merged == second.ours) == (first.stock == second.stock)
