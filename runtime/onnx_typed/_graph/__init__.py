"""Operators and graphs. Each group of modules stands on those above it.

Values        schema, types, values, late, spelling
Constructors  arguments, literals, constraints, signatures, checks
Opsets        quirks, opsets: a node of one opset in the newest schema's terms, and back
Operators     operator, members: `Op`, which the generated `onnx_ops` subclasses
Reading       scope indexes the names of one graph; imports says what its operators mean; view
              makes values of those; history and source hold a model and the edits that led to it
Writing       a draft records the changes to one scope; writer puts new values in it, for the
              opsets of a target; shapes and staleness find the declared shapes that may be false;
              naming and assembly make the message; edit does that for a whole model
Edits         editing, replacing, and `Graph` in graph
"""
