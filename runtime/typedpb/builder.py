"""The base of generated builders."""

from __future__ import annotations

from collections.abc import Iterable
from operator import index as as_index
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, SupportsIndex, TypeVar

from . import checks, reading, unknown
from .chunks import stored_messages
from .decoding import decode_buffer
from .editing import derive, position
from .generics import Subscriptable
from .maps import FrozenMap
from .merging import merge
from .schema import Field
from .state import Edits, State
from .tree import missing_required

if TYPE_CHECKING:
    from .message import Message

M = TypeVar("M", bound="Message")
B = TypeVar("B", bound="Builder[Any]")


class Builder(Subscriptable, Generic[M]):
    """A mutable draft of a message. Every setter returns the builder."""

    __slots__ = ("_base", "_changes", "_drafts")

    _message: ClassVar[type[State]]

    def __init__(self, prototype: M | None = None) -> None:
        cls = self._message
        if prototype is not None and type(prototype) is not cls:
            raise checks.wrong_type(type(self).__qualname__, f"a {cls.__qualname__}", prototype)
        self._base: Any = cls._default if prototype is None else prototype
        self._changes: Edits = {}
        """Checked values that are not yet in `_base`."""
        self._drafts: dict[str, Any] = {}
        """Fields that are open for changes in place: a `_List`, a dict or a child builder."""

    def build(self) -> M:
        """The message as it stands. ValueError if a required field is unset."""
        message = self.build_partial()
        if message._schema.can_be_incomplete and (missing := list(missing_required(message))):
            raise ValueError(f"{message._schema.label} lacks required fields: {', '.join(missing)}")
        return message

    def build_partial(self) -> M:
        """The message as it stands, whether or not its required fields are set."""
        message: M = self._settled()
        if not self._drafts:
            return message
        return derive(message, {name: _freeze(draft) for name, draft in self._drafts.items()})

    def clear(self) -> Self:
        """Unset everything, and detach all child builders."""
        self._base, self._changes, self._drafts = self._message._default, {}, {}
        return self

    def clone(self) -> Self:
        """An independent builder with the same contents."""
        return type(self)(self.build_partial())

    def merge_from(self, other: M | Self | bytes | bytearray | memoryview) -> Self:
        """Merge a message, or its bytes, into this builder. Child builders stay live."""
        cls = self._message
        if isinstance(other, bytes | bytearray | memoryview):
            message: Any = decode_buffer(cls, other)
        else:
            message = other.build_partial() if isinstance(other, Builder) else other
        if type(message) is not cls:
            label = f"{type(self).__qualname__}.merge_from"
            raise checks.wrong_type(label, f"a {cls.__qualname__} or its bytes", other)

        fields = cls._schema.by_name
        self._base = merge(self._settled(), message)
        for name, draft in list(self._drafts.items()):
            field = fields[name]
            if not reading.has(message, field):
                if field.oneof and reading.selected(message, field.oneof):
                    del self._drafts[name]
            elif isinstance(draft, Builder):
                draft.merge_from(getattr(message, name))
            elif isinstance(draft, dict):
                draft.update(getattr(message, name))
            else:
                draft.edit().extend(getattr(message, name))
        return self

    def is_initialized(self) -> bool:
        """Whether every required field is set, at every depth."""
        return self.build_partial().is_initialized()

    @property
    def unknown_fields(self) -> unknown.UnknownFields:
        """The fields that the schema does not declare, by number."""
        return unknown.read(self._settled())

    def __copy__(self) -> Self:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.build_partial(),)

    def __repr__(self) -> str:
        return f"{self.build_partial()!r}.to_builder()"

    def _settled(self) -> Any:
        """The message with everything but the drafts."""
        if self._changes:
            self._base, self._changes = derive(self._base, self._changes), {}
        return self._base

    # What generated accessors call.

    def _get(self, name: str) -> Any:
        field = self._message._schema.by_name.get(name)
        if field is None:
            return getattr(self.build_partial(), name)
        if name in self._drafts:
            return reading.public(field, _freeze(self._drafts[name]))
        return getattr(self._settled(), name)

    def _has(self, name: str) -> bool:
        return name in self._drafts or bool(self._settled()._has(name))

    def _count(self, name: str) -> int:
        draft = self._drafts.get(name)
        return int(self._settled()._count(name)) if draft is None else len(draft)

    def _view(self, name: str) -> memoryview:
        return self.build_partial()._view(name)

    def _case(self, name: str) -> int:
        return int(self._settled()._case(name))

    def _set(self, name: str, value: object) -> Self:
        member = self._message._schema.members[name]
        return self._store(member.changes(member.check(value)))

    def _clear(self, name: str) -> Self:
        return self._store(self._message._schema.members[name].changes(None))

    def _store(self, changes: Edits) -> Self:
        self._changes.update(changes)
        if self._drafts:
            for name in changes:
                self._drafts.pop(name, None)
        return self

    def _merge(self, name: str, value: object) -> Self:
        field = self._message._schema.by_name[name]
        checked = field.check(value)
        if name in self._drafts:
            self._drafts[name].merge_from(checked)
            return self
        return self._store(field.changes(merge(getattr(self._settled(), name), checked)))

    def _child(self, name: str, kind: type[B]) -> B:
        child: B | None = self._drafts.get(name)
        if child is None:
            message = getattr(self._settled(), name)
            self._set(name, message)
            child = self._drafts[name] = kind(message)
        return child

    def _list(self, name: str) -> _List:
        draft: _List | None = self._drafts.get(name)
        if draft is None:
            field = self._message._schema.by_name[name]
            items = (
                self._changes[name] if name in self._changes else reading.stored(self._base, field)
            )
            draft = self._drafts[name] = _List(field, reading.public(field, items))
        return draft

    def _add(self, name: str, values: Iterable[object]) -> Self:
        field = self._message._schema.by_name[name]
        checked = field.check(values)
        is_first = name not in self._drafts and name not in self._changes
        if is_first and self._base is self._message._default:
            self._changes[name] = checked
        else:
            self._list(name).edit().extend(reading.public(field, checked))
        return self

    def _position(self, name: str, index: SupportsIndex) -> int:
        return position(self._message._schema.by_name[name], index, self._count(name))

    def _set_at(self, name: str, index: SupportsIndex, value: object) -> Self:
        checked = self._message._schema.by_name[name].check_item(value)
        at = self._position(name, index)
        self._list(name).edit()[at] = checked
        return self

    def _insert(self, name: str, index: SupportsIndex, value: object) -> Self:
        checked = self._message._schema.by_name[name].check_item(value)
        end = self._count(name)
        at_end = hasattr(index, "__index__") and as_index(index) == end
        at = end if at_end else self._position(name, index)
        self._list(name).edit().insert(at, checked)
        return self

    def _remove(self, name: str, index: SupportsIndex) -> Self:
        at = self._position(name, index)
        del self._list(name).edit()[at]
        return self

    def _child_at(self, name: str, index: SupportsIndex, kind: type[B]) -> B:
        at = self._position(name, index)
        draft = self._list(name)
        items = draft.edit()
        if not isinstance(items[at], kind):
            items[at] = kind(items[at])
        draft.has_builders = True
        child: B = items[at]
        return child

    def _add_child(self, name: str, kind: type[B]) -> B:
        self._list(name).edit().append(kind())
        return self._child_at(name, -1, kind)

    def _dict(self, name: str) -> dict[object, object]:
        draft: dict[object, object] | None = self._drafts.get(name)
        if draft is None:
            draft = self._drafts[name] = dict(self._get(name))
        return draft

    def _put(self, name: str, key: object, value: object) -> Self:
        key_field, value_field = self._message._schema.by_name[name].entry.fields
        self._dict(name)[key_field.check(key)] = value_field.check(value)
        return self

    def _put_all(self, name: str, entries: object) -> Self:
        self._dict(name).update(self._message._schema.by_name[name].check(entries))
        return self

    def _remove_key(self, name: str, key: object) -> Self:
        self._dict(name).pop(self._message._schema.by_name[name].entry.fields[0].check(key), None)
        return self


class _List:
    """A repeated field under change. Reading it twice in a row copies it once."""

    __slots__ = ("_frozen", "_items", "field", "has_builders")

    def __init__(self, field: Field, items: Iterable[object]) -> None:
        self.field = field
        self.has_builders = False
        self._items: list[Any] = list(items)
        self._frozen: object = None

    def __len__(self) -> int:
        return len(self._items)

    def edit(self) -> list[Any]:
        self._frozen = None
        return self._items

    def freeze(self) -> object:
        if self.has_builders:
            items = [i.build_partial() if isinstance(i, Builder) else i for i in self._items]
            return stored_messages(tuple(items))
        if self._frozen is None:
            frozen = tuple(self._items)
            self._frozen = stored_messages(frozen) if self.field.kind == "message" else frozen
        return self._frozen


def _freeze(draft: Any) -> object:
    if type(draft) is _List:
        return draft.freeze()
    return FrozenMap(draft.copy()) if type(draft) is dict else draft.build_partial()


def getter(name: str) -> property:
    """A builder's property for the field or oneof `name`."""
    return property(lambda builder: builder._get(name))
