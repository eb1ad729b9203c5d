"""Finds an operator's shape rule. The rules are in a module for each family of operators."""

from __future__ import annotations

from . import axes, elementwise, indexing, pieces, products, reductions, reshape, sources
from .call import Rule

_MAIN: dict[str, Rule] = {
    **axes.RULES,
    **elementwise.RULES,
    **indexing.RULES,
    **pieces.RULES,
    **products.RULES,
    **reductions.RULES,
    **reshape.RULES,
    **sources.RULES,
}
_BY_DOMAIN: dict[str, dict[str, Rule]] = {
    "": _MAIN,
    "ai.onnx": _MAIN,
}


def rule_for(domain: str, op_type: str) -> Rule | None:
    rules = _BY_DOMAIN.get(domain)
    return None if rules is None else rules.get(op_type)
