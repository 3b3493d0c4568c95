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
proof:
  code: |
    import onnx, onnxruntime as ort, tiny
    from onnxruntime.transformers.float16 import convert_float_to_float16
    tiny.model("(float[2] x) => (float[2] y) <float[2] w = {1,2}> { t = Tan(w) y = Add(x, t) }")
    basic = ort.GraphOptimizationLevel.ORT_ENABLE_BASIC
    tiny.session(graph_optimization_level=basic, optimized_model_filepath="optimized.onnx")
    half = convert_float_to_float16(onnx.load("model.onnx"))
    tiny.run(half.SerializeToString())
  says: "What does this warning mean?"
  cures:
    - {replace: {'load("model': 'load("optimized'}}
