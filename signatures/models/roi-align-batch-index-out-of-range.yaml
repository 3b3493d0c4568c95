title: '`RoiAlign` is given a box of an image that is not in the batch'
affects: 1.24.3 and later
match:
  - 'batch_indices value -?\d+ at index \d+ is out of range'
cause: >-
  Each of `batch_indices` must be less than the batch size. That is checked from 1.24.3; earlier
  releases read outside the tensor and gave wrong values.
fix:
  - text: >-
      Number the images from 0, give padding boxes the index 0, and feed the batch size that the
      model was exported for.
sources:
  - https://github.com/microsoft/onnxruntime/pull/27543
examples:
  matches:
    - |-
      onnxruntime 1.24.3
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running RoiAlign node. Name:'' Status Message: batch_indices value 1 at index 0 is out of range [0, 1)
proof:
  model: >-
    (float[1,1,4,4] x) => (float[?,?,?,?] y) <float[1,4] box = {0,0,2,2}, int64[1] image = {1}>
    { y = RoiAlign(x, box, image) }
  code: import tiny; tiny.run()
  cures:
    - {replace: {'image = {1}': 'image = {0}'}}
