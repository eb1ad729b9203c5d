"""What several kinds of generated class have in common."""

from collections.abc import Callable
from types import GenericAlias
from typing import TYPE_CHECKING

from .payload import Payload


class Readers:
    """A message's and its builder's ways of reading. Accessors call these with a field's name."""

    __slots__ = ()

    _has: Callable[..., bool]
    _count: Callable[..., int]
    _payload: Callable[..., Payload]

    def _view(self, name: str) -> memoryview:
        return self._payload(name).view()

    def _case(self, oneof: str) -> int:
        case = getattr(self, oneof)
        return 0 if case is None else int(case._number)


class Subscriptable:
    """A quicker `Base["Message"]`. `Generic` compiles each quoted name, which slows imports."""

    __slots__ = ()

    if not TYPE_CHECKING:
        __class_getitem__ = classmethod(GenericAlias)
