"""Einsum."""

from __future__ import annotations

import re
from collections import Counter

from .call import Call, Rule, ShapeError, Sizes
from .common import broadcast_shapes, misfit, require_least_rank, require_rank, same_size, shaped
from .partial import agreed
from .sizes import Size, broadcast
from .types import UNKNOWN, Shape, Type, size_text

_TERM = re.compile(r"[A-Za-z]*(\.\.\.[A-Za-z]*)?")
_REST = "."
"""Stands for an ellipsis, so that each part of a term is one character."""


def _term(text: str) -> str:
    if not _TERM.fullmatch(text):
        raise ShapeError(f"{text!r} is not a term of letters with at most one ellipsis")
    return text.replace("...", _REST)


def _labelled(term: str, shape: Sizes) -> tuple[dict[str, Size], Sizes]:
    """The size of each letter, and the sizes that the ellipsis stands for."""
    head, rest, tail = term.partition(_REST)
    name = f"the input for {term.replace(_REST, '...')!r}"
    if rest:
        require_least_rank(shape, name, len(term) - 1)
    else:
        require_rank(shape, name, len(term))
    end = len(shape) - len(tail)
    letters: dict[str, Size] = {}
    for letter, size in zip(head + tail, shape[: len(head)] + shape[end:], strict=True):
        letters[letter] = same_size(letters.get(letter, size), size)
    return letters, shape[len(head) : end]


def _sizes_by_part(call: Call, terms: list[str]) -> dict[str, Shape | None]:
    """The sizes that each letter, and the ellipsis, stand for. Sizes of 1 broadcast."""
    shapes = [call.shape(index) for index in range(len(terms))]
    sizes: dict[str, Size] = {}
    rest: Sizes | None = ()
    open_parts = ""
    for term, shape in zip(terms, shapes, strict=True):
        if shape is None:
            open_parts += term
            continue
        letters, others = _labelled(term, shape)
        rest = broadcast_shapes(rest, others, named=shapes)
        for letter, size in letters.items():
            if (joined := broadcast(sizes.get(letter, 1), size)) is None:
                both = f"{size_text(sizes[letter])} and {size_text(size)}"
                raise misfit(shapes, f"{letter} is both {both}")
            sizes[letter] = joined
    found: dict[str, Shape | None] = {letter: (size,) for letter, size in sizes.items()}
    for part in set(open_parts):
        # An input of unknown shape may stretch a size of 1.
        size = sizes.get(part, 1)
        found[part] = (size if isinstance(size, int) and size != 1 else None,)
    return found | {_REST: None if _REST in open_parts else rest}


def _spelled_out(output: str, sizes: dict[str, Shape | None]) -> Shape | None:
    shape: Shape = ()
    for part in output:
        if part not in sizes:
            raise ShapeError(f"the output has {part}, which no input has")
        if (some := sizes[part]) is None:
            return None
        shape += some
    return shape


def _einsum(call: Call) -> Type:
    left, arrow, right = call.get_str("equation").replace(" ", "").partition("->")
    terms = list(map(_term, left.split(",")))
    if len(terms) != len(call.inputs):
        raise ShapeError(f"the equation has {len(terms)} terms, for {len(call.inputs)} inputs")
    sizes = _sizes_by_part(call, terms)
    if arrow:
        output = _term(right)
        if len(set(output)) != len(output):
            raise ShapeError(f"the output {right!r} has a letter twice")
        return shaped(_spelled_out(output, sizes))
    counts = Counter("".join(terms).replace(_REST, ""))
    free = sorted([letter for letter, count in counts.items() if count == 1])
    # The specification puts capitals first, and onnxruntime last.
    by_spec = _spelled_out(_REST + "".join(free), sizes)
    by_runtime = _spelled_out(_REST + "".join(sorted(free, key=str.swapcase)), sizes)
    if by_spec is None or by_runtime is None:
        return UNKNOWN
    return shaped(map(agreed, by_spec, by_runtime))


RULES: dict[str, Rule] = {"Einsum": _einsum}
