"""Immutable, typed ONNX models."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from typedpb.errors import CONVERTERS as _CONVERTERS

from ._exports.messages import *

_CONVERTERS["onnx_messages.onnx"] = "to_onnx(model), or to_pb(cls) of a part of one,"

if TYPE_CHECKING:
    from ._exports.containers import *
    from ._exports.contrib import *
    from ._exports.functions import *
    from ._exports.graphs import *
    from ._exports.models import *
else:
    # Each group is imported only when a name is in none of those before it.
    _GROUPS = ("messages", "functions", "graphs", "models", "containers", "contrib")

    def _exports():
        for group in _GROUPS:
            names = vars(_import_module(f"._exports.{group}", __name__))
            yield {name: value for name, value in names.items() if not name.startswith("_")}

    def __getattr__(name):
        if name == "__all__":
            return __dir__()
        for names in () if name.startswith("_") else _exports():
            if name in names:
                globals().update(names)
                return names[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted(name for names in _exports() for name in names)
