"""Attention, and the operators that transformers use beside it."""

from __future__ import annotations

from typing import NamedTuple

from .call import Call, Rule
from .common import like_first, require_rank, shaped
from .partial import best, divided, matched, of_rank, plus, positive, times
from .sizes import Size
from .types import Shape, Type


class Heads(NamedTuple):
    """The shape of queries, keys or values, once they are split into heads."""

    batch: Size | None = None
    heads: Size | None = None
    length: Size | None = None
    width: Size | None = None


def _split_heads(call: Call, index: int, name: str, attribute: str) -> Heads:
    """An input of rank 4, or one of rank 3 whose number of heads is in an attribute."""
    shape = call.shape(index)
    require_rank(shape, name, 3, 4)
    if shape is None:
        return Heads()
    if len(shape) == 4:
        return Heads(*shape)
    heads = positive(call, attribute)
    return Heads(shape[0], heads, shape[1], divided(shape[2], heads, f"the last size of {name}"))


def extended(call: Call, index: int, name: str, new: Heads) -> Heads:
    """The cache that is an input, if it is given, with new keys or values after it."""
    if not call.has(index):
        return new
    past = Heads(*of_rank(call, index, name, 4))
    heads, width = best(new.heads, past.heads), best(new.width, past.width)
    return Heads(best(new.batch, past.batch), heads, plus(past.length, new.length), width)


def _attention(call: Call) -> list[Type]:
    query = _split_heads(call, 0, "Q", "q_num_heads")
    key = _split_heads(call, 1, "K", "kv_num_heads")
    value = _split_heads(call, 2, "V", "kv_num_heads")
    keys, values = extended(call, 4, "past_key", key), extended(call, 5, "past_value", value)
    batch, heads, length, _ = query
    result: Shape | None = None
    if shape := call.shape(0):
        joined = (batch, length, times(heads, value.width))
        result = joined if len(shape) == 3 else (batch, heads, length, value.width)
    return list(map(shaped, [result, keys, values, (batch, heads, length, keys.length)]))


def _flex_attention(call: Call) -> Type:
    query, key, value = (of_rank(call, index, name, 4) for index, name in enumerate("QKV"))
    matched(query[3], key[3], query, key)
    matched(key[2], value[2], key, value)
    return shaped((*query[:3], value[3]))


def linear_attention(call: Call) -> list[Type]:
    """The result, the last state, and the state after each token."""
    batch, length, queries = of_rank(call, 0, "query", 3)
    query_heads = positive(call, "q_num_heads")
    value_heads = positive(call, "v_num_heads" if call.get_int("v_num_heads") else "kv_num_heads")
    key_width = divided(queries, query_heads, "the last size of query")
    value_width = divided(of_rank(call, 2, "value", 3)[2], value_heads, "the last size of value")
    past = of_rank(call, 3, "past_state", 4)
    state = (value_heads, best(key_width, past[2]), best(value_width, past[3]))
    result = (batch, length, times(max(query_heads, value_heads), state[2]))
    return list(map(shaped, [result, (batch, *state), (batch, length, *state)]))


def _rotary_embedding(call: Call) -> Type:
    require_rank(call.shape(0), "X", 3, 4)
    return like_first(call)


RULES: dict[str, Rule] = {
    "Attention": _attention,
    "LinearAttention": linear_attention,
    "RotaryEmbedding": _rotary_embedding,
}
PREVIEW_RULES: dict[str, Rule] = {"FlexAttention": _flex_attention}
