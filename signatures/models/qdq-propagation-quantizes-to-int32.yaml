title: An optimizer adds a `QuantizeLinear` to int32, which does not exist
affects: All releases
match:
  - 'Type ''tensor\(int32\)'' of input parameter \(.*\) of operator \(QuantizeLinear\) in node \(\S*_q\) is invalid'
unless:
  - 'QDQPropagationTransformer'
rank: defect
cause: >-
  `QDQPropagationTransformer` copies the int32 zero point of a `DequantizeLinear`, as for a bias,
  into a new `QuantizeLinear` after a node such as `Reshape`. That node is not in your model.
fix:
  - text: >-
      Turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QDQPropagationTransformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QDQPropagationTransformer"])
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/issues/25001
examples:
  matches:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. Type Error: Type 'tensor(int32)' of input parameter (z) of operator (QuantizeLinear) in node (y_q) is invalid.
  ignores:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. Type Error: Type 'tensor(int32)' of input parameter (z) of operator (QuantizeLinear) in node (y_q) is invalid.
      QDQPropagationTransformer adds it.
proof:
  model: >-
    (int32[4] x) => (float[2,2] y) <float s = {1}, int32 z = {0}, int64[2] shape = {2,2}>
    { d = DequantizeLinear(x, s, z) y = Reshape(d, shape) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  cures:
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
