title: The fusion of `Div` and `Mul` loses one of its inputs
affects: All releases
match:
  - 'Invalid model\. Node input ''[^'']*'' is not a graph input'
also:
  - '(?-i:\bDiv\b)'
  - '(?-i:\bMul\b)'
  - '(?-i:\b(Cast|Identity|Dropout)\b)'
  - 'DISABLE_ALL|optimi[sz]ations? (is |are )?(disabled|off)|without (graph )?optimi[sz]ation'
rank: symptom
cause: >-
  `DivMulFusion` rewrites `1 / a * b` without linking the new node to the producer of `b`. When
  another optimization then removes that producer, such as a `Cast` to the same type, a valid
  model is rejected.
fix:
  - text: >-
      Turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `DivMulFusion`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["DivMulFusion"])
    tried:
      - 'disabled?_\w*optimizers\W+DivMulFusion'
sources:
  - https://github.com/microsoft/onnxruntime/issues/32416
  - https://github.com/microsoft/onnxruntime/pull/32703
examples:
  matches:
    - |-
      The model has Cast, Div and Mul nodes, and loads with ORT_DISABLE_ALL.
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid model. Node input 'mid' is not a graph input, initializer, or output of a previous node.
  ignores:
    - |-
      The model has Cast and Mul nodes, and loads with ORT_DISABLE_ALL.
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid model. Node input 'mid' is not a graph input, initializer, or output of a previous node.
    - |-
      The model has Cast and Div nodes, and loads with ORT_DISABLE_ALL.
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid model. Node input 'mid' is not a graph input, initializer, or output of a previous node.
    - |-
      The model has Div and Mul nodes, and loads with ORT_DISABLE_ALL.
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid model. Node input 'mid' is not a graph input, initializer, or output of a previous node.
    - |-
      The model has Cast, Div and Mul nodes.
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid model. Node input 'mid' is not a graph input, initializer, or output of a previous node.
    - |-
      The model has Cast, Div and Mul nodes, and loads with ORT_DISABLE_ALL or disabled_optimizers=["DivMulFusion"].
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid model. Node input 'mid' is not a graph input, initializer, or output of a previous node.
proof:
  model: >-
    (float[2] x, float[2] z) => (float[2] y) <float one = {1}>
    { r = Relu(x) same = Cast<to = 1>(r) d = Div(one, z) y = Mul(d, same) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  says: "A model with Cast, Div and Mul loads only with ORT_DISABLE_ALL"
  cures:
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
