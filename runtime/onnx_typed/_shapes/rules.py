"""Finds an operator's shape rule. The rules are in a module for each family of operators."""

from __future__ import annotations

from . import (
    attention,
    axes,
    classical,
    convolutions,
    einsum,
    elementwise,
    images,
    indexing,
    matrices,
    normalizations,
    pieces,
    pools,
    products,
    quantization,
    recurrent,
    reductions,
    reshape,
    resizing,
    sampling,
    selection,
    sequences,
    signals,
    sources,
    strings,
    training,
)
from .call import Rule

_MAIN: dict[str, Rule] = {
    **attention.RULES,
    **axes.RULES,
    **convolutions.RULES,
    **einsum.RULES,
    **elementwise.RULES,
    **images.RULES,
    **indexing.RULES,
    **matrices.RULES,
    **normalizations.RULES,
    **pieces.RULES,
    **pools.RULES,
    **products.RULES,
    **quantization.RULES,
    **recurrent.RULES,
    **reductions.RULES,
    **reshape.RULES,
    **resizing.RULES,
    **sampling.RULES,
    **selection.RULES,
    **sequences.RULES,
    **signals.RULES,
    **sources.RULES,
    **strings.RULES,
    **training.RULES,
}
_BY_DOMAIN: dict[str, dict[str, Rule]] = {
    "": _MAIN,
    "ai.onnx": _MAIN,
    "ai.onnx.ml": classical.RULES,
    "ai.onnx.preview": attention.PREVIEW_RULES,
    "ai.onnx.preview.training": training.TRAINING_RULES,
}
_CONTRIB_DOMAINS = frozenset(["", "ai.onnx", "com.microsoft", "com.microsoft.nchwc"])
"""Those in which onnxruntime has operators. Most models need none of their rules."""


def rule_for(domain: str, op_type: str) -> Rule | None:
    rule = _BY_DOMAIN.get(domain, {}).get(op_type)
    if rule is None and domain in _CONTRIB_DOMAINS:
        from .contrib import BY_DOMAIN

        return BY_DOMAIN[domain].get(op_type)
    return rule
