"""Operator definitions. Nothing here knows of graphs.

catalog      finds an operator's `Schema` by its domain and name
schema       the definition: attributes, a `Form` for each opset, and the way to all the rest
fitting      whether a node has the inputs, attributes and outputs that a definition allows
constraints  element types, from a form's type variables
inference    the types of one call's outputs: those, and the shape rule from `_shapes`
control      what If, Loop, Scan and SequenceMap give their bodies, and make of their results
opsets       a node of any opset in the newest schema's terms, and back
quirks       the differences between opsets that need code
"""
