"""What a constructor does with its arguments.

A small message is encoded at once, and a large one keeps its values as edits. One bytes object
costs the garbage collector nothing, where a dict of tuples, held for each node of a graph, would
cost more than the encoding does.
"""

from __future__ import annotations

from typing import Any

from google.protobuf import message as upb

from . import framing, unknown
from .canonical import fits
from .chunks import RUN_ITEMS
from .editing import check_arguments
from .errors import MAX_BYTES, MAX_DEPTH
from .schema import Schema
from .state import Edits, State, set_edits, set_source, set_wire


def initialize(
    message: State, given: Edits, unknown_fields: unknown.UnknownFieldsLike | None
) -> None:
    schema = message._schema
    # Values of exactly the right classes need no more checks than upb's own.
    direct = schema.upb_checks_suffice and unknown_fields is None
    wire = _small_wire(schema, given) if direct else None
    if wire is None:
        edits = check_arguments(schema, given)
        if unknown_fields is None:
            present = {name: value for name, value in edits.items() if value is not None}
            wire = _small_wire(schema, present)
        if wire is None:
            base = message._default
            if unknown_fields is not None:
                base = unknown.replace(base, unknown_fields)
            set_edits(message, edits)
            set_source(message, base)
            set_wire(message, None)
            return
    set_edits(message, None)
    set_source(message, None)
    set_wire(message, wire)


def _small_wire(schema: Schema, given: Edits) -> bytes | None:
    """None if the message is large, holds one that is, or has a value that needs a closer look."""
    scalars, values, nested = schema.scalar_classes, given, 0
    items: Any
    for name, value in given.items():
        if type(value) is scalars[name]:
            continue
        field = schema.by_name[name]
        cls: Any = field.item_class
        if not field.repeated:
            items = (value,)
        elif (type(value) is list or type(value) is tuple) and len(value) <= RUN_ITEMS:
            items = value
        else:
            return None
        if field.kind != "message":
            for item in items:
                if type(item) is not cls:
                    return None
            if cls is bytes and sum(map(len, items)) >= framing.LARGE:
                return None
            continue

        wires = []
        for item in items:
            if type(item) is not cls or item._edits is not None:
                return None
            wires.append(wire := item._wire)
            nested += len(wire)
        if nested >= framing.LARGE or field.is_group:
            return None
        values = values.copy()
        values[name] = wires if field.repeated else wires[0]
    try:
        encoded: bytes = schema.row(**values).SerializeToString()
    except (ValueError, OverflowError, upb.EncodeError):
        return None
    if len(encoded) > MAX_BYTES:
        return None
    # A level takes at least two bytes, so short children are shallow.
    return encoded if nested < 2 * MAX_DEPTH or fits(schema, encoded, 0) else None
