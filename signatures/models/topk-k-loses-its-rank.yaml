title: Shape inference turns the K input of TopK into a scalar
affects: 1.24 to 1.27
match:
  - 'K input must be a one-dimensional tensor of size 1'
requires: {ort_version: '>=1.24'}
rank: defect
cause: >-
  When `K` comes from `Shape` and a `Gather` with a one-element index, these releases infer a
  scalar instead of a tensor of one element, and reject a valid model. It is a regression in the
  propagation of shape values, so turning optimizations off does not help.
fix:
  - text: >-
      Upgrade to 1.28 or later, or stay on 1.23.
  - text: >-
      Insert a `Reshape` to `[1]` before the `K` input. That also repairs a model whose `K` really
      is a scalar.
fixed_in: '1.28.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/29084
examples:
  matches:
    - |-
      onnxruntime==1.26.0
      [ONNXRuntimeError] : 1 : FAIL : Node (/TopK) Op (TopK) [ShapeInferenceError] K input must be a one-dimensional tensor of size 1.
  ignores:
    - |-
      onnxruntime==1.20.1
      [ONNXRuntimeError] : 1 : FAIL : Node (/TopK) Op (TopK) [ShapeInferenceError] K input must be a one-dimensional tensor of size 1.
proof:
  model: |
    (float[1,4] x) => (float[1,4] y, int64[1,4] places) <int64[1] last = {-1}> {
      shape = Shape(x)
      k = Gather(shape, last)
      y, places = TopK(x, k)
    }
  code: import tiny; tiny.run()
  cures:
    - {fix: Upgrade to, release: named}
    - fix: Insert a
      replace: {'k = Gather(shape, last)': 'size = Gather(shape, last) one = Constant<value_ints = [1]>() k = Reshape(size, one)'}
