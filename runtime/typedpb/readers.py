"""The base of what a generated message and its builder share: their ways of reading a field."""

from __future__ import annotations

from .payload import Payload


class Readers:
    """Generated accessors call these with a field's name, or for `_case`, a oneof's."""

    __slots__ = ()

    def _has(self, name: str) -> bool:
        raise NotImplementedError

    def _count(self, name: str) -> int:
        raise NotImplementedError

    def _payload(self, name: str) -> Payload:
        raise NotImplementedError

    def _view(self, name: str) -> memoryview:
        return self._payload(name).view()

    def _case(self, name: str) -> int:
        case = getattr(self, name)
        return 0 if case is None else int(case._number)
