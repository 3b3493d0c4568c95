title: '`AveragePool` on CUDA gives wrong results with uneven padding or dilation'
affects: Releases before 1.29
describes:
  - '\A[^\n]*((AveragePool|AvgPool)[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*(AveragePool|AvgPool))'
also:
  - 'asymmetric|SAME_(UPPER|LOWER)|dilations?\W+[2-9]'
unless:
  - '\A[^\n]*\b(shapes?|types?|dimensions?)\b'
requires: {ort_version: '<1.29.0', providers: CUDA}
cause: >-
  cuDNN takes one padding value for each axis and no dilation, so the padding at the end and any
  `dilations` are ignored.
fix:
  - text: Upgrade to 1.29 or later.
fixed_in: '1.29.0'
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/29631
examples:
  matches:
    - |-
      Title: AveragePool on CUDA differs from the CPU
      onnxruntime 1.26.0. With CUDAExecutionProvider and auto_pad SAME_UPPER.
  ignores:
    - |-
      Title: AveragePool on CUDA: output shape mismatch
      onnxruntime 1.26.0. With CUDAExecutionProvider and auto_pad SAME_UPPER.
    - |-
      Title: AveragePool on CUDA differs from the CPU
      onnxruntime 1.26.0. With CUDAExecutionProvider.
