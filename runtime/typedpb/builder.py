"""The base of generated builders."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Self, SupportsIndex, TypeVar, cast
from weakref import ref

from ._bases import Readers, Subscriptable
from ._drafts import MapDraft, MessagesDraft, ValuesDraft
from ._schema.fields import Children, Floats, Map, Member
from ._schema.values import Generated
from ._store import editing, reading
from ._store.editing import position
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
_EMPTY: Edits = {}  # Shared, and never changed: most builders need few dicts.
_DRAFTS: dict[type, type] = {Children: MessagesDraft, Map: MapDraft}


class Builder(Subscriptable, Readers, Generic[M]):
    """A mutable draft of a message. Every setter returns the builder."""

    __slots__ = ("__weakref__", "_base", "_changes", "_drafts", "_index", "_parent", "_stale")

    _message: ClassVar[Generated]

    def __init__(self, prototype: M | None = None) -> None:
        cls = self._message
        if prototype is not None and type(prototype) is not cls:
            raise wrong_type(type(self).__qualname__, f"a {cls.__qualname__}", prototype)
        self._base: M = cls._default if prototype is None else prototype
        self._changes = _EMPTY  # Edits that are not yet in `_base`.
        self._drafts = _EMPTY  # Fields that are open, each as a draft or a child builder.
        # For an item of a list: the list's record of changed items, and this one's index there.
        self._stale: dict[int, int] | None = None
        self._index = 0
        # Set only if the parent is itself somewhere inside a list, which must hear of changes.
        # It is weak, as a cycle would keep weights alive.
        self._parent: ref[Builder[Any]] | None = None

    def build(self) -> M:
        """The message as it stands. ValueError if a required field is unset."""
        return require_complete(self.build_partial(), ValueError)

    def build_partial(self) -> M:
        """The message as it stands, whether or not its required fields are set."""
        if not self._drafts:
            return self._settled()
        drafts = {name: draft.build_partial() for name, draft in self._drafts.items()}
        return editing.derive(self._settled(), drafts)

    def clear(self) -> Self:
        """Unset everything, and detach all child builders."""
        self._base = self._message._default
        self._changes = _EMPTY
        self._drafts = _EMPTY
        return self._changed()

    def clone(self) -> Self:
        """An independent builder with the same contents."""
        return type(self)(self.build_partial())

    def merge_from(self, other: M | Self | bytes | bytearray | memoryview) -> Self:
        """Merge a message, or its bytes, into this builder. Child builders stay live."""
        cls = self._message
        if isinstance(other, bytes | bytearray | memoryview):
            message: M = parse_buffer(cls, other)
        elif isinstance(other, Builder):
            message = other.build_partial()
        else:
            message = other
        if type(message) is not cls:
            label = f"{type(self).__qualname__}.merge_from"
            raise wrong_type(label, f"a {cls.__qualname__} or its bytes", other)

        self._base = merge(self._settled(), message)
        self._merge_into_drafts(message)
        return self._changed()

    def is_initialized(self) -> bool:
        """Whether every required field is set, at every depth."""
        return not any(missing_required(self.build_partial()))

    @property
    def unknown_fields(self) -> UnknownFields:
        """The fields that the schema does not declare, by number."""
        return editing.unknown_fields(self._settled())

    def __copy__(self) -> Self:
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.build_partial(),)

    def __repr__(self) -> str:
        return f"{self.build_partial()!r}.to_builder()"

    def _settled(self) -> M:
        """Apply the waiting changes to `_base`, and return it. It lacks what the drafts hold."""
        if self._changes:
            self._base = editing.derive(self._base, self._changes)
            self._changes = _EMPTY
        return self._base

    def _merge_into_drafts(self, message: M) -> None:
        for name, draft in self._drafts.items():
            field = self._field(name)
            if not reading.has(message, field):
                if field.oneof and reading.selected(message, field.oneof):
                    self._detach([name])
            elif isinstance(draft, Builder):
                draft.merge_from(getattr(message, name))
            elif isinstance(draft, MapDraft):
                draft.items.update(getattr(message, name))
            else:
                end = len(draft.items)
                draft.splice(end, end, getattr(message, name))

    def _changed(self) -> Self:
        """Tell each list that this builder is in, at any depth."""
        if self._stale is not None:
            self._stale[id(self)] = self._index
        if self._parent is not None and (parent := self._parent()) is not None:
            parent._changed()
        return self

    def _adopt(self, child: B, stale: dict[int, int] | None) -> B:
        child._stale = stale
        if self._stale is not None or self._parent is not None:
            child._parent = ref(self)
        return child

    def _field(self, name: str) -> Any:
        return self._base._schema.members[name]

    def _draft(self, name: str) -> Any:
        if name not in self._drafts:
            field = self._field(name)
            kind = _DRAFTS.get(type(field), ValuesDraft)
            self._drafts = self._drafts | {name: kind(self._settled(), field)}
        return self._drafts[name]

    def _detach(self, names: Iterable[str]) -> None:
        self._drafts = {name: each for name, each in self._drafts.items() if name not in names}

    def _assign(self, member: Member, checked: object) -> Self:
        changes = editing.changes_for(member, checked)
        self._changes = self._changes | changes if self._changes else changes
        if self._drafts:
            self._detach(changes)
        return self._changed()

    def _splice(self, name: str, start: int, stop: int, checked: tuple[object, ...]) -> Self:
        self._draft(name).splice(start, stop, checked)
        return self._changed()

    def _get(self, name: str) -> object:
        draft = self._drafts.get(name)
        if isinstance(draft, MessagesDraft):
            return draft.read()
        if draft is not None:
            return reading.shown(self._field(name), draft.build_partial())
        if name in self._base._schema.by_name:
            return getattr(self._settled(), name)
        return getattr(self.build_partial(), name)  # A oneof, whose case may be a draft.

    # What generated accessors call.

    def _has(self, name: str) -> bool:
        return name in self._drafts or reading.is_set(self._settled(), name)

    def _count(self, name: str) -> int:
        draft = self._drafts.get(name)
        if draft is not None:
            return len(draft.items)
        return reading.count(self._settled(), self._field(name))

    def _payload(self, name: str) -> Payload:
        return cast(Payload, reading.held(self.build_partial(), self._field(name)))

    def _set(self, name: str, value: object) -> Self:
        member = self._base._schema.members[name]
        return self._assign(member, member.check(value))

    def _clear(self, name: str) -> Self:
        return self._assign(self._field(name), None)

    def _merge(self, name: str, value: object) -> Self:
        checked = self._field(name).check(value)
        if name not in self._drafts:
            merged = merge(getattr(self._settled(), name), checked)
            return self._assign(self._field(name), merged)
        self._drafts[name].merge_from(checked)
        return self

    def _child(self, name: str, kind: type[B]) -> B:
        child: B | None = self._drafts.get(name)
        if child is None:
            child = self._adopt(kind(getattr(self._settled(), name)), None)
            self._assign(self._field(name), child._base)
            self._drafts = self._drafts | {name: child}
        return child

    def _add(self, name: str, values: Iterable[object]) -> Self:
        field = self._field(name)
        checked = field.item.check_all(values)
        # A draft for each short list of each node would cost more than copying the list.
        is_new = self._base is self._message._default and name not in self._drafts
        if is_new and type(field) is not Floats:
            so_far = self._changes.get(name)
            if so_far is None or len(so_far) < _FEW_ITEMS:
                return self._assign(field, reading.shown(field, so_far) + checked)
        end = len(self._draft(name).items)
        return self._splice(name, end, end, checked)

    def _set_at(self, name: str, index: SupportsIndex, value: object) -> Self:
        field = self._field(name)
        checked = field.item.check(value)
        at = position(field, index, self._count(name))
        return self._splice(name, at, at + 1, (checked,))

    def _insert(self, name: str, index: SupportsIndex, value: object) -> Self:
        checked = self._field(name).item.check(value)
        at = position(self._field(name), index, self._count(name), inserting=True)
        return self._splice(name, at, at, (checked,))

    def _remove(self, name: str, index: SupportsIndex) -> Self:
        at = position(self._field(name), index, self._count(name))
        return self._splice(name, at, at + 1, ())

    def _child_at(self, name: str, index: SupportsIndex, kind: type[B]) -> B:
        draft: MessagesDraft = self._drafts.get(name) or self._draft(name)
        at = position(draft.field, index, len(draft.items))
        child: B = draft.items[at]
        if type(child) is not kind:
            child = self._adopt(kind(child), draft.stale)
            draft.items[at] = child
        child._index = at
        return child

    def _add_child(self, name: str, kind: type[B]) -> B:
        items = self._draft(name).items
        items.append(kind._message._default)
        self._changed()
        return self._child_at(name, len(items) - 1, kind)

    def _put(self, name: str, key: object, value: object) -> Self:
        checked_key = self._field(name).key.item.check(key)
        return self._put_all(name, {checked_key: value})

    def _put_all(self, name: str, entries: object) -> Self:
        self._draft(name).items.update(self._field(name).check(entries))
        return self._changed()

    def _remove_key(self, name: str, key: object) -> Self:
        checked_key = self._field(name).key.item.check(key)
        self._draft(name).items.pop(checked_key, None)
        return self._changed()


def getter(name: str) -> property:
    """A builder's property for the field or oneof `name`."""

    def get(builder: Builder[Stored]) -> object:
        if builder._drafts or builder._changes:
            return builder._get(name)
        return getattr(builder._base, name)

    return property(get)
