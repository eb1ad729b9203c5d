"""The names by which Python knows an operator's inputs and attributes."""

from keyword import iskeyword

_MEMBERS = frozenset(
    ["attributes", "copy", "dims", "domain", "elem_type", "infer", "inputs", "name", "node"]
) | {"op_type", "outputs"}


def spelled(name: str) -> str:
    """An input's or an attribute's name as a parameter, which `Op` or Python may have taken."""
    return f"{name}_" if name in _MEMBERS or iskeyword(name) else name


def unspelled(parameter: str) -> str:
    name = parameter.removesuffix("_")
    return name if spelled(name) == parameter else parameter
