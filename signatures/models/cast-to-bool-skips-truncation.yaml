title: A cast to an integer and then to bool gives wrong results
affects: Releases before 1.26
describes:
  - '\A[^\n]*(Cast[^\n]*\bint\d*\b[^\n]*\bbool[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*Cast[^\n]*\bint\d*\b[^\n]*\bbool)'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
also:
  - '\bfloat|\bfp(16|32)\b|\bdouble\b'
requires: {ort_version: '<1.26.0'}
cause: >-
  The two `Cast` nodes are merged, even with optimizations off, so a value such as 0.5 becomes
  true instead of being cut to 0 first.
fix:
  - text: Upgrade to 1.26 or later.
fixed_in: '1.26.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/28102
examples:
  matches:
    - |-
      Title: Cast from float to int32 to bool gives incorrect values
      onnxruntime 1.24.4. -0.1 becomes true.
  ignores:
    - |-
      Title: Cast from int64 to bool gives incorrect values
      onnxruntime 1.24.4. 256 becomes false.
    - |-
      Title: [OpenVINO] Cast from float to int32 to bool gives incorrect values
      onnxruntime 1.24.4. -0.1 becomes true.
proof:
  model: '(float[1] x) => (bool[1] y) { whole = Cast<to = 6>(x) y = Cast<to = 9>(whole) }'
  code: |
    import numpy, tiny
    assert not tiny.run(x=numpy.float32([0.5]))[0][0]
  silent: true
  says: "Cast from float to int32 to bool is wrong"
  cures:
    - {release: named}
