"""The passes of `Graph.simplify`. Each is a rule for `rewrite`, as a user would write it.

pipeline    runs them until nothing changes
idle        removes what does nothing, and inlines an `If` whose condition is known
folding     folds constants, and what shapes make constant
reshaping   makes targets constant, and joins operators that only change a shape
chains      joins `Transpose`s, `Slice`s and `Cast`s
layers      folds factors, biases and padding into `Conv`, `ConvTranspose` and `Gemm`
merging     merges equal nodes; `weights` merges equal constants

What they stand on:

proofs      what is certain of an operator, or of two shapes
places      where a value is stored. Only this looks behind the public names.
evaluation  computes one operator in onnxruntime, which `worker` runs
"""
