"""Gives a draft's new values their names, and moves the old names that are in their way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from .draft import Draft, Key
from .scope import Scope


class Namer:
    """Makes names that nothing in a scope, or in any body of it, has."""

    def __init__(self, scope: Scope | None, reserved: Iterable[str]) -> None:
        self._scope, self.reserved = scope, set(reserved)
        self._counts: dict[str, int] = {}

    @cached_property
    def _taken(self) -> set[str]:
        if self._scope is None:
            return set()
        return self._scope.all_names.union(*(each.declared for each in self._scope.walk()))

    def fresh(self, wish: str) -> str:
        name, reserved, taken = wish, self.reserved, self._taken
        if name in taken or name in reserved:
            count = self._counts.get(wish, 0) + 1
            while (name := f"{wish}_{count}") in taken or name in reserved:
                count += 1
            if count > 1:
                self._counts[wish] = count
        reserved.add(name)
        return name


class Naming(NamedTuple):
    names: list[str]
    """Those of the new values, by key."""
    defined: dict[str, str]
    """The new names of the scope's own values."""
    used: dict[str, str]
    """What the scope's own nodes now read in place of a name."""
    inherited: dict[str, int]
    """The new values that took over the name of what they replace."""
    introduced: frozenset[str]
    """The names that a body could not see until now, and so must not have for a local."""

    def read(self, key: Key) -> str:
        return self.names[key] if isinstance(key, int) else self.used.get(key, key)


def taken(name: str) -> ValueError:
    return ValueError(f"the name {name!r} is taken")


def name_values(
    draft: Draft, namer: Namer, outer: Mapping[str, str], introduced: frozenset[str]
) -> Naming:
    """`outer` and `introduced` are the `used` and the `introduced` of the graph around it."""
    scope, names, dead = draft.scope, draft.names, draft.dead
    claims = {key: name for key, name in draft.claims.items() if key not in dead}
    is_outermost = draft.parent is None
    outside = frozenset(namer.reserved) if is_outermost else introduced
    # A value that the body reads by a new key is now visible under its name.
    introduced = introduced.union(names[key] for key in draft.free if isinstance(key, int))
    defined = dict(draft.renames)
    wanted = set(defined.values())
    if len(wanted) < len(defined):
        raise taken(Counter(defined.values()).most_common(1)[0][0])
    for name in wanted.difference(defined):
        if name in outside or scope.defines(name):
            raise taken(name)
    namer.reserved.update(defined.values(), claims.values() if is_outermost else ())
    for name in sorted(introduced):
        if scope.defines(name) and name not in defined and name not in dead:
            defined[name] = namer.fresh(name)

    owners: dict[str, int] = {}
    outputs, former = set(draft.output_keys()), scope.outputs
    for key, name in claims.items():
        # An output's name goes to whatever is to be that output.
        replaces = draft.redirects.get(name) == key or (key in outputs and name in former)
        if is_outermost:
            is_held = scope.defines(name) and name not in dead
            if is_held and name in scope.inputs and name in former and name in draft.redirects:
                raise ValueError(
                    f"{name!r} is both an input and an output, which would now have to differ;"
                    " give the output another name first, with with_outputs"
                )
            if (
                name in owners
                or name in outside
                or (is_held and (not replaces or name in scope.inputs))
            ):
                raise taken(name)
        elif not replaces or name in introduced or name in scope.inputs:
            # Inside a body, no name is part of an interface.
            name = namer.fresh(name)
        if scope.defines(name) and name not in dead:
            defined[name] = namer.fresh(name)
        names[key], owners[name] = name, key
    settled = set(claims)
    for name, key in draft.redirects.items():
        is_free = name in dead and name not in owners and name not in introduced
        if is_free and key not in settled and key not in dead and draft.owns(key):
            names[key], owners[name] = name, key
            settled.add(key)
    fresh = namer.fresh
    for key in (*draft.inputs, *draft.weights, *draft.makers):
        if key and key not in settled and key not in dead:
            names[key] = fresh(names[key])
    for key, name in draft.aliases.items():
        names[key] = defined.get(name, name)

    used = {name: new for name, new in outer.items() if not scope.defines(name)} | defined
    used.update({name: names[key] for name, key in draft.redirects.items()})
    used = {name: new for name, new in used.items() if new != name}
    inherited = {name: key for name, key in owners.items() if draft.redirects.get(name) == key}
    visible = introduced.union(owners, used.values())
    if draft.sorts and not isinstance(scope.order, range):
        visible = visible.union(scope.producers)
    return Naming(names, defined, used, inherited, visible)
