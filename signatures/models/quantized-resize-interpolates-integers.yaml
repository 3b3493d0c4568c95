title: An optimization changes the results of a quantized `Resize`
affects: Releases before 1.27
describes:
  - '\A[^\n]*((quantized|QDQ|int8)[^\n]*Resize[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*(quantized|QDQ|int8)[^\n]*Resize)'
also:
  - '\b(bi)?(linear|cubic)\b'
unless:
  - '\A[^\n]*\b(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
requires: {ort_version: '<1.27.0'}
cause: >-
  The optimizer drops the `DequantizeLinear` and `QuantizeLinear` around a `Resize` in `linear`
  or `cubic` mode, so it interpolates the integers and rounds differently.
fix:
  - text: Upgrade to 1.27 or later.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QDQSelectorActionTransformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QDQSelectorActionTransformer"])
fixed_in: '1.27.0'
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/pull/28414
  - https://github.com/microsoft/onnxruntime/issues/21319
examples:
  matches:
    - |-
      Title: Quantized Resize output differs with optimizations on
      onnxruntime 1.24.4. The mode is linear.
  ignores:
    - |-
      Title: Quantized Resize output differs with optimizations on
      onnxruntime 1.24.4. The mode is nearest.
    - |-
      Title: [OpenVINO] Quantized Resize output differs with optimizations on
      onnxruntime 1.24.4. The mode is linear.
