title: A dilated `MaxPool` on CUDA gives wrong results when it is padded
affects: Releases before 1.29
describes:
  - '\A[^\n]*(MaxPool[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*MaxPool)'
also:
  - 'dilations?\W+[2-9]'
  - '\bpad(s|ding)\W+[1-9]'
unless:
  - '\A[^\n]*\b(shapes?|types?|dimensions?)\b'
requires: {ort_version: '<1.29.0', providers: CUDA}
cause: >-
  With a dilation above 1 and padding at the start of an axis, the CUDA kernel starts its first
  windows at the wrong element.
fix:
  - text: Upgrade to 1.29 or later.
fixed_in: '1.29.0'
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/29638
examples:
  matches:
    - |-
      Title: MaxPool on CUDA gives incorrect values
      onnxruntime 1.26.0. With CUDAExecutionProvider, dilations=[2] and pads=[1, 1].
  ignores:
    - |-
      Title: MaxPool on CUDA has the wrong output shape
      onnxruntime 1.26.0. With CUDAExecutionProvider, dilations=[2] and pads=[1, 1].
    - |-
      Title: MaxPool on CUDA gives incorrect values
      onnxruntime 1.26.0. With CUDAExecutionProvider and dilations=[2].
    - |-
      Title: MaxPool on CUDA gives incorrect values
      onnxruntime 1.26.0. With CUDAExecutionProvider and pads=[1, 1].
