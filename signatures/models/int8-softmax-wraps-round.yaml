title: The int8 `Softmax` turns results near 1 into 0
affects: Releases before 1.29
describes:
  - '\A[^\n]*((QLinearSoftmax|(quantized|QDQ|int8)[^\n]*Softmax)[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*(QLinearSoftmax|(quantized|QDQ|int8)[^\n]*Softmax))'
also:
  - '-128\b|\bwrap|saturat|overflow'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
requires: {ort_version: '<1.29.0'}
cause: >-
  `QLinearSoftmax` clamps int8 outputs to 255 instead of 127, so the largest probability wraps
  round to -128.
fix:
  - text: Upgrade to 1.29 or later.
  - text: Or quantize activations as uint8, or leave `Softmax` out of the quantization.
fixed_in: '1.29.0'
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/pull/29728
  - https://github.com/microsoft/onnxruntime/issues/29727
examples:
  matches:
    - |-
      Title: Quantized Softmax gives incorrect output
      onnxruntime 1.26.0. With int8, the top class comes out as -128.
  ignores:
    - |-
      Title: Quantized Softmax gives incorrect output
      onnxruntime 1.26.0. With uint8.
    - |-
      Title: [OpenVINO] Quantized Softmax gives incorrect output
      onnxruntime 1.26.0. With int8, the top class comes out as -128.
proof:
  model: >-
    (int8[1,2] x) => (int8[1,2] y) <float s = {1}, int8 z = {0}, float step = {0.00390625},
    int8 low = {-128}> { d = DequantizeLinear(x, s, z) p = Softmax(d) y = QuantizeLinear(p, step,
    low) }
  code: |
    import numpy, tiny
    y = tiny.run(x=numpy.int8([[100, 0]]))[0][0]
    assert y[0] > y[1], y
  silent: true
  says: "The quantized Softmax is wrong\nThe top class comes out as -128."
  cures:
    - {fix: Upgrade, release: named}
    - {fix: as uint8, replace: {'int8': 'uint8', '{-128}': '{0}'}}
