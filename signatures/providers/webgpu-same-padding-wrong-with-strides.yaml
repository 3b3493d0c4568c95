title: A strided convolution with `SAME_UPPER` gives wrong results on WebGPU
affects: Releases before 1.25
describes:
  - '\A[^\n]*(WebGPU[^\n]*Conv[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*WebGPU[^\n]*Conv)'
also:
  - 'SAME_UPPER'
  - '\bstrides?\W+(of |is )?(\d\W+)?[2-9]|strides? ?> ?1|strided'
requires: {ort_version: '>=1.22,<1.25.0'}
cause: >-
  The native WebGPU provider works out the leading padding of `Conv` and `ConvTranspose` a second
  time, and wrongly for a stride above 1.
fix:
  - text: Upgrade to 1.25 or later.
  - text: Or export the model with explicit `pads`.
fixed_in: '1.25.0'
labels: ['ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/27249
  - https://github.com/microsoft/onnxruntime/issues/26734
examples:
  matches:
    - |-
      Title: WebGPU Conv gives incorrect output
      onnxruntime 1.23.2. It has auto_pad=SAME_UPPER and a stride of 2.
  ignores:
    - |-
      Title: WebGPU Conv gives incorrect output
      onnxruntime 1.23.2. It has auto_pad=SAME_UPPER and strides=[1, 1].
    - |-
      Title: WebGPU Conv gives incorrect output
      onnxruntime 1.23.2. It has a stride of 2.
