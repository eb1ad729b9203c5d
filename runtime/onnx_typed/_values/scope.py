"""Prefixes for the names of new nodes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from .._ir.made import PLACE
from .value import checked_name


@contextmanager
def scope(name: str) -> Iterator[None]:
    """Put a prefix on the nodes, and the unnamed values, that are made inside a `with`.

    Scopes nest, and belong to their thread.

    Args:
        name: Such as `layers.3`, which gives nodes like `layers.3/MatMul`.
    """
    place, name = PLACE.get(), checked_name(name, "scope")
    token = PLACE.set(place._replace(prefix=f"{place.prefix}/{name}" if place.prefix else name))
    try:
        yield
    finally:
        PLACE.reset(token)
