"""Lenses: typed paths into a message, and the mutations made from them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, Self, SupportsIndex, TypeAlias, TypeVar

from .builder import Builder
from .checks import Check, wrong_type
from .editing import derive, items_of, joined, position, spliced
from .generics import Subscriptable
from .maps import FrozenMap
from .reading import public, stored
from .schema import Field, Oneof
from .state import S

if TYPE_CHECKING:
    from .message import Message

M = TypeVar("M", bound="Message")
T = TypeVar("T")
In = TypeVar("In")
K = TypeVar("K")
L = TypeVar("L")

Step: TypeAlias = tuple[Any, Any]
"""A field or oneof, with an index or a map key; None stands for all of it."""

Change: TypeAlias = Callable[..., Any]
"""From a value as it is stored to the new one, checked; None clears."""


class Mutation:
    """A change that `update` can apply."""

    __slots__ = ("_change", "_root", "_steps")

    def __init__(self, root: object, steps: tuple[Step, ...], change: Change | None) -> None:
        self._root = root
        self._steps = steps
        self._change = change


class _Constant:
    """A change that does not depend on the old value, which then need not be read."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __call__(self, old: object) -> object:
        return self.value


def apply(message: Any, steps: tuple[Step, ...], change: Change) -> Any:
    """Rebuild the messages along `steps`, with `change` applied at the end."""
    if not steps:
        return change(message)
    member, key = steps[0]
    if key is None:
        if type(change) is _Constant and len(steps) == 1:
            return derive(message, member.changes(change.value))
        old = getattr(message, member.name) if type(member) is Oneof else stored(message, member)
        return derive(message, member.changes(apply(old, steps[1:], change)))
    items = items_of(message, member)
    if member.kind == "map":
        new = apply(items.get(key, member.entry.fields[1].default), steps[1:], change)
        entries = items | {key: new}
        if new is None:
            del entries[key]
        return derive(message, {member.name: FrozenMap(entries)})
    index = position(member, key, len(items))
    new = apply(items[index], steps[1:], change)
    replacement = () if new is None else (new,)
    return derive(message, {member.name: spliced(member, items, index, replacement)})


def update(message: S, mutations: Iterable[Callable[[Any], Mutation]]) -> S:
    cls: Any = type(message)
    for make in mutations:
        message = _run(make, _message_lens(cls), _root_check(cls), message) or cls._default
    return message


def _run(
    make: Callable[[Any], Mutation], kind: type[Lens[Any, Any]], check: Check, value: Any
) -> Any:
    root = object()
    mutation = make(kind(root, (), check))
    if type(mutation) is not Mutation:
        raise wrong_type("update", "functions that end in set(), modify() or the like", mutation)
    if mutation._root is not root:
        raise ValueError("a mutation must be made from the lens that its function was given")
    change = mutation._change
    return value if change is None else apply(value, mutation._steps, change)


class Lens(Generic[T, In]):
    """A place in a message that reads as `T` and takes `In`."""

    __slots__ = ("_check", "_root", "_steps")

    def __init__(self, root: object, steps: tuple[Step, ...], check: Check) -> None:
        self._root = root
        self._steps = steps
        self._check = check

    def set(self, value: In) -> Mutation:
        """Put `value` here."""
        return Mutation(self._root, self._steps, _Constant(self._check(value)))

    def set_if_defined(self, value: In | None) -> Mutation:
        """Put `value` here, or change nothing if it is None."""
        return Mutation(self._root, (), None) if value is None else self.set(value)

    def modify(self, function: Callable[[T], In]) -> Mutation:
        """Replace the value here with `function` of it."""
        return self._mutation(lambda old: self._check(function(self._public(old))))

    def clear(self) -> Mutation:
        """Unset this field, or remove this item or key."""
        return self._mutation(_Constant(None))

    # A lens is easily mistaken for the value at its place, which would go wrong silently.
    if not TYPE_CHECKING:

        def __bool__(self, *_):
            raise TypeError("a lens is a place, not a value; read the value inside modify()")

        __eq__ = __str__ = __format__ = __bool__

    def _mutation(self, change: Change) -> Mutation:
        return Mutation(self._root, self._steps, change)

    def _public(self, value: Any) -> Any:
        if self._steps:
            member, key = self._steps[-1]
            if key is None and type(member) is Field:
                return public(member, value)
        return value


class OneofLens(Lens[T | None, T]):
    """A oneof, which reads as one of its cases or None."""

    __slots__ = ()

    def modify(self, function: Callable[[T | None], T | None]) -> Mutation:
        """Replace the case with `function` of it. None clears the oneof."""
        return self._mutation(
            lambda old: None if (new := function(old)) is None else self._check(new)
        )


class MessageLens(Subscriptable, Lens[M, M | Builder[M]]):
    """A message, with a lens for each of its fields."""

    __slots__ = ()

    def update(self, *mutations: Callable[[Self], Mutation]) -> Mutation:
        """Apply several mutations to this message, left to right."""
        return self._mutation(lambda old: update(old, mutations))


class RepeatedLens(Lens[tuple[T, ...], Iterable[In]], Generic[T, In, L]):
    """A repeated field, whose items have the lens `L`."""

    __slots__ = ()
    __iter__ = None  # Or Python would iterate for ever, by index.

    def __getitem__(self, index: SupportsIndex) -> L:
        """The item at `index`, which may count from the end."""
        field = self._steps[-1][0]
        if not hasattr(index, "__index__"):
            raise wrong_type(field.label, "an int as its index", index)
        lens: L = _item_lens(field)(
            self._root, (*self._steps[:-1], (field, index)), field.check_item
        )
        return lens

    def append(self, value: In) -> Mutation:
        """Add `value` at the end."""
        return self.extend((value,))

    def extend(self, values: Iterable[In]) -> Mutation:
        """Add `values` at the end."""
        field, checked = self._steps[-1][0], self._check(values)
        return self._mutation(
            lambda old: joined(
                field, self._public(old) if type(old) is memoryview else old, checked
            )
        )

    def foreach(self, mutation: Callable[[L], Mutation]) -> Mutation:
        """Apply `mutation` to each item."""
        field = self._steps[-1][0]
        kind, check = _item_lens(field), field.check_item

        def change(old: Any) -> object:
            items = [_run(mutation, kind, check, item) for item in self._public(old)]
            return self._check([item for item in items if item is not None])

        return self._mutation(change)


class MapLens(Lens[Mapping[K, T], Mapping[K, In]], Generic[K, T, In, L]):
    """A map field, whose values have the lens `L`."""

    __slots__ = ()
    __iter__ = None

    def __getitem__(self, key: K) -> L:
        """The value at `key`. A missing one reads as the default, and writing creates it."""
        field = self._steps[-1][0]
        key_field, value_field = field.entry.fields
        steps = (*self._steps[:-1], (field, key_field.check(key)))
        lens: L = _item_lens(value_field)(self._root, steps, value_field.check)
        return lens


def _item_lens(field: Any) -> Any:
    return _message_lens(field.message) if field.kind == "message" else Lens


@cache
def _root_check(cls: Any) -> Check:
    def check(value: Any) -> object:
        if type(value) not in (cls, cls.Builder):
            raise wrong_type(f"The lens of {cls.__qualname__}", f"a {cls.__qualname__}", value)
        return value if type(value) is cls else value.build()

    return check


@cache
def _message_lens(cls: Any) -> Any:
    """The generated lens class, whose annotations get their properties on first use."""
    for name, member in cls._schema.members.items():
        setattr(cls.Lens, name, _field_property(member))
    return cls.Lens


def _field_property(member: Field | Oneof) -> property:
    step, check = ((member, None),), member.check
    if isinstance(member, Oneof):
        kind: Any = OneofLens
    elif member.repeated:
        kind = MapLens if member.kind == "map" else RepeatedLens
    elif member.kind == "message":
        return property(lambda lens: _item_lens(member)(lens._root, lens._steps + step, check))
    else:
        kind = Lens
    return property(lambda lens: kind(lens._root, lens._steps + step, check))
