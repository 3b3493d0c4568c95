title: An optimization changes the results of a quantized `Conv` with its own bias scale
affects: Releases before 1.27
describes:
  - '\A[^\n]*((QLinearConv|(quantized|QDQ)[^\n]*Conv\b)[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*(QLinearConv|(quantized|QDQ)[^\n]*Conv\b))'
also:
  - 'bias.scale|scale of the bias'
  - 'ENABLE_(EXTENDED|ALL)|DISABLE_ALL|optimi[sz]ation'
unless:
  - '\A[^\n]*\b(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
requires: {ort_version: '<1.27.0'}
cause: >-
  The fused `QLinearConv` takes the scale of the bias to be that of the input times that of the
  weights, and the optimizer does not check that it is.
fix:
  - text: Upgrade to 1.27 or later.
  - text: Or quantize the bias with that product as its scale.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QDQSelectorActionTransformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QDQSelectorActionTransformer"])
fixed_in: '1.27.0'
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/pull/28229
  - https://github.com/microsoft/onnxruntime/issues/24711
examples:
  matches:
    - |-
      Title: QDQ Conv gives wrong output with ORT_ENABLE_EXTENDED
      onnxruntime 1.24.4. The bias scale is my own.
  ignores:
    - |-
      Title: QDQ Conv gives wrong output with ORT_ENABLE_EXTENDED
      onnxruntime 1.24.4. It has a bias.
    - |-
      Title: [OpenVINO] QDQ Conv gives wrong output with ORT_ENABLE_EXTENDED
      onnxruntime 1.24.4. The bias scale is my own.
    - |-
      Title: QDQ Conv gives wrong output
      onnxruntime 1.24.4. The bias scale is my own.
