title: An optimizer breaks int8 `QuantizeLinear` nodes from opset 21 on
affects: 1.18 and later, on x86-64. From 1.27 it also hits models that never set `output_dtype`
match:
  - 'output_dtype INT8 does not match y_zero_point type UINT8'
rank: defect
cause: >-
  On x86-64, `QDQS8ToU8Transformer` turns int8 zero points into uint8 and leaves `output_dtype`
  at int8. From 1.27 ONNX Runtime adds that attribute to nodes of its own (PR 28144), so a valid
  model that loaded before can fail.
fix:
  - text: >-
      Turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QDQS8ToU8Transformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QDQS8ToU8Transformer"])
    tried:
      - 'disabled?_\w*optimizers\W+QDQS8ToU8Transformer'
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/issues/25526
  - https://github.com/microsoft/onnxruntime/pull/28144
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/optimizer/qdq_transformer/qdq_s8_to_u8.cc
examples:
  matches:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 1 : FAIL : Node (r_q) Op (QuantizeLinear) [TypeInferenceError] output_dtype INT8 does not match y_zero_point type UINT8.
  ignores:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 1 : FAIL : Node (r_q) Op (QuantizeLinear) [TypeInferenceError] output_dtype INT8 does not match y_zero_point type UINT8.
      It loads with disabled_optimizers=["QDQS8ToU8Transformer"].
proof:
  model: >-
    <ir_version: 10, opset_import: ["": 21]> graph
    (float[2] x) => (float[2] y) <float s = {0.1}, int8 z = {0}>
    { q = QuantizeLinear<output_dtype = 3>(x, s, z) y = DequantizeLinear(q, s, z) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  since: '1.18'
  cures:
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
