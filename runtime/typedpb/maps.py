"""The value of a map field."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenMap(Mapping[K, V]):
    """Read-only, and unlike `MappingProxyType` it can be hashed, copied and pickled."""

    __slots__ = ("_entries",)

    def __init__(self, entries: dict[K, V]) -> None:
        """It keeps `entries`, which nothing else may hold."""
        self._entries = entries

    def __getitem__(self, key: K) -> V:
        return self._entries[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __or__(self, other: Mapping[K, V]) -> dict[K, V]:
        return {**self._entries, **other}

    def __hash__(self) -> int:
        return hash(frozenset(self._entries.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return FrozenMap, (self._entries.copy(),)

    def __repr__(self) -> str:
        return repr(self._entries)
