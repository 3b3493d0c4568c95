title: The bias of a convolution is not a vector of the right length
affects: 1.25 and later
match:
  - 'bias must be a 1D tensor of size output_channels \(\d'
  - 'Status Message:.*Bias shape is not compatible with number of output channels'
cause: >-
  ONNX requires one dimension, with a value for each output channel. That is checked for `ConvTranspose`
  from 1.25 and for `Conv` from 1.30; earlier releases took a shape such as `[1, C, 1, 1]`.
fix:
  - text: >-
      Store the bias with the shape `[C]`, or export the model again. If its length is wrong,
      so were the earlier results.
sources:
  - https://github.com/microsoft/onnxruntime/pull/32160
  - https://github.com/microsoft/onnxruntime/pull/27209
examples:
  matches:
    - |-
      onnxruntime 1.30.0
      [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Conv node. Name:'' Status Message: conv.cc:261 Compute Conv : bias must be a 1D tensor of size output_channels (2)
    - |-
      onnxruntime 1.25.1
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running ConvTranspose node. Name:'' Status Message: Bias shape is not compatible with number of output channels. It should be a 1-D tensor with size num_output_channels(M). Bias: {1,2,1,1} num_output_channels: 2
proof:
  model: >-
    (float[1,1,2,2] x, float[1,2,1,1] w, float[1,2,1,1] bias) => (float[?,?,?,?] y)
    { y = ConvTranspose(x, w, bias) }
  code: import tiny; tiny.run()
  cures:
    - {replace: {'[1,2,1,1] bias': '[2] bias'}}
