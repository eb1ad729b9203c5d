"""What a constructor does with its arguments.

A small message is encoded at once, and a large one keeps its values as edits. One bytes object
costs the garbage collector nothing, where a dict of tuples, held for each node of a graph, would
cost more than the encoding does.
"""

from __future__ import annotations

from google.protobuf import message as upb

from .._schema.fields import Child, Children, Map
from .._schema.schema import Schema
from .._wire import framing
from .._wire.canonical import require_fit
from .._wire.encoding import write_row
from ..errors import MAX_BYTES, MAX_DEPTH
from ..unknown import UnknownFieldsLike
from .editing import as_edits, check_arguments, with_unknown_fields
from .state import Edits, Stored, set_edits, set_source, set_wire


def initialize(message: Stored, given: Edits, unknown_fields: UnknownFieldsLike | None) -> None:
    schema = message._schema
    checked = check_arguments(schema, given)
    wire = _small_wire(schema, checked) if unknown_fields is None else None
    if wire is None:
        base = message._default
        if unknown_fields is not None:
            base = with_unknown_fields(base, unknown_fields)
        set_edits(message, as_edits(schema, checked))
        set_source(message, base)
    else:
        set_edits(message, None)
        set_source(message, None)
    set_wire(message, wire)


def _small_wire(schema: Schema, checked: Edits) -> bytes | None:
    """None if the message is large, or holds one that is."""
    values, bulky, nested = checked, schema.bulky, 0
    for name in checked:
        if name not in bulky or (value := checked[name]) is None:
            continue
        field, values = bulky[name], values.copy()
        if field.is_group or type(field) is Map:
            return None
        if type(field) is Children or type(field) is Child:
            wires = []
            for child in value if field.repeated else (value,):
                if type(wire := child._wire) is not bytes:
                    return None
                wires.append(wire)
                if (nested := nested + len(wire) + 2) >= framing.LARGE:
                    return None
            values[name] = wires if field.repeated else wires[0]
        elif value.is_in_memory and value.size < framing.LARGE:
            values[name] = bytes(value)
        else:
            return None
    try:
        wire = write_row(schema, b"", values)
        if nested > 2 * MAX_DEPTH:
            require_fit(schema.descriptor, wire, 0)
    except upb.Error:
        return None  # It is too large or too deep, which is an error only if it is written.
    return wire if len(wire) <= MAX_BYTES else None
