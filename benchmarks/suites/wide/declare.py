"""A short way to declare a row."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import onnx

import inputs
import onnx_typed
from rows import OURS, Row, Side, Size


@dataclass(frozen=True)
class Given:
    """An input, its usual size, and how each library opens it before the clock starts."""

    make: Callable[[int], Path]
    usual: int
    ours: Callable[[Path], Any]
    theirs: Callable[[Path], Any] | None = None
    """None if the same as ours."""


def row(
    name: str,
    given: Given,
    ours: Callable[[Any], object],
    theirs: Callable[[Any], object] | None = None,
    check: Callable[[Any], object] = lambda result: result,
) -> Row:
    def side(work: Callable[[Any], object], open_input: Callable[[Path], Any]) -> Side:
        return lambda path: partial(work, open_input(path))

    sides = {OURS: side(ours, given.ours)}
    if theirs:
        sides["onnx"] = side(theirs, given.theirs or given.ours)
    sizes = [Size(4, 200, warm_up=True), Size(given.usual, warm_up=True), Size(10 * given.usual)]
    return Row(name, given.make, sizes, sides, check)


def parsed(make: Callable[[int], Path], usual: int, message: str, part: Any = None) -> Given:
    """A file parsed by each library, then narrowed by `part`."""
    part = part or (lambda whole: whole)
    return Given(
        make,
        usual,
        lambda path: part(getattr(onnx_typed, message).parse_from(path.read_bytes())),
        lambda path: part(getattr(onnx, message).FromString(path.read_bytes())),
    )


def twice(given: Given) -> Given:
    """Two equal inputs that share nothing."""
    ours, theirs = given.ours, given.theirs or given.ours
    return Given(
        given.make, given.usual, lambda p: (ours(p), ours(p)), lambda p: (theirs(p), theirs(p))
    )


def copied(message: Any) -> Any:
    """onnx's quickest copy."""
    copy = type(message)()
    copy.CopyFrom(message)
    return copy


DATA = Given(inputs.typed_nodes, inputs.BLOCK, Path.read_bytes)
MODEL = parsed(inputs.typed_nodes, inputs.BLOCK, "ModelProto")
GRAPH = parsed(inputs.typed_nodes, inputs.BLOCK, "ModelProto", lambda model: model.graph)
NODES = parsed(inputs.typed_nodes, inputs.BLOCK, "ModelProto", lambda model: model.graph.node[:])
