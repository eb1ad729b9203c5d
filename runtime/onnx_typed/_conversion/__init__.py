"""`convert_opset`. Nodes are written by the same lowering as those of `Graph.build`.

converter    the whole model, and what is done with a node that the target has no form for
fitting      whether a node has a form in the target
expansions   such nodes written out in other operators, by hand
definitions  and by the function bodies that define them
callers      the types and attributes that a local function is called with
ancient      opsets before 7, which onnx's converter handles
"""
