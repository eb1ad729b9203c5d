"""From the model to the files of the package."""

from __future__ import annotations

import subprocess
import sys
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from itertools import pairwise

import jinja2

from . import facts
from .contrib import WITH_CLASSES
from .model import Attribute, Family, Operator, Parameter, Source
from .summaries import BODIES

MARKER = "# Written by onnx_ops_codegen. Do not edit: run `make generate`."

GROUPS = {
    "FLOATS": ("float16", "float32", "float64"),
    "INTS": ("int8", "int16", "int32", "int64"),
    "UINTS": ("uint8", "uint16", "uint32", "uint64"),
    "COMPLEX": ("complex64", "complex128"),
    "FLOAT8": ("float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz"),
}
"""Names for the types that often stand together."""

_TAKEN = frozenset(
    ["attributes", "copy", "dims", "domain", "elem_type", "inputs", "name", "node", "op_type"]
) | {"outputs"}

# For each kind of attribute, the type that it takes and the type that it reads as.
_ANNOTATIONS = {
    "int": ("SupportsIndex", "int"),
    "flag": ("bool | int", "int"),
    "dtype": ("ElementType", "int"),
    "float": ("SupportsFloat", "float"),
    "string": ("str", "str"),
    "ints": ("Iterable[SupportsIndex]", "tuple[int, ...]"),
    "floats": ("Iterable[SupportsFloat]", "tuple[float, ...]"),
    "strings": ("Iterable[str]", "tuple[str, ...]"),
    "tensor": ("TensorLike", "TensorProto"),
    "sparse_tensor": ("SparseTensorProto", "SparseTensorProto"),
    "type_proto": ("TypeProto", "TypeProto"),
    "graph": ("BodyLike", "Graph"),
}


def render_package(operators: Sequence[Operator]) -> dict[str, str]:
    """The text of each file, by its name, but for those of `contrib`."""
    family = Family(is_contrib=False, base="Op", prefix="_")
    files = {"py.typed": f"{MARKER}\n"}
    for name in ("__init__.py", "op.py", "_classes.py", "_schemas.py"):
        files[name] = _render(name, family, operators)
    return files


def render_contrib(operators: Sequence[Operator]) -> dict[str, str]:
    """The text of each file of `contrib`, by its name."""
    family = Family(is_contrib=True, base="CustomOp", prefix="_contrib_")
    with_classes = [each for each in operators if each.domain in WITH_CLASSES]
    return {
        "contrib.py": _render("op.py", family, with_classes),
        "_contrib_classes.py": _render("_classes.py", family, with_classes),
        "_contrib_schemas.py": _render("_schemas.py", family, operators),
    }


def _render(template: str, family: Family, operators: Sequence[Operator]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("onnx_ops_templates", ""),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    functions = [_literal, _signature, _types, _spelled, _docstring, _descriptor, _reads_as]
    functions += [_declaration, _init_parameters, _copy_parameters, _variable]
    environment.filters.update({each.__name__[1:]: each for each in functions})
    context = {"operators": operators, "groups": GROUPS, "newest": facts.REVIEWED}
    text = environment.get_template(f"{template}.jinja").render(context, family=family)
    return _formatted(f"{MARKER}\n{text}")


def _formatted(text: str) -> str:
    command = [sys.executable, "-m", "ruff", "format", "--isolated", "--line-length=100", "-"]
    return subprocess.check_output(command, input=text, encoding="utf-8")


def _spelled(name: str) -> str:
    return f"{name}_" if name in _TAKEN else name


def _variable(operator: Operator, family: Family) -> str:
    """The name of its schema. Operators that have no class may share a name with another."""
    if family.is_contrib and operator.domain not in WITH_CLASSES:
        return f"{operator.domain.rpartition('.')[2]}_{operator.name}"
    return operator.name


def _literal(value: object) -> str:
    if isinstance(value, Source):
        fields = [f"{name}={each!r}" for name, each in asdict(value).items() if each]
        return f"Source({', '.join(fields)})"
    if isinstance(value, tuple):
        return f"({', '.join(map(_literal, value))}{',' * (len(value) == 1)})"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {_literal(each)}" for key, each in value.items()) + "}"
    return repr(value)


def _signature(parameters: Iterable[Parameter]) -> str:
    text = " ".join(f"{each.name}{each.mark}:{each.type}" for each in parameters)
    return "\n".join(map(repr, textwrap.wrap(text, 80, drop_whitespace=False) or [""]))


def _grouped(types: Iterable[str]) -> list[str]:
    """Expressions for the items of a tuple of these types."""
    left, items = set(types), []
    for name, members in GROUPS.items():
        if left.issuperset(members):
            left.difference_update(members)
            items.append(f"*{name}")
    containers = []
    for container in ("seq", "optional"):
        if held := {each for each in left if each.startswith(f"{container}(")}:
            left -= held
            inner = _grouped(each[len(container) + 1 : -1] for each in held)
            containers.append(f"*{container}({', '.join(inner)})")
    return [*items, *map(repr, sorted(left)), *containers]


def _types(types: Iterable[str]) -> str:
    items = _grouped(types)
    return f"({', '.join(items)})" if len(items) > 1 else f"({items[0]},)"


def _declaration(attribute: Attribute) -> str:
    arguments = [repr(attribute.kind)]
    arguments += [] if attribute.default is None else [_literal(attribute.default)]
    arguments += ["required=True"] * attribute.required
    arguments += [f"choices={_literal(attribute.choices)}"] * bool(attribute.choices)
    return f"Declared({', '.join(arguments)})"


def _descriptor(parameter: Parameter) -> str:
    return {"": "Operand", "?": "OptionalOperand"}.get(parameter.mark, "Operands")


def _annotations(attribute: Attribute) -> tuple[str, str]:
    choices = f"Literal[{', '.join(map(repr, attribute.choices))}]"
    optional = " | None" * (attribute.default is None and not attribute.required)
    takes, reads = (choices, choices) if attribute.choices else _ANNOTATIONS[attribute.kind]
    takes = "Branch" if attribute.name.endswith("_branch") else takes
    return takes + optional, reads + optional


def _reads_as(attribute: Attribute) -> str:
    return _annotations(attribute)[1]


def _shown_default(attribute: Attribute) -> str:
    return _literal(bool(attribute.default) if attribute.kind == "flag" else attribute.default)


def _result_parameters(operator: Operator, family: Family) -> list[str]:
    if family.is_contrib:
        return ["outputs: Results | None = None", "name: str | None = None"]
    has_count = any(each.mark for each in operator.forms[-1].outputs)
    return [*["outputs: int | None = None"] * has_count, "name: str | None = None"]


def _count_positional(inputs: Sequence[Parameter]) -> int:
    """A required input that follows an optional one goes by keyword, as do all after it."""
    pairs = enumerate(pairwise(inputs), 1)
    return next((slot for slot, (a, b) in pairs if a.mark == "?" and not b.mark), len(inputs))


def _init_parameters(operator: Operator, family: Family) -> str:
    inputs = operator.forms[-1].inputs
    forms = {"": "{}: ValueLike", "?": "{}: ValueLike | None = None"}
    parameters = [forms.get(p.mark, "*{}: ValueLike").format(_spelled(p.name)) for p in inputs]
    if not inputs or "*" not in inputs[-1].mark:
        parameters.insert(_count_positional(inputs), "*")
    for each in operator.attributes:
        default = "" if each.required else f" = {_shown_default(each)}"
        parameters.append(f"{_spelled(each.name)}: {_annotations(each)[0]}{default}")
    return ", ".join([*parameters, *_result_parameters(operator, family)])


def _copy_parameters(operator: Operator, family: Family) -> str:
    forms = {"": "ValueLike", "?": "ValueLike | None"}
    parameters = [
        f"{_spelled(each.name)}: {forms.get(each.mark, 'Iterable[ValueLike]')} = ..."
        for each in operator.forms[-1].inputs
    ]
    for each in operator.attributes:
        clears = " | None" * (each.default is not None)
        parameters.append(f"{_spelled(each.name)}: {_annotations(each)[0]}{clears} = ...")
    parameters += [
        "inputs: Iterable[ValueLike | None] | None = None",
        "attributes: Mapping[str, object] | None = None",
    ]
    return ", ".join(["*", *parameters, *_result_parameters(operator, family)])


def _docstring(operator: Operator, family: Family) -> list[str]:
    """The lines of the class's docstring."""
    newest = operator.forms[-1]

    def parameter(each: Parameter) -> str:
        note = {"": "", "?": ", optional"}.get(each.mark, ", any number")
        return f"{_spelled(each.name)}: {each.type}{note}"

    def attribute(each: Attribute) -> str:
        kind = " | ".join(each.choices) or {"dtype": "element type"}.get(each.kind, each.kind)
        note = ", optional" if each.default is None else f" = {_shown_default(each)}"
        return f"{_spelled(each.name)}: {kind}{'' if each.required else note}"

    sections = {
        "Inputs": list(map(parameter, newest.inputs)),
        "Attributes": list(map(attribute, operator.attributes)),
        "Outputs": list(map(parameter, newest.outputs)),
        "Types": [f"{name}: {_in_words(types)}" for name, types in newest.types.items()],
    }
    lines = [operator.summary]
    if operator.name in BODIES and not family.is_contrib:
        lines += ["", *textwrap.wrap(BODIES[operator.name], 96)]
    for title, entries in sections.items():
        lines += ["", f"{title}:"] if entries else []
        for entry in entries:
            lines += textwrap.wrap(entry, 96, initial_indent="    ", subsequent_indent=" " * 8)
    return [*lines, *(_contrib_footer if family.is_contrib else _footer)(operator)]


def _contrib_footer(operator: Operator) -> list[str]:
    if operator.domain:
        return ["", "https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md"]
    until = operator.facts.get("until")
    return [] if until is None else ["", f"Opsets: those before {until}."]


def _footer(operator: Operator) -> list[str]:
    opsets = ", ".join(f"{f.since}{' (deprecated)' * f.deprecated}" for f in operator.forms)
    domain = f" of {operator.domain}" * bool(operator.domain)
    page = f"onnx_{operator.domain.replace('.', '')}_{operator.name}.html"
    return ["", f"Opsets{domain}: {opsets}.", f"https://onnx.ai/onnx/operators/{page}"]


def _in_words(types: frozenset[str]) -> str:
    plain = sorted(each for each in types if not each.startswith(("seq(", "optional(")))
    kinds = {"seq(": "sequences", "optional(": "optionals"}
    containers = [word for key, word in kinds.items() if any(t.startswith(key) for t in types)]
    return ", ".join([*plain, *containers])
