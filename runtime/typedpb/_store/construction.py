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
from ..unknown import UnknownFieldsLike
from .editing import by_field, with_unknown_fields
from .lists import MessageList
from .state import Edits, Stored, set_edits, set_source, set_wire
from .writing import for_row


def initialize(message: Stored, /, **given: Any) -> None:
    """Every message's `__init__`. It runs once for each node of a graph, so it makes few calls."""
    schema = message._schema
    unknown_fields = given.pop("unknown_fields", None)
    if schema.has_oneofs:
        given = by_field(schema, given)

    # `given` gets each value in the form that a row takes, and `held` the bulky ones as checked.
    checks = schema.scalar_checks
    held: Edits = {}
    size = 0
    for name, value in given.items():
        if name in checks:
            if value is not None:
                given[name] = checks[name](value)
        elif field := schema.bulky.get(name):
            checked = None if value is None else field.check(value)
            held[name] = checked
            if checked is None:
                given[name] = None
            else:
                given[name], field_size = for_row(field, checked)
                size += field_size
        else:
            raise TypeError(f"{schema.label} has no field {name!r}")

    if size < framing.LARGE and unknown_fields is None:
        try:
            wire = to_bytes(schema.row(**given))
            if size > 2 * MAX_DEPTH:  # Each level takes at least two bytes.
                require_fit(schema.descriptor, wire, 0)
            if len(wire) <= MAX_BYTES:
                set_edits(message, None)
                set_source(message, None)
                set_wire(message, wire)
                return
        except (upb.Error, UnicodeError):
            pass  # It is too large, too deep or not UTF-8. Writing edits deals with those.
    _hold_as_edits(message, given, held, unknown_fields)


def _hold_as_edits(
    message: Stored, given: Edits, held: Edits, unknown_fields: UnknownFieldsLike | None
) -> None:
    base = message._default
    if unknown_fields is not None:
        base = with_unknown_fields(base, unknown_fields)
    for name, value in held.items():
        given[name] = MessageList(value) if type(value) is tuple else value
    set_edits(message, given)
    set_source(message, base)
    set_wire(message, None)
