title: '`GatherBlockQuantized` on CUDA gives wrong results without zero points'
affects: Releases before 1.29
describes:
  - '\A[^\n]*(GatherBlockQuantized[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*GatherBlockQuantized)'
also:
  - '(\bno|without|omit\w*|missing|default) \W?zero.points?|symmetric'
requires: {ort_version: '<1.29.0', providers: CUDA}
cause: >-
  For weights that are packed as uint8, the CUDA kernel takes a missing zero point to be 0, while
  the CPU takes the middle of the range.
fix:
  - text: Upgrade to 1.29 or later.
  - text: Or store the zero points in the model, which are 8 for 4 bits.
fixed_in: '1.29.0'
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/31693
  - https://github.com/microsoft/onnxruntime/issues/31692
examples:
  matches:
    - |-
      Title: GatherBlockQuantized on CUDA differs from the CPU
      onnxruntime 1.26.0. With CUDAExecutionProvider, and no zero_points.
  ignores:
    - |-
      Title: GatherBlockQuantized on CUDA differs from the CPU
      onnxruntime 1.26.0. With CUDAExecutionProvider.
