"""Random texts for a `dim_param`, and what must hold of reading any text."""

from onnx_typed._shapes.expressions import declared_symbols, parse
from onnx_typed._shapes.sizes import shown

OPERANDS = [*"abcdefgh", "p2o.Size.0", '"a-b"', "0", "1", "2", "7", "4294967296", "9" * 19]
OPERATORS = [" + ", " - ", "*", "*", "/", "//", "//", " % ", "**"]
FUNCTIONS = {"floor": 1, "ceiling": 1, "TruncToInt": 1, "Min": 2, "max": 2, "Max": 5, "Mod": 2}
STRAY = ["(", ")", ",", '"', "\\", "-", ".", "\0", "\n", "é", "٣", "\udc80", "__import__", "1e9"]


def expression(rng, depth):
    if depth == 0 or rng.random() < 0.1:
        return rng.choice(OPERANDS)
    if rng.random() < 0.4:
        name = rng.choice(list(FUNCTIONS))
        return f"{name}({', '.join(expression(rng, depth - 1) for _ in range(FUNCTIONS[name]))})"
    return f"({expression(rng, depth - 1)}{rng.choice(OPERATORS)}{expression(rng, depth - 1)})"


def generate(rng):
    text = expression(rng, rng.randint(1, 4))
    if rng.random() < 0.3:
        place = rng.randrange(len(text))
        text = text[:place] + rng.choice(STRAY) * rng.choice([1, 1, 3000]) + text[place:]
    if rng.random() < 0.1:
        text = rng.choice(OPERATORS).join([text] * rng.choice([3, 50, 1000]))
    return text


def check(text):
    """Whether the text was understood. What we write for it must read back as the same size."""
    symbols = declared_symbols(text)
    size = parse(text, symbols)
    if size is not None:
        assert parse(shown(size), symbols) is size, text
    return text not in symbols
