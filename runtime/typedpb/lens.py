"""Lenses: typed paths into a message, and the mutations made from them."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, Self, SupportsIndex, TypeAlias, TypeVar, cast

from ._bases import Subscriptable
from ._schema.fields import Check, Child, Floats, Map, Member, Oneof, Sequential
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

Change: TypeAlias = Callable[[Any], Any]


class _Place:
    """A field, an item or a map's value, inside a message: its holder.

    `get(holder)` reads it. `put(holder, checked)` gives a copy of the holder with a new value
    there, or without any if that is None.
    """

    def __init__(self, field: Any, check: Check, get: Change, put: Callable[..., object]) -> None:
        self.field = field
        self.check = check
        self.get = get
        self.put = put

    def apply(self, change: Change, holder: object) -> object:
        return self.put(holder, change(self.get(holder)))


class _Path:
    __slots__ = ("_holder", "_place")

    def __init__(self, holder: "_Path | None", place: _Place) -> None:
        """`holder` is the lens of the message that has `place`, or None for a root."""
        self._holder = holder
        self._place = place

    def _item(self, get: Change, put: Callable[..., object]) -> Any:
        """The lens of one item of this list or map."""
        item = self._place.field.item
        return _class_of(item)(self._holder, _Place(None, item.check, get, put))


class Mutation:
    """A change that `update` can apply."""

    __slots__ = ("_change", "_lens")

    def __init__(self, lens: _Path, change: Change | None) -> None:
        """`change` is applied to what holds the lens's place."""
        self._lens = lens
        self._change = change


def update(message: S, mutations: Iterable[Callable[..., Mutation]]) -> S:
    item = MessageType(f"The lens of {message._schema.label}", type(message))
    for make in mutations:
        message = _applied(make, _root(item), message) or message._default
    return message


def _applied(make: Callable[..., Mutation], root: _Path, value: object) -> Any:
    """`value` after the mutation that `make` gives for its lens, `root`."""
    mutation = make(root)
    if type(mutation) is not Mutation:
        raise wrong_type("update", "functions that end in set(), modify() or the like", mutation)
    lens = mutation._lens
    change = mutation._change
    # The change applies to the place's holder. Wrap it, level by level, to apply to the root.
    holder = lens if lens._holder is None else lens._holder
    while holder is not root:
        if holder._holder is None:
            raise ValueError("a mutation must be made from the lens that its function was given")
        if change is not None:
            change = partial(holder._place.apply, change)
        holder = holder._holder
    return value if change is None else change(value)


class Lens(_Path, Generic[T, In]):
    """A place in a message that reads as `T` and takes `In`."""

    __slots__ = ()

    def set(self, value: In) -> Mutation:
        """Put `value` here."""
        checked = self._place.check(value)
        return Mutation(self, lambda holder: self._place.put(holder, checked))

    def set_if_defined(self, value: In | None) -> Mutation:
        """Put `value` here, or change nothing if it is None."""
        return Mutation(self, None) if value is None else self.set(value)

    def modify(self, function: Callable[[T], In]) -> Mutation:
        """Replace the value here with `function` of it."""
        place = self._place

        def change(holder: object) -> object:
            new = function(place.get(holder))
            return place.put(holder, place.check(new))

        return Mutation(self, change)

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

        def change(old: T | None) -> object:
            new = function(old)
            return None if new is None else self._place.check(new)

        return Mutation(self, partial(self._place.apply, change))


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
        field: Sequential = self._place.field
        if not hasattr(index, "__index__"):
            raise wrong_type(field.label, "an int as its index", index)

        def get(message: Stored) -> object:
            is_packed = isinstance(field, Floats)
            values = getattr(message, field.name) if is_packed else reading.held(message, field)
            return values[editing.position(field, index, len(values))]

        def put(message: Stored, checked: object) -> Stored:
            at = editing.position(field, index, reading.count(message, field))
            new = () if checked is None else (checked,)
            return editing.splice(message, field, at, at + 1, new)

        return cast(L, self._item(get, put))

    def append(self, value: In) -> Mutation:
        """Add `value` at the end."""
        return self.extend((value,))

    def extend(self, values: Iterable[In]) -> Mutation:
        """Add `values` at the end."""
        checked = self._place.field.item.check_all(values)
        return Mutation(self, lambda message: editing.extend(message, self._place.field, checked))

    def insert(self, index: SupportsIndex, value: In) -> Mutation:
        """Add `value` before the item at `index`, or at the end if that is the length."""
        field: Sequential = self._place.field
        checked = (field.item.check(value),)

        def change(message: Stored) -> Stored:
            at = editing.position(field, index, reading.count(message, field), inserting=True)
            return editing.splice(message, field, at, at, checked)

        return Mutation(self, change)

    def foreach(self, mutation: Callable[[L], Mutation]) -> Mutation:
        """Apply `mutation` to each item."""

        def each(items: tuple[T, ...]) -> list[In]:
            root = _root(self._place.field.item)
            results = [_applied(mutation, root, item) for item in items]
            return [result for result in results if result is not None]  # None is a cleared item.

        return self.modify(each)


class MapLens(Lens[Mapping[K, T], Mapping[K, In]], Generic[K, T, In, L]):
    """A map field, whose values have the lens `L`."""

    __slots__ = ()
    __iter__ = None

    def __getitem__(self, key: K) -> L:
        """The value at `key`. A missing one reads as the default, and writing creates it."""
        field: Map = self._place.field
        at = field.key.item.check(key)
        lens: L = self._item(
            lambda message: reading.held(message, field).get(at, field.value.default),
            lambda message, checked: editing.put(message, field, at, checked),
        )
        return lens


def _root(item: ValueType) -> _Path:
    """The lens of the value that `update` or `foreach` starts from."""
    itself = _Place(None, item.check, get=lambda old: old, put=lambda _, new: new)
    return _class_of(item)(None, itself)


def _class_of(item: ValueType) -> type[_Path]:
    return _message_lens(item.cls._schema) if isinstance(item, MessageType) else Lens


@cache
def _message_lens(schema: Schema) -> type[_Path]:
    """The generated lens class, whose annotations get their properties on first use."""
    lens: type[_Path] = schema.cls.Lens
    for name, member in schema.members.items():
        setattr(lens, name, _field_property(member))
    return lens


def _field_property(field: Member) -> property:
    get = attrgetter(field.name)
    place = _Place(field, field.check, get, lambda old, value: editing.assign(old, field, value))
    if isinstance(field, Child):  # Its class is found later, as a message may hold its own.
        return property(lambda holder: _class_of(field.item)(holder, place))
    kind: type[_Path]
    if isinstance(field, Oneof):
        kind = OneofLens
    elif isinstance(field, Map):
        kind = MapLens
    else:
        kind = RepeatedLens if field.repeated else Lens
    return property(lambda holder: kind(holder, place))
