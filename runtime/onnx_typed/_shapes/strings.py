"""Operators on strings."""

from __future__ import annotations

from .call import Call, Rule
from .common import require_rank, shaped
from .types import UNKNOWN, Type


def _normalizer(call: Call) -> Type:
    if (data := call.shape(0)) is None:
        return UNKNOWN
    require_rank(data, "X", 1, 2)
    length = None if call.get_strs("stopwords") or data[-1] == 0 else data[-1]
    return shaped((1, length) if len(data) == 2 else (length,))


def _split(call: Call) -> list[Type]:
    data = call.shape(0)
    return [] if data is None else [shaped((*data, None)), shaped(data)]


def _tf_idf(call: Call) -> Type:
    if (data := call.shape(0)) is None:
        return UNKNOWN
    require_rank(data, "X", 0, 2)
    return shaped((*data[:-1], max(call.get_ints("ngram_indexes") or [-1]) + 1))


RULES: dict[str, Rule] = {
    "StringNormalizer": _normalizer,
    "StringSplit": _split,
    "TfIdfVectorizer": _tf_idf,
}
