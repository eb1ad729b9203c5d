"""What a constructor does with its arguments.

A small message is encoded at once, and a large one keeps its values as edits. One bytes object
costs the garbage collector nothing, where a dict of tuples, held for each node of a graph, would
cost more than the encoding does.
"""

from typing import Any

from google.protobuf import message as upb

from .._schema.shapes import to_bytes
from .._wire import framing
from .._wire.canonical import require_fit
from ..errors import MAX_BYTES, MAX_DEPTH
from .editing import by_field, with_unknown_fields
from .lists import MessageList
from .state import Edits, Stored, set_edits, set_source, set_wire
from .writing import for_row


def initialize(message: Stored, /, **given: Any) -> None:
    schema, unknown_fields = message._schema, given.pop("unknown_fields", None)
    if schema.has_oneofs:
        given = by_field(schema, given)
    checks, size = schema.scalar_checks, 0
    held: Edits = {}  # The bulky values as they were checked; `given` gets what a row takes.
    for name, value in given.items():
        if name in checks:
            if value is not None:
                given[name] = checks[name](value)
        elif field := schema.bulky.get(name):
            held[name] = value = None if value is None else field.check(value)
            given[name], more = (None, 0) if value is None else for_row(field, value)
            size += more
        else:
            raise TypeError(f"{schema.label} has no field {name!r}")
    if size < framing.LARGE and unknown_fields is None:
        try:
            wire = to_bytes(schema.row(**given))
            if size > 2 * MAX_DEPTH:
                require_fit(schema.descriptor, wire, 0)
            if len(wire) <= MAX_BYTES:
                set_edits(message, None)
                set_source(message, None)
                set_wire(message, wire)
                return
        except (upb.Error, UnicodeError):
            pass  # It is too large, too deep or not UTF-8. Writing edits deals with those.
    base = message._default
    if unknown_fields is not None:
        base = with_unknown_fields(base, unknown_fields)
    lists = {name: MessageList(value) for name, value in held.items() if type(value) is tuple}
    set_edits(message, given | held | lists)
    set_source(message, base)
    set_wire(message, None)
