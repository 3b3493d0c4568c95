title: '`STFT` gives wrong results for a complex signal'
affects: Releases before 1.28
describes:
  - '\A[^\n]*(\bSTFT\b[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*\bSTFT\b)'
also:
  - '\A[^\n]*complex(.valued)? (input|signal)'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
requires: {ort_version: '<1.28.0'}
cause: >-
  For complex input, the CPU kernel starts each frame after the first at twice the right offset.
fix:
  - text: Upgrade to 1.28 or later.
fixed_in: '1.28.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/28961
examples:
  matches:
    - |-
      Title: STFT output is incorrect for complex input
      onnxruntime 1.26.0. Only the first frame is right.
  ignores:
    - |-
      Title: [OpenVINO] STFT output is incorrect for complex input
      onnxruntime 1.26.0. Only the first frame is right.
    - |-
      Title: STFT output is incorrect
      onnxruntime 1.26.0. The signal is real.
proof:
  model: >-
    (float[1,8,2] x) => (float[1,?,?,2] y) <int64 two = {2}> { y = STFT<onesided = 0>(x, two, "",
    two) }
  code: |
    import numpy, tiny
    x = numpy.arange(16, dtype="f").reshape(1, 8, 2)
    assert numpy.allclose(tiny.run(x=x)[0][0, 1, 0], x[0, 2] + x[0, 3])
  silent: true
  says: "STFT is wrong for complex input"
  cures:
    - {release: named}
