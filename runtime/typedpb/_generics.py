"""A quicker `Base["Message"]` for the generic classes that generated code extends."""

from types import GenericAlias
from typing import TYPE_CHECKING


class Subscriptable:
    """`Generic` compiles each quoted name, which takes a fifth of a generated module's import."""

    __slots__ = ()

    if not TYPE_CHECKING:
        __class_getitem__ = classmethod(GenericAlias)
