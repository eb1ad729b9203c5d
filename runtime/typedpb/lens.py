"""Lenses: typed paths into a message, and the mutations made from them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, Self, SupportsIndex, TypeVar, cast

from ._generics import Subscriptable
from ._places import AtIndex, AtKey, Change, InField, Place, Whole, change_along
from ._schema.fields import Child, Map, Member, Oneof, Sequential
from ._schema.schema import Schema
from ._schema.values import MessageType, ValueType
from ._store import editing, reading
from ._store.state import S, Stored
from .builder import Builder
from .errors import wrong_type

T = TypeVar("T")
In = TypeVar("In")
K = TypeVar("K")
L = TypeVar("L")


class Mutation:
    """A change that `update` can apply."""

    __slots__ = ("_change", "_lens")

    def __init__(self, lens: _Path, change: Change | None) -> None:
        """`change` is applied to what holds the lens's place."""
        self._lens = lens
        self._change = change


class _Path:
    __slots__ = ("_place", "_root", "_steps")

    def __init__(self, root: Whole, steps: tuple[Place, ...], place: Place) -> None:
        """`steps` lead from `root` to the message that holds `place`."""
        self._root = root
        self._steps = steps
        self._place = place


def update(message: S, mutations: Iterable[Callable[..., Mutation]]) -> S:
    item = _whole_message(message._schema)
    for make in mutations:
        message = _applied(make, _root_lens(item), message) or message._default
    return message


def _applied(make: Callable[..., Mutation], root: _Path, value: object) -> Any:
    mutation = make(root)
    if type(mutation) is not Mutation:
        raise wrong_type("update", "functions that end in set(), modify() or the like", mutation)
    lens, change = mutation._lens, mutation._change
    if lens._root is not root._root:
        raise ValueError("a mutation must be made from the lens that its function was given")
    if change is None:
        return value
    return change_along(lens._steps, value, change) if lens._steps else change(value)


class Lens(_Path, Generic[T, In]):
    """A place in a message that reads as `T` and takes `In`."""

    __slots__ = ()

    def set(self, value: In) -> Mutation:
        """Put `value` here."""
        place = self._place
        checked = place.check(value)
        return Mutation(self, lambda holder: place.put(holder, checked))

    def set_if_defined(self, value: In | None) -> Mutation:
        """Put `value` here, or change nothing if it is None."""
        return Mutation(self, None) if value is None else self.set(value)

    def modify(self, function: Callable[[T], In]) -> Mutation:
        """Replace the value here with `function` of it."""
        place: Any = self._place
        return Mutation(self, lambda at: place.put(at, place.check(function(place.get(at)))))

    def clear(self) -> Mutation:
        """Unset this field, or remove this item or key."""
        return Mutation(self, lambda holder: self._place.put(holder, None))

    # A lens is easily mistaken for the value at its place, which would go wrong silently.
    if not TYPE_CHECKING:

        def __bool__(self, *_):
            raise TypeError("a lens is a place, not a value; read the value inside modify()")

        __eq__ = __str__ = __format__ = __bool__


class OneofLens(Lens[T | None, T]):
    """A oneof, which reads as one of its cases or None."""

    __slots__ = ()

    def modify(self, function: Callable[[T | None], T | None]) -> Mutation:
        """Replace the case with `function` of it. None clears the oneof."""
        place = self._place

        def change(holder: Stored) -> object:
            case = function(cast("T | None", place.get(holder)))
            return place.put(holder, None if case is None else place.check(case))

        return Mutation(self, change)


class MessageLens(Subscriptable, Lens[S, S | Builder[S]]):
    """A message, with a lens for each of its fields."""

    __slots__ = ()

    def update(self, *mutations: Callable[[Self], Mutation]) -> Mutation:
        """Apply several mutations to this message, left to right."""
        return self.modify(lambda message: update(message, mutations))


class RepeatedLens(Lens[tuple[T, ...], Iterable[In]], Generic[T, In, L]):
    """A repeated field, whose items have the lens `L`."""

    __slots__ = ()
    __iter__ = None  # Or Python would iterate for ever, by index.

    def __getitem__(self, index: SupportsIndex) -> L:
        """The item at `index`, which may count from the end."""
        field = self._field
        if not hasattr(index, "__index__"):
            raise wrong_type(field.label, "an int as its index", index)
        return cast(L, _lens_class(field.item)(self._root, self._steps, AtIndex(field, index)))

    def append(self, value: In) -> Mutation:
        """Add `value` at the end."""
        return self.extend((value,))

    def extend(self, values: Iterable[In]) -> Mutation:
        """Add `values` at the end."""
        field = self._field
        checked = field.item.check_all(values)
        return Mutation(self, lambda message: editing.extend(message, field, checked))

    def insert(self, index: SupportsIndex, value: In) -> Mutation:
        """Add `value` before the item at `index`, or at the end if that is the length."""
        field = self._field
        checked = (field.item.check(value),)

        def change(message: Stored) -> Stored:
            at = editing.position(field, index, reading.count(message, field), inserting=True)
            return editing.splice(message, field, at, at, checked)

        return Mutation(self, change)

    def foreach(self, mutation: Callable[[L], Mutation]) -> Mutation:
        """Apply `mutation` to each item."""

        def each(items: tuple[T, ...]) -> list[In]:
            root = _root_lens(self._field.item)
            return [new for item in items if (new := _applied(mutation, root, item)) is not None]

        return self.modify(each)

    @property
    def _field(self) -> Sequential:
        return cast(Sequential, cast(InField, self._place).member)


class MapLens(Lens[Mapping[K, T], Mapping[K, In]], Generic[K, T, In, L]):
    """A map field, whose values have the lens `L`."""

    __slots__ = ()
    __iter__ = None

    def __getitem__(self, key: K) -> L:
        """The value at `key`. A missing one reads as the default, and writing creates it."""
        field = cast(Map, cast(InField, self._place).member)
        return cast(L, _lens_class(field.item)(self._root, self._steps, AtKey(field, key)))


@cache
def _whole_message(schema: Schema) -> MessageType:
    return MessageType(f"The lens of {schema.label}", schema.cls)


def _root_lens(item: ValueType) -> _Path:
    root = Whole(item.check)
    return _lens_class(item)(root, (), root)


def _lens_class(item: ValueType) -> type[_Path]:
    return _message_lens(item.cls._schema) if isinstance(item, MessageType) else Lens


@cache
def _message_lens(schema: Schema) -> type[_Path]:
    """The generated lens class, whose annotations get their properties on first use."""
    lens: type[_Path] = schema.cls.Lens
    for name, member in schema.members.items():
        setattr(lens, name, _field_property(member))
    return lens


def _field_property(member: Member) -> property:
    place = InField(member)
    kind: type[_Path] | None = Lens
    if isinstance(member, Oneof):
        kind = OneofLens
    elif member.repeated:
        kind = MapLens if isinstance(member, Map) else RepeatedLens
    elif isinstance(member, Child):
        kind = None  # Found when it is used, as a message may hold its own class.

    def compose(lens: _Path) -> _Path:
        root, above = lens._root, lens._place
        steps = () if above is root else (*lens._steps, above)
        return (kind or _lens_class(cast(Child, member).item))(root, steps, place)

    return property(compose)
