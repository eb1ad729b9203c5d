"""The one representation of a graph: blocks of immutable nodes, over integer ids.

node       the record of a node, and `Kind`: which operator it is
block      a main graph, a body or a function: its nodes, and side tables such as names
listing    a block's nodes in order
users      which nodes read each value
table      a dict that an edit can copy cheaply
module     a model around its blocks: opsets and functions
reading    from messages to blocks, and `writing` back
ref        a value: an id, and the `Source` that defines it
made       the source of a value that was made, and is in no graph yet
frame      the source of a block's values: the block in its place
inference  the types of a block's values
calls      the types of one node's outputs, through bodies and functions
lineage    which earlier graphs' values a graph has
"""
