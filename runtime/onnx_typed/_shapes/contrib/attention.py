"""Fused attention."""

from __future__ import annotations

from ..attention import Heads, extended
from ..call import Call, Rule
from ..common import shaped
from ..partial import best, divided, of_rank, plus, positive, times
from ..sizes import Size, maximum
from ..types import Type


def _projected_attention(call: Call, past_index: int) -> list[Type]:
    """Self-attention that projects its input. One cache holds both keys and values."""
    batch, length, _ = of_rank(call, 0, "input", 3)
    heads, widths = positive(call, "num_heads"), call.get_ints("qkv_hidden_sizes")
    together = of_rank(call, 1, "weights", 2)[1]
    hidden = widths[-1] if widths else divided(together, 3, "the last size of the weights")
    total = length
    if call.has(past_index):
        total = plus(of_rank(call, past_index, "past", 5)[3], length)
    if call.get_int("past_present_share_buffer"):
        # On a GPU the cache then keeps its size, but on the CPU it grows.
        total = None
    present = (2, batch, heads, total, divided(hidden, heads, "the hidden size"))
    return [shaped((batch, length, hidden)), shaped(present)]


def _unpacked(call: Call) -> tuple[Heads, Heads, Heads]:
    """The queries, keys and values of MultiHeadAttention, where rank 5 packs some together."""

    count = positive(call, "num_heads")

    def heads(index: int, name: str) -> Heads:
        shape = call.shape(index)
        if shape is not None and len(shape) == 5:
            return Heads(shape[0], shape[2], shape[1], shape[4])
        if shape is not None and len(shape) == 3:
            return Heads(shape[0], count, shape[1], shape[2] // count)
        return Heads(*of_rank(call, index, name, 4))

    query = heads(0, "query")
    if call.has(1):
        key = heads(1, "key")
        return query, key, heads(2, "value") if call.has(2) else key
    if len(call.shape(0) or ()) != 5:
        query = query._replace(width=None)
    return query, query, query


def _multi_head_attention(call: Call) -> list[Type]:
    query, key, value = _unpacked(call)
    heads = positive(call, "num_heads")
    keys, values = extended(call, 6, "past_key", key), extended(call, 7, "past_value", value)
    if call.has(8):
        # The past may then be a buffer, of which only a part is filled.
        keys, values = keys._replace(length=None), values._replace(length=None)
    scores = Type(call.input(0).element, (query.batch, heads, query.length, keys.length))
    given = call.shape(2) or ()
    result = (query.batch, query.length, given[2] if len(given) == 3 else times(heads, value.width))
    return [shaped(result), shaped(keys), shaped(values), scores]


def _grouped_queries(call: Call) -> Heads:
    """With no keys given, the first input holds the queries, the keys and the values."""
    batch, length, hidden = of_rank(call, 0, "query", 3)
    heads, shared = positive(call, "num_heads"), positive(call, "kv_num_heads")
    parts = heads if call.has(1) else heads + 2 * shared
    return Heads(batch, heads, length, divided(hidden, parts, "the last size of query"))


def _joined(heads: Heads) -> Type:
    return shaped((heads.batch, heads.length, times(heads.heads, heads.width)))


def _grouped_cache(call: Call, index: int, name: str, query: Heads, total: Size | None) -> Type:
    if not call.has(index):
        shape = (query.batch, call.get_int("kv_num_heads"), total, query.width)
        return Type(call.input(0).element, shape)
    past = Heads(*of_rank(call, index, name, 4))
    if call.get_int("sliding_window_cache"):
        length = past.length
    else:
        # A buffer that is shared with the past has room to spare, and keeps its size.
        length = None if total is None or past.length is None else maximum(past.length, total)
    # A quantized cache may hold two numbers in each element.
    is_packed = call.get_int("kv_cache_bit_width") == 4
    width = past.width if is_packed else best(query.width, past.width)
    shape = (best(query.batch, past.batch), call.get_int("kv_num_heads"), length, width)
    return Type(call.input(index).element, shape)


def _group_query_attention(call: Call) -> list[Type]:
    query, total = _grouped_queries(call), call.scalar(6)
    return [
        _joined(query),
        _grouped_cache(call, 3, "past_key", query, total),
        _grouped_cache(call, 4, "past_value", query, total),
        shaped((query.batch, query.heads, query.length, total)),
    ]


def _sparse_attention(call: Call) -> list[Type]:
    caches = [of_rank(call, 3, "past_key", 4), of_rank(call, 4, "past_value", 4)]
    return [_joined(_grouped_queries(call)), *map(shaped, caches)]


RULES: dict[str, Rule] = {
    "Attention": lambda call: _projected_attention(call, 4),
    "GroupQueryAttention": _group_query_attention,
    "MultiHeadAttention": _multi_head_attention,
    "QAttention": lambda call: _projected_attention(call, 8),
    "SparseAttention": _sparse_attention,
}
