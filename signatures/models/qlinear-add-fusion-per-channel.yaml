title: An `Add` with per-channel scales is fused into an operator that takes only one
affects: Releases before 1.32
match:
  - 'Op \(QLinearAdd\) \[TypeInferenceError\] Scale and Zero-point must be a scalar'
unless:
  - 'QOperator'
rank: defect
cause: >-
  The optimizer fuses `DequantizeLinear`, `Add` and `QuantizeLinear` into `QLinearAdd` even where
  an input is quantized per axis. The model is valid.
fix:
  - text: Upgrade to 1.32 or later.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QDQSelectorActionTransformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QDQSelectorActionTransformer"])
fixed_in: '1.32.0'
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/optimizer/qdq_transformer/selectors_actions/qdq_selectors.cc
examples:
  matches:
    - |-
      onnxruntime 1.31.1
      [ONNXRuntimeError] : 1 : FAIL : Node () Op (QLinearAdd) [TypeInferenceError] Scale and Zero-point must be a scalar
  ignores:
    - |-
      Quantized with QuantFormat.QOperator.
      onnxruntime 1.31.1
      [ONNXRuntimeError] : 1 : FAIL : Node () Op (QLinearAdd) [TypeInferenceError] Scale and Zero-point must be a scalar
proof:
  model: >-
    (uint8[1,2] x) => (uint8[1,2] y) <float s = {1}, uint8 z = {0}, uint8[1,2] w = {1,1},
    float[2] scales = {1,1}, uint8[2] zeros = {0,0}> { a = DequantizeLinear(x, s, z)
    b = DequantizeLinear<axis = 1>(w, scales, zeros) sum = Add(a, b) y = QuantizeLinear(sum, s, z) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  cures:
    - {fix: Upgrade, release: named}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
