title: The `output_shape` of a `ConvTranspose` is refused
affects: 1.28 and later
match:
  - 'Op \(ConvTranspose\) \[ShapeInferenceError\] Attribute output_shape has incorrect size'
  - 'Status Message:.*Explicit output_shape is inconsistent with input'
when: {ort_version: '>=1.28'}
cause: >-
  From 1.28 it must list only the spatial dimensions, without batch and channels, and be a size
  that the input, kernel and stride can give. Earlier releases accepted more.
fix:
  - text: >-
      Correct the attribute, or remove it and set `pads` and `output_padding`. A fixed `output_shape`
      cannot serve inputs of varying size.
  - text: Or stay on 1.27.
sources:
  - https://github.com/microsoft/onnxruntime/pull/29446
  - https://github.com/microsoft/onnxruntime/pull/28754
examples:
  matches:
    - |-
      onnxruntime 1.28.0
      [ONNXRuntimeError] : 1 : FAIL : Node () Op (ConvTranspose) [ShapeInferenceError] Attribute output_shape has incorrect size
    - |-
      onnxruntime 1.28.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running ConvTranspose node. Name:'' Status Message: Explicit output_shape is inconsistent with input spatial dimensions and convolution parameters. Expected input size 3 but got 2 (output_size=7, kernel=2, stride=2, dilation=1, output_padding=0).
proof:
  model: >-
    (float[1,1,2,2] x, float[1,2,2,2] w) => (float[?,?,?,?] y)
    { y = ConvTranspose<output_shape = [1,2,4,4], strides = [2,2]>(x, w) }
  code: import tiny; tiny.run()
  cures:
    - {fix: Correct, replace: {'[1,2,4,4]': '[4,4]'}}
    - {fix: stay on, release: named}
