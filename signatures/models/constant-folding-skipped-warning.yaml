title: A constant node is left unfolded, which is harmless
affects: All releases
match:
  - 'Could not find a CPU kernel and hence can.t constant fold'
rank: warning
cause: >-
  Constants are folded with the CPU's kernels, and there is none for this node's type, usually `float16`. The node
  stays in the graph and is computed in each run.
fix:
  - text: Ignore it, or optimize the `float32` model first and convert the result to `float16`.
sources:
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3f/onnxruntime/core/optimizer/constant_folding.cc
examples:
  matches:
    - "[W:onnxruntime:, constant_folding.cc:269 ApplyImpl] Could not find a CPU kernel and hence can't constant fold MatMul node '/pe_layer/MatMul'"
