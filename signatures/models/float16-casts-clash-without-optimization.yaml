title: A float16 model loads on the CPU only with optimizations on
affects: Releases before 1.31
match:
  - 'Type \(tensor\(float\)\) of output arg \(Inserted(PrecisionFree)?Cast_.* does not match expected type \(tensor\(float16'
also:
  - 'DISABLE_ALL'
cause: >-
  The CPU provider runs many float16 nodes as float32 and inserts casts for that. These clash
  with a `Cast` from float16 to float16 in the model, which the basic optimizations would have
  removed.
fix:
  - text: Upgrade to 1.31 or later.
  - text: Or leave the optimization level at its default.
fixed_in: '1.31.0'
sources:
  - https://github.com/microsoft/onnxruntime/issues/29235
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/optimizer/insert_cast_transformer.cc
examples:
  matches:
    - |-
      With ORT_DISABLE_ALL:
      onnxruntime 1.30.0
      [ONNXRuntimeError] : 1 : FAIL : Type Error: Type (tensor(float)) of output arg (InsertedPrecisionFreeCast_k) of node () does not match expected type (tensor(float16)).
  ignores:
    - |-
      onnxruntime 1.30.0
      [ONNXRuntimeError] : 1 : FAIL : Type Error: Type (tensor(float)) of output arg (InsertedPrecisionFreeCast_k) of node () does not match expected type (tensor(float16)).
proof:
  model: >-
    (int64[1] x) => (float16[1] y) <float16[1] one = {15360}> { a = Cast<to = 10>(x) s = Sqrt(a)
    k = Cast<to = 10>(s) d = Div(one, k) e = Cast<to = 10>(d) y = Sqrt(e) }
  code: |
    import onnxruntime as ort, tiny
    off = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    tiny.run(tiny.session(graph_optimization_level=off))
  says: "It fails with ORT_DISABLE_ALL"
  cures:
    - {fix: Upgrade, release: named}
    - {fix: its default, replace: {'graph_optimization_level=off': ''}}
