"""What the jobs are about, which is the same for every library."""

import numpy as np

HIDDEN_STATE = "last_hidden_state"
EMBEDDING = "embedding"
OLD_INPUT, NEW_INPUT = "input_ids", "tokens"
ENCODED = "/encoder/bert_encoder/Add_output_0"
OPSET = 21


def to_int8(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The values, and their one scale."""
    scale = np.asarray(np.abs(weights).max() / 127, np.float32)
    return np.rint(weights / scale).astype(np.int8), scale


def are_gelu_constants(*values: np.ndarray) -> bool:
    """The divisor, the term and the factor of `x * (erf(x / sqrt(2)) + 1) * 0.5`."""
    return bool(np.allclose(values, [2**0.5, 1, 0.5]))
