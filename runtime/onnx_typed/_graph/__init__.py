"""Operators and graphs. Each line stands on those above it.

schema, types, values         what an operator, a type and an edge are
arguments, inference, bodies  what a constructor does with its arguments
differences, opsets           an operator's form in one opset, read and written
operator, members             `Op`, and its properties
scope, view                   the names in one graph, and the values that they stand for
draft, assembly               an edit of one graph, and the message that it gives
history, writer, shapes       how new values get into a draft, and which shapes still hold
editing, graph                the edits, and `Graph`
"""
