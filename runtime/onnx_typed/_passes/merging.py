"""Merges the nodes that compute the same."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from onnx_messages.onnx import TensorProto

from .._values.operator import Op
from .._values.value import Value
from .places import Place, is_small, place_of
from .proofs import is_deterministic
from .weights import Fingerprints


class Merging:
    """A rule for one `rewrite`. It remembers each node that it leaves."""

    def __init__(self, fingerprints: Fingerprints) -> None:
        self._fingerprints = fingerprints
        self._seen: dict[tuple[Place, Hashable], Op] = {}

    def __call__(self, node: Op) -> Sequence[Value] | None:
        if not is_deterministic(node):
            return None
        place, key = place_of(node), _sizes_key(node) or _call_key(node, self._fingerprints)
        # A node can read what is in its own body, and in those around it.
        for depth in range(1, len(place) + 1):
            if (earlier := self._seen.get((place[:depth], key))) is not None:
                return earlier.outputs
        self._seen[place, key] = node
        return None


def _sizes_key(node: Op) -> Hashable:
    """Two tensors that hold the same sizes are equal, whichever shapes they were taken from."""
    contents = node.contents
    if contents is None or None in contents or len(node.outputs) > 1:
        return None
    return node.elem_type, node.dims, contents


def _call_key(node: Op, fingerprints: Fingerprints) -> Hashable:
    inputs = [fingerprints.whole(each) if is_small(each) else each for each in node.inputs]
    attributes = [(name, _exact(value)) for name, value in node.attributes.items()]
    return node.domain, node.op_type, tuple(inputs), frozenset(attributes), len(node.outputs)


def _exact(attribute: object) -> Hashable:
    """A key that tells 0.0 from -0.0, and by which NaN is NaN."""
    match attribute:
        case float():
            return attribute.hex()
        case tuple():
            return tuple(map(_exact, attribute))
        case TensorProto():
            return attribute.clear_name().to_bytes()
        case _:
            return attribute
