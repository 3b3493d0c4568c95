title: '`Erf` gives 1 instead of NaN'
affects: Releases before 1.27, on x86-64
describes:
  - '\A[^\n]*(\bErf\b[^\n]*\bNaN|\bNaN[^\n]*\bErf\b)'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
also:
  - '\b(for|on|of|given) (an? )?NaN\b|NaN inputs?|Erf\(NaN|(instead of|propagat\w+|preserv\w+) NaN'
requires: {ort_version: '<1.27.0'}
cause: >-
  The kernel for FMA3 clamps its input in a way that replaces NaN, so the output hides it.
fix:
  - text: Upgrade to 1.27 or later.
fixed_in: '1.27.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/28615
  - https://github.com/microsoft/onnxruntime/issues/28462
examples:
  matches:
    - |-
      Title: Erf returns 1.0 for NaN
      onnxruntime 1.26.0. The input is float32.
  ignores:
    - |-
      Title: GELU with Erf gives NaN
      onnxruntime 1.26.0. The input is finite.
    - |-
      Title: [OpenVINO] Erf returns 1.0 for NaN
      onnxruntime 1.26.0. The input is float32.
proof:
  model: '(float[1] x) => (float[1] y) { y = Erf(x) }'
  code: |
    import numpy, tiny
    assert numpy.isnan(tiny.run(x=numpy.float32([numpy.nan]))[0][0])
  silent: true
  says: "Erf gives 1 for NaN"
  cures:
    - {release: named}
