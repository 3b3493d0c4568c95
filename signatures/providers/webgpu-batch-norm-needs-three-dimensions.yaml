title: The WebGPU provider fails on `BatchNormalization` of a matrix
affects: Releases before 1.24
match:
  - 'Op \(BatchNormalization\) \[ShapeInferenceError\] Tensor must have at least 3 dimensions to convert'
when: {providers: WebGPU}
rank: defect
cause: >-
  The provider converts the node to channels-last, which cannot be done for an input of two dimensions.
  The model is valid.
fix:
  - text: Upgrade to 1.24 or later.
fixed_in: '1.24.0'
labels: ['ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/26659
examples:
  matches:
    - |-
      Op (BatchNormalization) [ShapeInferenceError] Tensor must have at least 3 dimensions to convert between channels first and channels last.
