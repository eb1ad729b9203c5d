"""Failures that the user must fix."""

from collections.abc import Iterator
from contextlib import contextmanager


class GenerateError(Exception):
    """Its text is shown without a traceback."""


@contextmanager
def importing_the_generator() -> Iterator[None]:
    """The commands are installed with or without the packages that they need."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise GenerateError(
            f"{error.name} is missing; the generator needs the extra onnx-typed[codegen]"
        ) from None
    except ImportError as error:
        raise GenerateError(str(error)) from None
