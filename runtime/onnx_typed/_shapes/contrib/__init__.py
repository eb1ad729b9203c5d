"""Rules for the operators that onnxruntime's tools write for the CPU, beside ONNX's own."""

from __future__ import annotations

from ..call import Rule
from . import attention, images, products, states, tensors

_MAIN: dict[str, Rule] = {"SimplifiedLayerNormalization": tensors.simplified_layer_normalization}
BY_DOMAIN: dict[str, dict[str, Rule]] = {
    "": _MAIN,
    "ai.onnx": _MAIN,
    "com.microsoft": {
        **attention.RULES,
        **images.RULES,
        **products.RULES,
        **states.RULES,
        **tensors.RULES,
    },
    "com.microsoft.nchwc": images.BLOCKED_RULES,
}
