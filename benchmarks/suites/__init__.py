"""Each module or package here is a suite, which `run.py` finds by its name.

A suite defines `SUITE`, a `rows.Suite`. Every measuring process imports it, so a peer that is slow
to import is best imported by its own side.
"""

import pkgutil
from importlib import import_module

from rows import Suite

NAMES = sorted(
    (module.name for module in pkgutil.iter_modules(__path__)),
    key=lambda name: (name != "headline", name),
)


def load(name: str) -> Suite:
    return import_module(f"suites.{name}").SUITE
