"""From descriptors to the files of a package. The command and the plugin both come here."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import jinja2
from google.protobuf import descriptor_pool
from google.protobuf.descriptor_pb2 import FileDescriptorProto

from . import layout
from .errors import GenerateError
from .naming import module_paths
from .output import MARKER
from .stubs import render_stubs
from .translate import Translator


def render_package(files: Sequence[FileDescriptorProto]) -> dict[str, str]:
    """The text of each file by its path. `files` holds all imports, each before its users."""
    modules = module_paths(file.name for file in files)
    with ThreadPoolExecutor(1) as background:
        stubs = background.submit(render_stubs, files, modules)
        output = _render_modules(files, modules)
        for name, stub in stubs.result().items():
            output["/".join(modules[name]) + "_pb2.pyi"] = stub
    return {path: f"{MARKER}\n{text}" for path, text in sorted(output.items())}


def _render_modules(
    files: Sequence[FileDescriptorProto], modules: dict[str, tuple[str, ...]]
) -> dict[str, str]:
    template = _environment().get_template
    output = {"py.typed": "", "__init__.py": "", "_pool.py": template("pool.py.jinja").render()}
    pool: Any = descriptor_pool.DescriptorPool()
    for proto in files:
        try:
            file = pool.AddSerializedFile(proto.SerializeToString())
        except TypeError as error:
            raise GenerateError(f"{proto.name}: protobuf cannot load it: {error}") from None
        path = modules[proto.name]
        translator = Translator(file, proto, modules)
        context = {"module": translator.module(), "py": translator.imports, "stem": path[-1]}
        output["/".join(path) + ".py"] = layout.finish(template("module.py.jinja").render(context))
        output["/".join(path) + "_pb2.py"] = template("pb2.py.jinja").render(context)
        for length in range(1, len(path)):
            output["/".join(path[:length]) + "/__init__.py"] = ""
    return output


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("typedpb_templates", ""),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        optimized=False,
    )
    environment.globals["listed"] = layout.listed
    environment.filters.update(
        quoted=layout.string,
        docstring=layout.docstring,
        bytes_lines=layout.bytes_lines,
        subscripted=layout.subscripted,
        union=layout.union,
    )
    return environment
