"""What a model takes, gives and is made of, for a terminal and for a notebook."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import islice

from onnx_messages.onnx import ModelProto, TensorProto, ValueInfoProto

from ..elements import DataType, element_count, raw_size
from ..traversal import iter_nodes, iter_tensors
from .listing import listing_lines
from .text import counted, name_text, qualified, type_text

_MOST_VALUES = 10
_MOST_OPERATORS = 30
_MOST_HTML_LINES = 500
_WIDTH = 100
_WIDEST_NAME = 40


@dataclass(frozen=True)
class _Summary:
    name: str
    values: dict[str, list[tuple[str, str]]]
    """The name and type of the first few inputs, and outputs."""
    facts: dict[str, str]
    operators: list[str]


def summary(model: ModelProto) -> str:
    """Inputs, outputs, opsets, and counts of operators, parameters and bytes."""
    found = _summarise(model)
    names = [name for values in found.values.values() for name, type in values if type]
    width = max((len(name) for name in names if len(name) <= _WIDEST_NAME), default=0)
    sections = {
        label: [f"{name:{width}}  {type}".rstrip() for name, type in values]
        for label, values in found.values.items()
    }
    sections |= {label: [fact] for label, fact in found.facts.items()}
    margin = max(map(len, sections))
    sections["ops"] += _wrapped(found.operators, _WIDTH - margin - 4)
    lines = [
        f"  {'' if i else label:{margin}}  {text}"
        for label, texts in sections.items()
        for i, text in enumerate(texts)
    ]
    return "\n".join([f"Graph {found.name}", *lines])


def html(model: ModelProto) -> str:
    """The summary, and the start of the listing, in the colours of the page around them."""
    found = _summarise(model)
    # Notebooks drop style sheets, and right-align the cells of a table.
    cell = "text-align:left;vertical-align:baseline;padding:.15em 1.2em .15em 0;border:0"
    code = "font-family:monospace;overflow-wrap:anywhere"
    chip = "display:inline-block;background:#8883;border-radius:.3em;padding:0 .4em;margin:.1em 0"

    def row(label: str, *cells: str, style: str = "") -> str:
        opening = f'<td colspan="{3 - len(cells)}" style="{cell};{style}">'
        heading = f'<th style="{cell};font-weight:normal;opacity:.7">{label}</th>'
        data = "".join(f"{opening}{each}</td>" for each in cells)
        return f'<tr style="background:none">{heading}{data}</tr>'

    rows = [
        row("" if i else label, escape(name), escape(type), style=code)
        for label, values in found.values.items()
        for i, (name, type) in enumerate(values)
    ]
    rows += (row(label, escape(fact)) for label, fact in found.facts.items())
    rows.append(
        row("", " ".join(f'<span style="{chip}">{escape(o)}</span>' for o in found.operators))
    )
    lines = list(islice(listing_lines(model), _MOST_HTML_LINES + 1))
    if len(lines) > _MOST_HTML_LINES:
        lines[-1] = "... print the graph to see the rest"
    listed = escape("\n".join(lines))
    return (
        f"<div><strong>Graph {escape(found.name)}</strong>"
        '<table style="border-collapse:collapse;border:0;margin:.4em 0;max-width:60em;'
        f'table-layout:auto;color:inherit;font:inherit">{"".join(rows)}</table>'
        '<details><summary style="cursor:pointer;display:list-item">Listing</summary>'
        f'<pre style="max-height:30em;overflow:auto;white-space:pre">{listed}</pre></details></div>'
    )


def _summarise(model: ModelProto) -> _Summary:
    graph = model.graph
    defaults = {tensor.name for tensor in graph.initializer}
    inputs = [value for value in graph.input if value.name not in defaults]
    values = {"inputs": _values(inputs), "outputs": _values(graph.output)}
    # Before IR 4, every initializer had to be listed as an input, and none could be overridden.
    if model.ir_version >= 4 and (optional := graph.input_count - len(inputs)):
        note = f"{optional:,} with a default"
        values["inputs"] = [*values["inputs"], (f"and {note}", "")] if inputs else [(note, "")]

    opsets = [f"{name_text(o.domain or 'ai.onnx')} {o.version}" for o in model.opset_import]
    kinds = Counter((node.domain, node.op_type) for node in iter_nodes(model))
    del kinds["", "Constant"]
    tensors = list(iter_tensors(model))
    sizes = list(map(_size, tensors))
    functions = model.functions_count
    facts = {
        "opsets": f"{', '.join(opsets) or 'none'} (IR {model.ir_version})",
        "weights": f"{counted(sum(count for count, _ in sizes), 'parameter')},"
        f" {_bytes_text(sum(size for _, size in sizes))}, in {counted(len(tensors), 'tensor')}",
        "ops": f"{kinds.total():,}"
        + (f", with those of {counted(functions, 'function')}" if functions else ""),
    }
    operators = [f"{qualified(*kind)} {n:,}" for kind, n in kinds.most_common(_MOST_OPERATORS)]
    if len(kinds) > _MOST_OPERATORS:
        operators.append(f"and {counted(len(kinds) - _MOST_OPERATORS, 'other')}")
    return _Summary(name_text(graph.name), values, facts, operators)


def _values(values: Sequence[ValueInfoProto]) -> list[tuple[str, str]]:
    shown = [(name_text(value.name), type_text(value.type)) for value in values[:_MOST_VALUES]]
    if len(values) > _MOST_VALUES:
        shown.append((f"and {len(values) - _MOST_VALUES:,} more", ""))
    return shown or [("none", "")]


def _size(tensor: TensorProto) -> tuple[int, int]:
    """Its elements and their bytes. A model that is not valid can still be shown."""
    try:
        is_text = tensor.data_type == DataType.STRING
        size = sum(map(len, tensor.string_data)) if is_text else raw_size(tensor)
        return element_count(tensor), size
    except ValueError:
        return 0, 0


def _bytes_text(size: int) -> str:
    for unit, scale in ("GB", 10**9), ("MB", 10**6), ("kB", 10**3):
        if size >= scale:
            whole, tenths = divmod((10 * size + scale // 2) // scale, 10)
            return f"{whole:,}.{tenths} {unit}"
    return counted(size, "byte")


def _wrapped(items: list[str], width: int) -> Iterator[str]:
    """Joined by commas, with lines broken only between items."""
    line = ""
    for item in items:
        if line and len(line) + len(item) + 3 > width:
            yield f"{line},"
            line = ""
        line = f"{line}, {item}" if line else item
    if line:
        yield line
