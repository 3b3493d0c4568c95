title: '`Gemm` on XNNPACK gives results for only the first row'
affects: Releases before 1.29
describes:
  - '\A[^\n]*(XNNPACK[^\n]*(Gemm|Linear\b)[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*XNNPACK[^\n]*(Gemm|Linear\b))'
also:
  - '(dynamic|symbolic) \W?(batch|dim|shape|rows|M\b|ax[ei]s)'
requires: {ort_version: '<1.29.0'}
cause: >-
  The kernel takes a dynamic number of rows to be 1, so its output has one row, and a later `Reshape`
  may fail.
fix:
  - text: Upgrade to 1.29 or later.
  - text: Or give the model fixed input shapes, or leave the XNNPACK provider out.
fixed_in: '1.29.0'
labels: ['ep:Xnnpack']
sources:
  - https://github.com/microsoft/onnxruntime/pull/31189
  - https://github.com/microsoft/onnxruntime/issues/31153
examples:
  matches:
    - |-
      Title: XNNPACK Gemm gives the wrong shape with a dynamic batch
      onnxruntime 1.26.0. The CPU provider is right.
  ignores:
    - |-
      Title: XNNPACK Gemm gives wrong values
      onnxruntime 1.26.0. The CPU provider is right.
