"""Recurrent layers."""

from __future__ import annotations

from .call import Call, Rule
from .common import shaped
from .partial import matched, of_rank
from .sizes import Size
from .types import Shape, Type

_DIRECTIONS = {"forward": 1, "reverse": 1, "bidirectional": 2}


def recurrent_results(call: Call, hidden: Size | None) -> list[Type]:
    """The result at every step, and the last states. `hidden` is what the weights say."""
    data = of_rank(call, 0, "X", 3)
    directions = _DIRECTIONS.get(call.get_str("direction", "forward"))
    hidden = call.get_int("hidden_size") or hidden
    steps: Shape
    state: Shape
    if call.get_int("layout"):
        steps, state = (data[0], data[1], directions, hidden), (data[0], directions, hidden)
    else:
        steps, state = (data[0], directions, data[1], hidden), (directions, data[1], hidden)
    return [shaped(steps), shaped(state), shaped(state)]


def _recurrent(call: Call) -> list[Type]:
    data, weights = of_rank(call, 0, "X", 3), of_rank(call, 1, "W", 3)
    matched(data[2], weights[2], data, weights)
    return recurrent_results(call, of_rank(call, 2, "R", 3)[2])


RULES: dict[str, Rule] = dict.fromkeys(["GRU", "LSTM", "RNN"], _recurrent)
