"""Filters that turn values into Python text, laid out as `ruff format` would."""

from __future__ import annotations

from collections.abc import Iterable

WIDTH = 100

# A line's width is known only once every level has indented it, so lists are marked where they
# may break, and broken last. Text from a schema never holds these: it is escaped.
_OPEN, _COMMA, _CLOSE = "\x01", "\x02", "\x03"
_UNION = "\x04"


def _escape(text: str) -> str:
    return "".join(c if c.isprintable() and c != "\\" else ascii(c)[1:-1] for c in text)


def string(text: str) -> str:
    return '"' + _escape(text).replace('"', '\\"') + '"'


def docstring(text: str) -> str:
    if text.isascii() and text.isprintable() and '"' not in text and "\\" not in text:
        return f'"""{text}"""'
    body = "\n".join(map(_escape, text.expandtabs(4).split("\n")))
    if '"""' in body or '"' in (body[0], body[-1]):
        body = body.replace('"', '\\"')
    return f'"""{body}\n"""' if "\n" in body else f'"""{body}"""'


def bytes_lines(data: bytes) -> list[str]:
    """Literals that, side by side, spell `data`."""
    lines = [""]
    for byte in data:
        piece = chr(byte) if 32 <= byte < 127 and byte not in b'"\\' else f"\\x{byte:02x}"
        if len(lines[-1]) + len(piece) > WIDTH - 12:
            lines.append("")
        lines[-1] += piece
    return [f'b"{line}"' for line in lines]


def listed(*items: str | Iterable[str]) -> str:
    """Items inside brackets: on the line if they fit, otherwise one a line."""
    flat = [part for item in items for part in ([item] if isinstance(item, str) else item)]
    return _OPEN + _COMMA.join(flat) + _CLOSE


def subscripted(annotation: str) -> str:
    """An annotation whose arguments may each take a line."""
    head, bracket, rest = annotation.partition("[")
    arguments, depth = [""], 0
    for character in rest[:-1]:
        depth += (character == "[") - (character == "]")
        if character == "," and not depth:
            arguments.append("")
        else:
            arguments[-1] += character
    return f"{head}[{listed(map(str.strip, arguments))}]" if bracket else annotation


def union(names: Iterable[str]) -> str:
    return _OPEN + _UNION.join(names) + _CLOSE


def finish(text: str) -> str:
    """Settle every list that was marked."""
    return "\n".join([_settle(line) if _OPEN in line else line for line in text.split("\n")])


def _settle(line: str) -> str:
    head, _, rest = line.partition(_OPEN)
    items, _, tail = rest.partition(_CLOSE)
    inline = items.replace(_COMMA, ", ").replace(_UNION, " | ")
    if len(head + inline + tail) <= WIDTH or not items:
        return head + inline + tail
    outer = head[: len(head) - len(head.lstrip())]
    inner = f"\n{outer}    "
    if _UNION in items:
        is_short = len(inner + inline) - 1 <= WIDTH
        return (
            f"{head}({inner}{inline if is_short else items.replace(_UNION, inner + '| ')}\n{outer})"
        )
    return f"{head}{inner}{items.replace(_COMMA, ',' + inner)},\n{outer}{tail}"
