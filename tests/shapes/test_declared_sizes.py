"""Reading the `dim_param` of a declared size."""

import random

import pytest

import declared_sizes
from onnx_typed._shapes.expressions import LONGEST_TEXT, declared_symbols, parse
from onnx_typed._shapes.sizes import minimum, shown, substitute, symbol
from support import calls_made, peak_memory

SYMBOLS = frozenset(["h", "seq", "p2o.DynamicDimension.0", "batch-size"])


@pytest.mark.parametrize(
    ("declared", "read"),
    [
        ("floor(h/2 - 1/2) + 1", "(h + 1)//2"),
        ("floor(floor(h/2 - 1/2)/2) + 1", "(h + 3)//4"),
        ("(((h - 1)//2)) + 1", "(h + 1)//2"),
        ("ceiling(h/32)", "(h + 31)//32"),
        ("CeilToInt(IntTrueDiv(h, 32))", "(h + 31)//32"),
        ("Min(512, seq)", "min(512, seq)"),
        ("Max(1, seq, 4)", "max(4, seq)"),
        ("Mod(h, 8)", "h - 8*(h//8)"),
        ("seq + h", "h + seq"),
        ("h**2", "h*h"),
        ("-(-h//2)", "(h + 1)//2"),
        ("p2o.DynamicDimension.0*2", "2*p2o.DynamicDimension.0"),
    ],
)
def test_an_expression_is_understood(declared, read):
    assert shown(parse(declared, SYMBOLS)) == read


def test_an_expression_can_be_worked_out():
    assert substitute(parse("floor(h/2 - 1/2) + 1", SYMBOLS), {"h": 320}) == 160


@pytest.mark.parametrize("text", ["", "?", "None", "-1"])
def test_some_texts_stand_for_no_size(text):
    assert parse(text, SYMBOLS) is None
    assert not declared_symbols(text)


@pytest.mark.parametrize(
    "text",
    [
        "batch-size",
        "u0 + 1",
        "h +",
        "h//0",
        "0.5*h",
        "3",
        "h**99",
        "__import__('os').getpid()",
        pytest.param("(" * 200 + "h" + ")" * 200, id="deep"),
        pytest.param("h" + " + h" * 300, id="many terms"),
        pytest.param("h + 1" + " " * LONGEST_TEXT, id="long"),
    ],
)
def test_any_other_text_is_one_symbol(text):
    assert parse(text, SYMBOLS) is symbol(text)


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("sequence + past_sequence", {"sequence", "past_sequence"}),
        ("2*s0", {"s0"}),
        ("batch-size", {"batch-size"}),
        ("n/a", {"n/a"}),
        ("batch size", {"batch size"}),
    ],
)
def test_the_symbols_that_an_input_declares(text, symbols):
    assert declared_symbols(text) == symbols


@pytest.mark.parametrize(
    "name",
    ["batch-size", "a b", 'say "\\"', "3", "min", "größe", "\n", "x" * 999, "\udc80"],
    ids=len,
)
def test_any_name_reads_back_within_an_expression(name):
    assert shown(symbol(name)) == name
    for size in (2 * symbol(name) + 1, minimum(symbol(name) // 2, 5)):
        assert parse(shown(size), {name}) is size


def test_no_text_takes_much_work_or_memory():
    texts = [declared_sizes.generate(random.Random(seed))[:20_000] for seed in range(400)]
    texts.append(f"Max({', '.join(f'x{index}' for index in range(250))})")
    texts.append("*".join(["(a + b + c + d + e + f + g + h)**8"] * 20))
    assert max(calls_made(lambda text=text: declared_sizes.check(text)) for text in texts) < 10**6
    assert sum(map(declared_sizes.check, texts)) > 50
    spaced = [text + " " for text in texts[-100:]]
    assert peak_memory(lambda: list(map(declared_sizes.check, spaced))) < 5_000_000
