title: XNNPACK crashes on a `Gemm` with no bias or a scalar one
affects: Releases before 1.27
describes:
  - '\A[^\n]*XNNPACK[^\n]*\b(segfault\w*|segmentation|SIGSEGV|crash\w*)'
also:
  - '\bGemm\b'
  - '(\bno|without( an?| the)?|missing|omitted|scalar) \W?(bias|C\b)|bias ?= ?False'
unless:
  - '\A[^\n]*\b(exit|shutdown|destruct\w+)\b'
requires: {ort_version: '<1.27.0'}
cause: >-
  The provider reads the shape of the input `C` without checking that there is one, and the process
  dies as the session is created.
fix:
  - text: Upgrade to 1.27 or later.
  - text: >-
      Or give each `Gemm` a bias vector, of zeros if need be, or leave the XNNPACK provider out.
fixed_in: '1.27.0'
labels: ['ep:Xnnpack']
sources:
  - https://github.com/microsoft/onnxruntime/pull/28546
  - https://github.com/microsoft/onnxruntime/issues/28541
examples:
  matches:
    - |-
      Title: XNNPACK segfaults on a Gemm
      onnxruntime 1.26.0. The node has no bias.
  ignores:
    - |-
      Title: XNNPACK crashes on exit
      onnxruntime 1.24.4. The Gemm has no bias, and it runs well.
    - |-
      Title: XNNPACK segfaults on a Gemm
      onnxruntime 1.26.0. It has two inputs and a vector.
    - |-
      Title: XNNPACK segfaults
      onnxruntime 1.26.0. The Conv has no bias.
