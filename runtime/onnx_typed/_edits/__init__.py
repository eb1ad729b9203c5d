"""Edits. Each changes drafts of some blocks, and `Edit.finish` makes the next graph of them.

draft         a block while it changes: adding, redirecting and sweeping nodes
substitution  puts values into a draft, with all that they are built on
copying       copies nodes, for that
edit          one edit of a model, and the steps that finish it:
retyping      infers again what a change may have reached, and mends its declarations
likeness      what a replacement has in common with the old value
lowering      writes new nodes in the forms of a `target`, with the functions of a `library`
declarations  changes all of a draft's declarations at once
naming        names new nodes and values

The edits themselves:

interface     build, set outputs, extract, rename
replacing     replace; `rewriting` does it by rules
applying      calls a graph, and collects a traced body
defining      collects a traced function
inlining      puts functions' bodies in place of their calls
resizing      with_dims and with_shapes
tidying       prune and sort
"""
