"""The base of generated builders."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Self, SupportsIndex, TypeVar, cast
from weakref import ref

from ._drafts import Draftable, MapDraft, MessagesDraft, ValuesDraft
from ._generics import Subscriptable
from ._schema.fields import Children, Floats, Map, Sequential
from ._schema.values import Generated
from ._store import reading
from ._store.editing import assign_all, changes_for, derive, position, unknown_fields
from ._store.merging import merge
from ._store.parsing import parse_buffer
from ._store.state import Edits, Stored
from ._store.tree import missing_required, require_complete
from .errors import wrong_type
from .payload import Payload
from .unknown import UnknownFields

M = TypeVar("M", bound=Stored)
B = TypeVar("B", bound="Builder[Any]")

_FEW_ITEMS = 16


class Builder(Subscriptable, Draftable, Generic[M]):
    """A mutable draft of a message. Every setter returns the builder."""

    __slots__ = ("_base", "_changes", "_drafts")

    _message: ClassVar[Generated]

    def __init__(self, prototype: M | None = None) -> None:
        cls = self._message
        if prototype is not None and type(prototype) is not cls:
            raise wrong_type(type(self).__qualname__, f"a {cls.__qualname__}", prototype)
        self._base: M = cls._default if prototype is None else prototype
        self._changes: Edits = {}
        """Checked values that are not yet in `_base`."""
        self._drafts: dict[str, Any] = {}
        """Fields that are open for changes in place, each as a draft or a child builder."""
        self._parent = None

    def build(self) -> M:
        """The message as it stands. ValueError if a required field is unset."""
        message = self.build_partial()
        require_complete(message, ValueError)
        return message

    def build_partial(self) -> M:
        """The message as it stands, whether or not its required fields are set."""
        message = self._settled()
        if not self._drafts:
            return message
        return derive(message, {name: _freeze(draft) for name, draft in self._drafts.items()})

    def clear(self) -> Self:
        """Unset everything, and detach all child builders."""
        self._base, self._changes, self._drafts = self._message._default, {}, {}
        self._report_change()
        return self

    def clone(self) -> Self:
        """An independent builder with the same contents."""
        return type(self)(self.build_partial())

    def merge_from(self, other: M | Self | bytes | bytearray | memoryview) -> Self:
        """Merge a message, or its bytes, into this builder. Child builders stay live."""
        cls = self._message
        if isinstance(other, bytes | bytearray | memoryview):
            message: M = parse_buffer(cls, other)
        else:
            message = other.build_partial() if isinstance(other, Builder) else other
        if type(message) is not cls:
            label = f"{type(self).__qualname__}.merge_from"
            raise wrong_type(label, f"a {cls.__qualname__} or its bytes", other)

        self._base = merge(self._settled(), message)
        for name, draft in list(self._drafts.items()):
            field = message._schema.by_name[name]
            if not reading.has(message, field):
                if field.oneof and reading.selected(message, field.oneof):
                    del self._drafts[name]
            elif isinstance(draft, Builder):
                draft.merge_from(getattr(message, name))
            elif isinstance(draft, MapDraft):
                draft.items.update(getattr(message, name))
            else:
                draft.splice(len(draft.items), len(draft.items), getattr(message, name))
        self._report_change()
        return self

    def is_initialized(self) -> bool:
        """Whether every required field is set, at every depth."""
        return next(missing_required(self.build_partial()), None) is None

    @property
    def unknown_fields(self) -> UnknownFields:
        """The fields that the schema does not declare, by number."""
        return unknown_fields(self._settled())

    def __copy__(self) -> Self:
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.build_partial(),)

    def __repr__(self) -> str:
        return f"{self.build_partial()!r}.to_builder()"

    def _settled(self) -> M:
        """The message with everything but the drafts."""
        if self._changes:
            self._base, self._changes = assign_all(self._base, self._changes), {}
        return self._base

    def _store(self, changes: Edits) -> Self:
        self._changes |= changes
        if self._drafts:
            for name in changes:
                self._drafts.pop(name, None)
        self._report_change()
        return self

    def _draft(self, name: str) -> Any:
        draft = self._drafts.get(name)
        if draft is None:
            field = self._base._schema.by_name[name]
            kinds: dict[type, type] = {Children: MessagesDraft, Map: MapDraft}
            draft = self._drafts[name] = kinds.get(type(field), ValuesDraft)(self._settled(), field)
        return draft

    def _splice(self, name: str, start: int, stop: int, checked: tuple[object, ...]) -> Self:
        self._draft(name).splice(start, stop, checked)
        self._report_change()
        return self

    def _sequence(self, name: str) -> Sequential:
        return cast(Sequential, self._base._schema.by_name[name])

    def _map(self, name: str) -> Map:
        return cast(Map, self._base._schema.by_name[name])

    # What generated accessors call.

    def _get(self, name: str) -> object:
        if not self._drafts:
            return getattr(self._settled() if self._changes else self._base, name)
        field = self._base._schema.by_name.get(name)
        if field and (draft := self._drafts.get(name)):
            is_list = isinstance(draft, MessagesDraft)
            return draft.read() if is_list else reading.shown(field, _freeze(draft))
        return getattr(self._settled() if field else self.build_partial(), name)

    def _has(self, name: str) -> bool:
        return name in self._drafts or reading.is_set(self._settled(), name)

    def _count(self, name: str) -> int:
        if draft := self._drafts.get(name):
            return len(draft.items)
        return reading.count(self._settled(), self._base._schema.by_name[name])

    def _payload(self, name: str) -> Payload:
        return cast(Payload, reading.held(self.build_partial(), self._base._schema.by_name[name]))

    def _set(self, name: str, value: object) -> Self:
        member = self._base._schema.members[name]
        return self._store(changes_for(member, member.check(value)))

    def _clear(self, name: str) -> Self:
        return self._store(changes_for(self._base._schema.members[name], None))

    def _merge(self, name: str, value: object) -> Self:
        checked = self._base._schema.by_name[name].check(value)
        if name in self._drafts:
            self._drafts[name].merge_from(checked)
            return self
        return self._set(name, merge(getattr(self._settled(), name), checked))

    def _child(self, name: str, kind: type[B]) -> B:
        child: B | None = self._drafts.get(name)
        if child is None:
            message = getattr(self._settled(), name)
            self._set(name, message)
            child = self._drafts[name] = kind(message)
            child._parent, child._stale = ref(self), None
        return child

    def _add(self, name: str, values: Iterable[object]) -> Self:
        field = self._sequence(name)
        checked = field.item.check_all(values)
        is_new = name not in self._drafts and self._base is self._message._default
        # A draft for each short list of each node would cost more than copying the list.
        old = self._changes.get(name) or ()
        if is_new and type(field) is not Floats and len(old) < _FEW_ITEMS:
            return self._store({name: old + checked})
        end = len(self._draft(name).items)
        return self._splice(name, end, end, checked)

    def _set_at(self, name: str, index: SupportsIndex, value: object) -> Self:
        field = self._sequence(name)
        checked, at = field.item.check(value), position(field, index, self._count(name))
        return self._splice(name, at, at + 1, (checked,))

    def _insert(self, name: str, index: SupportsIndex, value: object) -> Self:
        field = self._sequence(name)
        checked = field.item.check(value)
        at = position(field, index, self._count(name), inserting=True)
        return self._splice(name, at, at, (checked,))

    def _remove(self, name: str, index: SupportsIndex) -> Self:
        at = position(self._sequence(name), index, self._count(name))
        return self._splice(name, at, at + 1, ())

    def _child_at(self, name: str, index: SupportsIndex, kind: type[B]) -> B:
        draft: MessagesDraft = self._draft(name)
        at = position(draft.field, index, len(draft.items))
        child: B = draft.items[at]
        if type(child) is not kind:
            child = draft.items[at] = kind(child)
            child._parent, child._stale = ref(self), draft.stale
            draft.stale[id(child)] = at
        child._index = at
        return child

    def _add_child(self, name: str, kind: type[B]) -> B:
        end = len(self._draft(name).items)
        self._splice(name, end, end, (kind._message._default,))
        return self._child_at(name, end, kind)

    def _put(self, name: str, key: object, value: object) -> Self:
        return self._put_all(name, {self._map(name).key.item.check(key): value})

    def _put_all(self, name: str, entries: object) -> Self:
        self._draft(name).items.update(self._map(name).check(entries))
        self._report_change()
        return self

    def _remove_key(self, name: str, key: object) -> Self:
        self._draft(name).items.pop(self._map(name).key.item.check(key), None)
        self._report_change()
        return self


def _freeze(draft: Draftable | MapDraft | MessagesDraft | ValuesDraft) -> object:
    return draft.build_partial() if isinstance(draft, Draftable) else draft.freeze()


def getter(name: str) -> property:
    """A builder's property for the field or oneof `name`."""
    return property(lambda builder: builder._get(name))
