"""A module's imports, under names that its schema cannot shadow."""

from __future__ import annotations

from collections import defaultdict

from .naming import Scope

_HOMES = {
    name: home
    for home, names in {
        "builtins": "bool bytes classmethod float int map memoryview object property str tuple"
        " type",
        "collections.abc": "Callable Iterable Mapping",
        "enum": "IntEnum",
        "typing": "TYPE_CHECKING Final SupportsFloat SupportsIndex TypeAlias final overload",
    }.items()
    for name in names.split()
}


def relative(origin: tuple[str, ...], package: tuple[str, ...]) -> str:
    """How the module `origin` names `package` after `from`."""
    here = origin[:-1]
    shared = 0
    while shared < min(len(here), len(package)) and here[shared] == package[shared]:
        shared += 1
    return "." * (len(here) - shared + 1) + ".".join(package[shared:])


class Imports:
    """Gives the name to write for something outside the module, and remembers to import it."""

    def __init__(self, module: tuple[str, ...], declared: set[str]) -> None:
        self._module = module
        self._declared = declared
        self._scope = Scope(declared)
        self._names: dict[tuple[str, str], str] = {}

    def __call__(self, name: str) -> str:
        """A name from the standard library, or `typedpb`."""
        if name == "TYPE_CHECKING" and name in self._declared:
            # mypy knows it only by its own name.
            return f"{self._import('', 'typing', plain=False)}.{name}"
        return self._import(_HOMES.get(name, ""), name, plain=True)

    def pool(self) -> str:
        return self._import(relative(self._module, ("_pool",)), "POOL", plain=True)

    def module(self, path: tuple[str, ...]) -> str:
        return self._import(relative(self._module, path[:-1]), path[-1], plain=False)

    def private_name(self, wanted: str) -> str:
        """A name for something of the module's own, which nothing else has."""
        return self._scope.claim(f"_{wanted}")

    def upb_module(self) -> str:
        """The stubs' module, which only type checkers import."""
        return self._import("stubs", "pb2", plain=False)

    def _import(self, home: str, name: str, *, plain: bool) -> str:
        if (home, name) not in self._names:
            is_free = plain and name not in self._declared
            self._names[home, name] = name if is_free else self._scope.claim(f"_{name}")
        return self._names[home, name]

    def sections(self) -> list[list[str]]:
        """The import statements, grouped and ordered as isort does."""
        plain: dict[str, list[str]] = defaultdict(list)
        statements: list[tuple[str, str, str]] = []
        for (home, name), alias in self._names.items():
            if home == "stubs" or (home == "builtins" and alias == name):
                continue
            if not home:
                statements.append((home, name, f"import {name}" + f" as {alias}" * (alias != name)))
            elif alias == name:
                plain[home].append(name)
            else:
                statements.append((home, name, f"from {home} import {name} as {alias}"))
        for home, names in plain.items():
            ordered = sorted(names, key=lambda name: (not name.isupper(), name))
            statements.append((home, "", f"from {home} import {', '.join(ordered)}"))

        sections: list[list[str]] = [[], [], []]
        for home, _, statement in sorted(statements):
            sections[2 if home.startswith(".") else 0 if home else 1].append(statement)
        return [section for section in sections if section]
