title: The `output_padding` of a `ConvTranspose` is too large
affects: 1.27 and later
match:
  - 'output_padding\[\d\] \(\d+\) must be less than max\(stride, dilation\)'
cause: >-
  ONNX requires it to be less than the stride or the dilation. That is checked from 1.27, so the
  model may have run before.
fix:
  - text: >-
      Lower `output_padding`, and get the extra size from smaller `pads` or a `Pad` node after
      it.
  - text: Or stay on 1.26.
sources:
  - https://github.com/microsoft/onnxruntime/pull/28524
examples:
  matches:
    - |-
      onnxruntime 1.27.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running ConvTranspose node. Name:'' Status Message: output_padding[0] (1) must be less than max(stride, dilation) (1) for spatial dimension 0.
proof:
  model: >-
    (float[1,1,2,2] x, float[1,1,2,2] w) => (float[?,?,?,?] y)
    { y = ConvTranspose<output_padding = [1,1]>(x, w) }
  code: import tiny; tiny.run()
  cures:
    - fix: Lower
      replace:
        'y = ConvTranspose<output_padding = [1,1]>(x, w)': 'c = ConvTranspose(x, w) p = Constant<value_ints = [0,0,0,0,0,0,1,1]>() y = Pad(c, p)'
    - {fix: stay on, release: named}
