"""What a constructor does with its arguments.

A small message is encoded at once, and a large one keeps its values as edits. One bytes object
costs the garbage collector nothing, where a dict of tuples, held for each node of a graph, would
cost more than the encoding does.
"""

from __future__ import annotations

from typing import Any

from google.protobuf import message as upb

from .._schema.fields import Child, Children, Field
from .._wire import framing
from .._wire.canonical import require_fit
from .._wire.encoding import write_row
from ..errors import MAX_BYTES, MAX_DEPTH
from ..payload import Payload
from .editing import as_edits, check_arguments, with_unknown_fields
from .state import Stored, set_edits, set_source, set_wire


def initialize(message: Stored, /, **given: Any) -> None:
    schema = message._schema
    unknown_fields = given.pop("unknown_fields") if "unknown_fields" in given else None
    given = check_arguments(schema, given)

    values, bulky, nested = given, schema.bulky, 0
    for name in given:
        if name in bulky and (value := given[name]) is not None:
            values = values.copy()
            values[name], size = _for_row(bulky[name], value)
            nested += size
    if nested < framing.LARGE and unknown_fields is None:
        try:
            wire = write_row(schema, b"", values)
            if nested > 2 * MAX_DEPTH:
                require_fit(schema.descriptor, wire, 0)
            if len(wire) <= MAX_BYTES:
                set_edits(message, None)
                set_source(message, None)
                set_wire(message, wire)
                return
        except upb.Error:
            pass  # It is too large or too deep, which is an error only if it is written.
    base = message._default
    set_edits(message, as_edits(schema, given))
    set_source(
        message, base if unknown_fields is None else with_unknown_fields(base, unknown_fields)
    )
    set_wire(message, None)


def _for_row(field: Field, checked: Any) -> tuple[object, int]:
    """What a row takes for the field, and its size; or a large size, if it cannot go in a row."""
    if type(field) is Children and not field.is_group:
        wires, size = [], 0
        for child in checked:
            if size >= framing.LARGE or type(wire := child._wire) is not bytes:
                return None, framing.LARGE
            wires.append(wire)
            size += len(wire) + 2
        return wires, size
    if type(field) is Child and not field.is_group and type(wire := checked._wire) is bytes:
        return wire, len(wire) + 2
    if isinstance(checked, Payload) and checked.is_in_memory and checked.size < framing.LARGE:
        return bytes(checked), checked.size
    return None, framing.LARGE
