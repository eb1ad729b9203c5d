"""The onnx package, which is an optional extra."""

from importlib import import_module
from types import ModuleType


def import_onnx(user: str) -> ModuleType:
    """The package, or an ImportError that says how to get it. `user` names what needs it."""
    try:
        return import_module("onnx")
    except ModuleNotFoundError as error:
        if error.name != "onnx":
            raise
        raise ModuleNotFoundError(
            f"{user} needs the onnx package: run `pip install onnx`, or install onnx-typed with its"
            " `onnx` extra",
            name="onnx",
        ) from None
