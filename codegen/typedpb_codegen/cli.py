"""The `typedpb` command."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from . import output
from .errors import GenerateError, importing_the_generator

_EXAMPLE = """\
example:
  typedpb generate -I proto --out app/messages shop/order.proto

  This writes app/messages/shop/order.py, and a module for each file that it imports.
  Files that an earlier run left in the folder are deleted; other files are never touched.
"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="typedpb", description="Immutable, typed Python classes for protobuf schemas."
    )
    generate = parser.add_subparsers(required=True, metavar="COMMAND").add_parser(
        "generate",
        help="write a Python package for some .proto files",
        description="Write a Python package for some .proto files and all that they import.",
        epilog=_EXAMPLE,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    generate.add_argument(
        "schemas", nargs="+", metavar="FILE", help="a .proto file in or under an -I folder"
    )
    generate.add_argument(
        "-I",
        "--proto_path",
        action="append",
        dest="includes",
        metavar="FOLDER",
        help="where schemas and their imports are; may be repeated (default: the current folder)",
    )
    generate.add_argument(
        "--out", required=True, type=Path, metavar="FOLDER", help="the package's own folder"
    )
    generate.add_argument(
        "--check",
        action="store_true",
        help="write nothing; list the files that are out of date, and exit with 1 if there are any",
    )
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    try:
        with importing_the_generator():
            from .protoc import compile_schemas
            from .render import render_package

        files = compile_schemas(options.includes or ["."], options.schemas)
        changes = output.plan(options.out, render_package(files))
        if not options.check:
            output.apply(changes)
            return 0
    except (GenerateError, OSError) as error:
        print(f"typedpb: {error}", file=sys.stderr)
        return 1
    for path in changes.write:
        print(f"{'out of date' if path.exists() else 'missing'}: {path}")
    for path in changes.delete:
        print(f"stale: {path}")
    return 1 if changes.write or changes.delete else 0
