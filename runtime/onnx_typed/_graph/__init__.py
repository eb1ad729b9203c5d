"""`Graph`, the public face of a frame and of the edits.

arguments  from what a caller gives, such as names and arrays, to what the edits take
rules      calls the rules of a `rewrite`
reading    finds operators, and the users of a value
"""
