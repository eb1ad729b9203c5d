"""What a trace of a `@function` depends on, and so when an earlier one can stand for a call."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from types import CodeType, FunctionType

from .._shapes.sizes import shown
from .._shapes.types import Type
from .value import Value


def parameter_type(type: Type) -> Type:
    """Without what tells one argument from another of the same element type and `dims`."""
    shape = type.shape and tuple([None if shown(size) is None else size for size in type.shape])
    return Type(type.element, shape)


def keyword_key(label: str, value: object) -> tuple[object, ...]:
    """Equal only for values that no program can tell apart, unlike `1`, `1.0` and `True`."""
    import numpy as np

    match value:
        case Value():
            raise TypeError(
                f"{label} is keyword-only, and so is fixed in the body: it cannot be a graph's"
                " value. Put it before the * to make it an input"
            )
        case list() | tuple():
            return type(value), *[keyword_key(label, each) for each in value]
        case dict():
            return type(value), *[keyword_key(label, each) for each in value.items()]
        case np.ndarray() | np.generic():
            held = tuple(value.flat) if value.dtype.kind in "OT" else value.tobytes()
            return type(value), value.dtype, value.shape, held
        case float() | complex():
            return type(value), repr(value)
        case Hashable():
            return type(value), value
        case _:
            raise TypeError(
                f"{label} must be hashable, or a list, a dict or an array, so that calls can be"
                f" compared; a {type(value).__name__} is none of these"
            )


def variables_of(function: FunctionType) -> Mapping[str, object]:
    """What the names that it can read from around it stand for now."""
    code, around = function.__code__, function.__globals__
    variables = {name: around[name] for name in _names_in(code) if name in around}
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        # A cell is empty until its variable is assigned.
        with suppress(ValueError):
            variables[name] = cell.cell_contents
    return variables


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from _names_in(each)


def are_unchanged(variables: Mapping[FunctionType, Mapping[str, object]]) -> bool:
    """Whether each function's variables still stand for the same objects."""
    for function, before in variables.items():
        now = variables_of(function)
        if any(name not in now or now[name] is not each for name, each in before.items()):
            return False
    return True
