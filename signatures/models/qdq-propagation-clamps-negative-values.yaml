title: An optimization turns negative results of `DequantizeLinear` into 0
affects: Releases before 1.27
describes:
  - '\A[^\n]*(DequantizeLinear[^\n]*(Reshape|Transpose|Squeeze)[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*DequantizeLinear[^\n]*(Reshape|Transpose|Squeeze))'
also:
  - '\bnegative'
unless:
  - '\A[^\n]*\b(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
requires: {ort_version: '<1.27.0'}
cause: >-
  `QDQPropagationTransformer` adds a `QuantizeLinear` after a node such as `Reshape`. Where the
  int8 data has no zero point or is constant, the new node ends up as uint8.
fix:
  - text: Upgrade to 1.27 or later.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QDQPropagationTransformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QDQPropagationTransformer"])
fixed_in: '1.27.0'
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/pull/28144
  - https://github.com/microsoft/onnxruntime/pull/28521
  - https://github.com/microsoft/onnxruntime/issues/27845
examples:
  matches:
    - |-
      Title: DequantizeLinear then Reshape gives wrong output with optimizations on
      onnxruntime 1.24.4. Negative int8 values come out as 0.
  ignores:
    - |-
      Title: DequantizeLinear then Reshape gives wrong output with optimizations on
      onnxruntime 1.24.4. The values are a little off.
    - |-
      Title: [OpenVINO] DequantizeLinear then Reshape gives wrong output with optimizations on
      onnxruntime 1.24.4. Negative int8 values come out as 0.
