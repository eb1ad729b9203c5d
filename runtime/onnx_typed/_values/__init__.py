"""The public classes of values, and what their constructors do.

value      `Value`, `Input` and `Const`. Each holds one `Ref`, and reads all else through it.
operator   `Op`, which the generated classes subclass, and `CustomOp`
declaring  from a user's subclass of `CustomOp` to its definition
custom     from the arguments of a `CustomOp`, or of a subclass, to a node
members    the generated classes' properties
making     from a constructor's arguments to a node: `arguments`, `checks`, `literals` and `bodies`
numbers    Python's numbers and lists as tensors; `lazy` has tensors that are made on demand
functions  `@function`; `tracing` tells when one must be traced again
parameters an input's or an attribute's name in Python
patterns   a value as the pattern that matches it
scope      prefixes for new names
refusals   what Python cannot do with a value; `sameness` is what `==` gives

Values and operators refer to one another: `a + b` is an `op.Add`, and an `If`'s branch is a
`Graph`. `classes` has the only imports that lead upwards.
"""
