title: A reflecting `Pad` is wider than its input allows
affects: 1.24 and later
match:
  - 'Pad reflect: (pre|post)-pad \(\d+\) exceeds maximum allowed'
  - 'Status Message:.*Pad reflect requires axis length'
cause: >-
  In `reflect` mode each side may be padded by at most the length of the axis minus 1. Releases
  1.24 and 1.25 added checks for that; earlier ones read outside the tensor and gave wrong values.
fix:
  - text: >-
      Feed a longer input, such as audio that is lengthened with zeros, or pad in several smaller
      steps.
sources:
  - https://github.com/microsoft/onnxruntime/pull/27652
  - https://github.com/microsoft/onnxruntime/pull/26864
examples:
  matches:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running Pad node. Name:'' Status Message: Pad reflect: pre-pad (4) exceeds maximum allowed (2) for axis 0. Input shape:{3}
    - |-
      onnxruntime 1.24.1
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running Pad node. Name:'' Status Message: Pad reflect requires axis length >= 2 after slicing. Input shape:{1,1}
proof:
  model: >-
    (float[1] x) => (float[?] y) <int64[2] pads = {2,0}> { y = Pad<mode = "reflect">(x, pads) }
  code: import tiny; tiny.run()
  cures:
    - {replace: {'float[1]': 'float[3]'}}
