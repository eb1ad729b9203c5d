"""What the lower layers make, though it is defined above them. Filled in on import."""

from collections.abc import Callable
from typing import Any

operators: dict[tuple[str, str], Any] = {}
"""Each operator's class, by its domain and its name."""

graph_of: Callable[[Any], Any]
"""The `Graph` that shows a `Body`."""
