title: The WebGPU provider frees a weight buffer before the GPU has read it
affects: Seen on 1.24.1
match:
  - 'WebGPU validation failed\. \[Buffer \(unlabeled\)\] used in submit while destroyed'
requires: {ort_version: '>=1.24,<1.24.2'}
rank: defect
cause: >-
  Weights are repacked on the GPU as the session is created, and the original buffer is destroyed
  before that work is submitted.
fix:
  - text: Upgrade to 1.25 or later.
fixed_in: '1.25.0'
labels: ['ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/27077
  - https://github.com/microsoft/onnxruntime/issues/27068
examples:
  matches:
    - |-
      onnxruntime-web 1.24.1
      failed to call OrtRun(). ERROR_CODE: 1, ERROR_MESSAGE: WebGPU validation failed. [Buffer (unlabeled)] used in submit while destroyed.
  ignores:
    - |-
      onnxruntime-web 1.22.0
      failed to call OrtRun(). ERROR_CODE: 1, ERROR_MESSAGE: WebGPU validation failed. [Buffer (unlabeled)] used in submit while destroyed.
