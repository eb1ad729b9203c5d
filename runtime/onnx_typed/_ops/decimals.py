"""Narrow floats as a person would write them: 1e-05, and not 9.999999747378752e-06."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray


def shortest(array: NDArray[Any]) -> NDArray[Any]:
    """As float64, the shortest decimals that round to these floats in their own type."""
    import numpy as np

    with np.errstate(all="ignore"):
        result = array.astype(np.float64)
        texts: list[Any]
        if array.dtype in (np.float16, np.float32, np.float64):
            texts = [array.astype(str)]
        else:
            # NumPy cannot print the others so. Four digits tell all bfloat16s apart.
            texts = [np.char.mod(f"%.{digits}g", result) for digits in (4, 3, 2, 1)]
        for text in texts:
            decimal = text.astype(np.float64)
            result = np.where(decimal.astype(array.dtype) == array, decimal, result)
    return result


def shortest_floats(numbers: Sequence[float]) -> tuple[float, ...]:
    """The same, for numbers that are stored as float32."""
    import numpy as np

    return tuple(shortest(np.array(numbers, np.float32)).tolist())


def shortest_float(number: float) -> float:
    # 0.0 and -0.0 are equal as keys.
    return _shortest_float(number) if number else number


# Patterns read the same few at every node, such as an epsilon.
@lru_cache(maxsize=1024)
def _shortest_float(number: float) -> float:
    return shortest_floats([number])[0]
