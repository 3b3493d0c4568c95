title: '`AveragePool` divides by the wrong count with uneven padding'
affects: 1.21 to 1.24
describes:
  - '\A[^\n]*((A(vera)?ge? ?Pool|AvgPool)[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+|broken)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*(A(vera)?ge? ?Pool|AvgPool))'
also:
  - 'count_include_pad\W+(1|true)|(?-i:\bPad\b)'
  - 'asymmetric|uneven|SAME_UPPER|pad\w*\W+\[(0, ?0, ?){1,3}[1-9], ?[1-9]\]|pads\W+\[\d, ?0, ?[1-9], ?\d\]'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
  - '\A[^\n]*\b(shapes?|types?|dimensions?)\b'
  - 'ceil_mode\W+(1|true)|\bopset\w*\W+(version\W+)?([7-9]|1[0-8])\b'
when: {ort_version: '>=1.21,<1.25.0'}
cause: >-
  From opset 19, with `count_include_pad=1`, the CPU kernel takes the left padding for the bottom one
  when it counts a window's cells. A `Pad` before the pool can be fused into it, with the same effect.
fix:
  - text: Upgrade to 1.25 or later.
fixed_in: '1.25.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/27375
  - https://github.com/microsoft/onnxruntime/issues/26708
examples:
  matches:
    - |-
      Title: AveragePool output differs from the reference
      onnxruntime 1.23.2. It has pads=[0, 0, 1, 1] and count_include_pad=1.
  ignores:
    - |-
      Title: AveragePool output differs from the reference
      onnxruntime 1.23.2. It has pads=[1, 1, 1, 1] and count_include_pad=1.
    - |-
      Title: AveragePool output differs from the reference
      onnxruntime 1.23.2. It has pads=[0, 0, 1, 1].
    - |-
      Title: AveragePool output differs from the reference
      onnxruntime 1.23.2, opset 17. It has pads=[0, 0, 1, 1] and count_include_pad=1.
    - |-
      Title: AveragePool output shape differs from the reference
      onnxruntime 1.23.2. It has pads=[0, 0, 1, 1] and count_include_pad=1.
    - |-
      Title: [OpenVINO] AveragePool output differs from the reference
      onnxruntime 1.23.2. It has pads=[0, 0, 1, 1] and count_include_pad=1.
proof:
  code: |
    import tiny
    pool = "AveragePool<kernel_shape = [2,2], pads = [0,0,1,1], count_include_pad = 1>"
    tiny.model("(float[1,1,2,2] x) => (float[1,1,2,2] y) { y = %s(x) }" % pool, opset=19, ir=9)
    assert tiny.run()[0].min() == 0.25
  silent: true
  says: "AveragePool is wrong\nIt has pads=[0, 0, 1, 1] and count_include_pad=1."
  cures:
    - {release: named}
