"""The `onnx-typed` command. Each part of the library is imported when it is first used."""

from __future__ import annotations

import argparse
import io
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from textwrap import shorten
from typing import TYPE_CHECKING, NoReturn, TypeAlias

import onnx_typed

if TYPE_CHECKING:
    from onnx_typed import Graph, ModelProto

Shape: TypeAlias = list[int | str | None]
Command: TypeAlias = Callable[[argparse.Namespace], int]

_NAME = "onnx-typed"
_DONE, _FOUND, _BAD_INPUT, _INTERRUPTED = 0, 1, 2, 130
_LONGEST_LIST = 200
_LONG_SAVE = 50_000_000
"""In bytes. A shorter one shows no progress."""
_SHAPE_HELP = """first give an input this shape, such as x=1,3,48,192 or ids=batch,128; a size is a
number, a symbol, or ? if it is unknown; repeat the option for each input"""
_EPILOG = """A model is an .onnx file, or .onnxtxt, .json or .txtpb text. The exit status is 0; 1
for a difference or an invalid model; or 2 for bad input."""


def _show(given: argparse.Namespace) -> int:
    graph = onnx_typed.Graph(_load(given.model))
    _print(str(graph) if given.nodes else repr(graph))
    return _DONE


def _check(given: argparse.Namespace) -> int:
    model = _load(given.model)
    try:
        onnx_typed.check(model)
    except ValueError as error:
        _print(f"{given.model}: {error}")
        return _FOUND
    _print(f"{given.model}: the model is valid")
    return _DONE


def _diff(given: argparse.Namespace) -> int:
    differences = onnx_typed.diff(_load(given.before), _load(given.after))
    _print(str(differences))
    return _FOUND if differences else _DONE


def _infer(given: argparse.Namespace) -> int:
    return _save(onnx_typed.infer_shapes(_shaped(given).model), given.target)


def _convert(given: argparse.Namespace) -> int:
    return _save(onnx_typed.convert_opset(_load(given.source), given.opset), given.target)


def _simplify(given: argparse.Namespace) -> int:
    return _save(_shaped(given).simplify().model, given.target)


def _load(path: str) -> ModelProto:
    model = onnx_typed.load(path)
    if not model.has_graph():
        raise ValueError(f"{path}: it holds no graph, so it is not an ONNX model")
    return model


def _shaped(given: argparse.Namespace) -> Graph:
    shapes: dict[str, Shape] = {}
    for name, shape in given.shape:
        if shapes.setdefault(name, shape) != shape:
            raise ValueError(f"--shape gives {name!r} two shapes")
    graph = onnx_typed.Graph(_load(given.source))
    inputs = [each.name for each in graph.inputs]
    for name in shapes:
        if name not in inputs:
            listed = shorten(", ".join(map(repr, inputs)), _LONGEST_LIST, placeholder=" ...")
            raise ValueError(f"--shape: {name!r} is not an input; the model has {listed or 'none'}")
    return graph.with_shapes(shapes) if shapes else graph


def _named_shape(text: str) -> tuple[str, Shape]:
    # A name may have any character in it, but a size has no `=`.
    name, _, sizes = text.rpartition("=")
    if not name or not sizes.strip():
        raise argparse.ArgumentTypeError(f"write {text!r} as NAME=SIZES, such as x=1,3,48,192")
    if enclosed := re.fullmatch(r"\s*(?:\[(.*)\]|\((.*?),?\))\s*", sizes):
        sizes = enclosed[1] or enclosed[2] or ""
    return name, [_size(each.strip()) for each in sizes.split(",")] if sizes.strip() else []


def _size(text: str) -> int | str | None:
    if text in ("?", "-1", "None"):
        return None
    if text.isascii() and text.isdigit():
        return int(text)
    # `1x3x48` and `Nx3x48` must not pass for symbols.
    if re.fullmatch(r"[^\W\d][\w.:/-]*", text) and not re.search(r"x\d+x", text):
        return text
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a number, a symbol or ?; put commas between sizes, as in x=1,3,48,192"
    )


def _save(model: ModelProto, path: str) -> int:
    with _progress() as report:
        onnx_typed.save(model, path, progress=report if sys.stderr.isatty() else None)
    return _DONE


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """One line, which is wiped at the end."""
    shown = ""

    def report(done: int, total: int) -> None:
        nonlocal shown
        line = f"saving: {100 * done // max(total, 1):3}% of {total / 1e6:,.0f} MB"
        if line != shown and total >= _LONG_SAVE:
            shown = line
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


def _printable(text: str) -> str:
    from ._models.text import printable

    return "\n".join(map(printable, text.split("\n")))


def _print(text: str) -> None:
    try:
        print(_printable(text), flush=True)
    except BrokenPipeError:
        # Python would otherwise complain when it flushes again, on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _complain(message: str, command: str = _NAME) -> int:
    print(_printable(f"{command}: {' '.join(message.splitlines())}"), file=sys.stderr)
    return _BAD_INPUT


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        sys.exit(_complain(f"{message} (see {self.prog} --help)", self.prog))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog=_NAME, description="Inspect and transform ONNX models.", epilog=_EPILOG)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(name: str, run: Command, purpose: str) -> argparse.ArgumentParser:
        description = f"{purpose[0].upper()}{purpose[1:]}."
        command = commands.add_parser(name, help=purpose, description=description, epilog=_EPILOG)
        command.set_defaults(run=run)
        return command

    show = add("show", _show, "print a model's inputs, outputs, weights and operators")
    show.add_argument("--nodes", action="store_true", help="list each node, with its shapes")
    for command in show, add("check", _check, "say whether a model is valid, and if not, why"):
        command.add_argument("model", metavar="MODEL", help="the model to read")

    diff = add("diff", _diff, "print each difference between two models")
    diff.add_argument("before", metavar="A", help="the old model")
    diff.add_argument("after", metavar="B", help="the new model")

    infer = add("infer", _infer, "write each value's type and shape into a model")
    convert = add("convert", _convert, "write a model for another opset")
    simplify = add("simplify", _simplify, "fold constants, and remove what does nothing")
    for command in infer, convert, simplify:
        command.add_argument("source", metavar="IN", help="the model to read")
        command.add_argument("target", metavar="OUT", help="the file to write, which may be IN")
    convert.add_argument("--opset", type=int, required=True, metavar="N", help="such as 17")
    for command in infer, simplify:
        command.add_argument(
            "--shape",
            type=_named_shape,
            action="append",
            default=[],
            metavar="NAME=SIZES",
            help=_SHAPE_HELP,
        )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and give its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    given = _parser().parse_args(arguments)
    run: Command = given.run
    try:
        return run(given)
    except OSError as error:
        return _complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except (ValueError, TypeError, ImportError) as error:
        return _complain(str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED
