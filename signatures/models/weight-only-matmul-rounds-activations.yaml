title: From 1.25, a `MatMul` with quantized weights also rounds its other input
affects: 1.25 and later
describes:
  - '\A[^\n]*((DequantizeLinear|\bDQ\b|weight.only)[^\n]*(MatMul|Gemm)[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*(DequantizeLinear|\bDQ\b|weight.only)[^\n]*(MatMul|Gemm))'
also:
  - 'DISABLE_ALL|ENABLE_BASIC|\b1\.2[0-4]\b'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
  - '\A[^\n]*\b(shapes?|types?|dimensions?)\b'
  - '\b(same|also|even|still)\b[^\n.]*DISABLE_ALL'
requires: {ort_version: '>=1.25'}
rank: symptom
cause: >-
  The CPU provider fuses `DequantizeLinear` and `MatMul` or `Gemm` into `MatMulNBits` for 8-bit
  and per-channel weights too. By default that kernel rounds the activations to int8, which changes
  the results a little.
fix:
  - text: Have the fused kernel compute in float32.
    run: |-
      options.add_session_config_entry("session.qdq_matmulnbits_accuracy_level", "1")
    tried:
      - 'qdq_matmulnbits_accuracy_level'
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/pull/27769
  - https://github.com/microsoft/onnxruntime/pull/27614
examples:
  matches:
    - |-
      Title: Results of DequantizeLinear and MatMul differ after the upgrade
      onnxruntime 1.26.0. The int8 weights are constant, and ORT_DISABLE_ALL gives the old values.
  ignores:
    - |-
      Title: Results of DequantizeLinear and MatMul are wrong
      onnxruntime 1.26.0. It is the same with ORT_DISABLE_ALL.
    - |-
      Title: DequantizeLinear and MatMul: type mismatch at load
      onnxruntime 1.26.0. The int8 weights are constant, and ORT_DISABLE_ALL gives the old values.
    - |-
      Title: Results of DequantizeLinear and MatMul differ after the upgrade
      onnxruntime 1.26.0. The int8 weights are constant.
    - |-
      Title: Results of DequantizeLinear and MatMul differ after the upgrade
      onnxruntime 1.26.0. ORT_DISABLE_ALL or qdq_matmulnbits_accuracy_level=1 gives the old values.
    - |-
      Title: [OpenVINO] Results of DequantizeLinear and MatMul differ after the upgrade
      onnxruntime 1.26.0. The int8 weights are constant, and ORT_DISABLE_ALL gives the old values.
proof:
  code: |
    import numpy, onnxruntime as ort, tiny
    random = numpy.random.default_rng(0)
    x, w = random.normal(size=(1, 64)).astype("f"), random.integers(-100, 100, (64, 8), "int8")
    text = "(float[1,64] x) => (float[1,8] y) { d = DequantizeLinear<axis = 1>(W, S) y = MatMul(x, d) }"
    tiny.model(text, W=w, S=numpy.ones(8, "f"))
    options = ort.SessionOptions()
    # The defaults.
    y = tiny.run(ort.InferenceSession("model.onnx", options), x=x)[0]
    assert abs(y - x @ w).max() < 0.01
  silent: true
  says: "DequantizeLinear and MatMul differ\nORT_DISABLE_ALL gives the old values."
  cures:
    - {replace: {'# The defaults.': 'PASTE'}}
