"""Layers that carry a state of fixed size from one token to the next."""

from __future__ import annotations

from .. import attention, convolutions
from ..call import Call, Rule
from ..common import like_first, require_rank, shaped
from ..partial import best, of_rank, unknown_sizes
from ..recurrent import recurrent_results
from ..types import UNKNOWN, Type


def _causal_conv(call: Call) -> list[Type]:
    if call.get_int("input_channels"):
        return []
    is_last, data = call.get_int("channels_last"), call.shape(0)
    is_unusual = call.get_int("state_window") or call.get_int("state_length")
    if is_unusual or call.get_int("ndim") != 1 or call.get_int("state_channels_last") != -1:
        return [like_first(call), shaped(call.shape(3))]
    if not is_last:
        return convolutions.causal_conv(call)
    history = convolutions.history_length(call)
    return [like_first(call), shaped((data[0], history, *data[2:]) if data else call.shape(3))]


def _linear_attention(call: Call) -> list[Type]:
    element = call.input(3 if call.has(3) else 0).element
    if call.get_int("state_window"):
        return [UNKNOWN, Type(element, call.shape(3))]
    result, state, _ = attention.linear_attention(call)
    return [result, Type(element, state.shape)]


def _gated_delta_net(call: Call) -> list[Type]:
    """The tokens are on one axis or two. With no value given, the first input packs all three."""
    batch, heads, width, key_width = of_rank(call, 6, "initial_state", 4)
    query, value = call.shape(0), call.shape(2)
    require_rank(value, "value", 3, 4)
    if value:
        heads, width = best(value[-2], heads), best(value[-1], width)
        key_width = best(query[-1] if query else None, key_width)
    tokens = query and query[: -2 if call.has(2) else -1]
    result = (*tokens, heads, width) if tokens else value and unknown_sizes(len(value))
    return [shaped(result), shaped((batch, heads, width, key_width)), shaped((batch, None))]


RULES: dict[str, Rule] = {
    "CausalConvWithState": _causal_conv,
    "DynamicQuantizeLSTM": lambda call: recurrent_results(call, of_rank(call, 2, "R", 3)[1]),
    "GatedDeltaNet": _gated_delta_net,
    "LinearAttention": _linear_attention,
    "LinearAttentionGate": lambda call: [like_first(call)] * 2,
    "VarlenCausalConvWithState": lambda call: [like_first(call), shaped(call.shape(4))],
}
