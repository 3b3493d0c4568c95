title: '`PRelu` gives NaN for an infinite input'
affects: Releases before 1.27
describes:
  - '\A[^\n]*(\bPRelu\b[^\n]*\bNaN|\bNaN[^\n]*\bPRelu\b)'
also:
  - '\A[^\n]*\binf(init[ey])?\b'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
requires: {ort_version: '<1.27.0'}
cause: >-
  The CPU kernel multiplies the input by a mask, and infinity times 0 puts NaN into the output.
fix:
  - text: Upgrade to 1.27 or later.
fixed_in: '1.27.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/28750
examples:
  matches:
    - |-
      Title: PRelu returns NaN for inf
      onnxruntime 1.26.0. The input is float32.
  ignores:
    - |-
      Title: [OpenVINO] PRelu returns NaN for inf
      onnxruntime 1.26.0. The input is float32.
    - |-
      Title: PRelu returns NaN
      onnxruntime 1.26.0. The input is float32.
proof:
  model: '(float[2] x, float[2] slope) => (float[2] y) { y = PRelu(x, slope) }'
  code: |
    import numpy, tiny
    assert not numpy.isnan(tiny.run(x=numpy.float32([numpy.inf, -numpy.inf]))[0]).any()
  silent: true
  says: "PRelu gives NaN for inf"
  cures:
    - {release: named}
