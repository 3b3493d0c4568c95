title: A convolution or pooling node has negative `pads`
affects: 1.28 and later
match:
  - 'ShapeInferenceError\] Attribute pads must not contain negative values'
cause: >-
  ONNX forbids them. Releases up to 1.27 ran such a node anyway, and the ONNX library in 1.28
  refuses it while the model loads.
fix:
  - text: >-
      Set those values to 0. Crop with a `Slice` before a `Conv` or a pooling node, or add a `Pad`
      after a `ConvTranspose`.
  - text: Or stay on 1.27.
sources:
  - https://github.com/microsoft/onnxruntime/pull/28754
examples:
  matches:
    - |-
      onnxruntime 1.28.0
      [ONNXRuntimeError] : 1 : FAIL : Node () Op (Conv) [ShapeInferenceError] Attribute pads must not contain negative values
proof:
  model: >-
    (float[1,1,4,4] x, float[1,1,1,1] w) => (float[?,?,?,?] y) { y = Conv<pads = [-1,0,0,0]>(x, w) }
  code: import tiny; tiny.run()
  cures:
    - {fix: Set those, replace: {'[-1,': '[0,'}}
    - {fix: stay on, release: named}
