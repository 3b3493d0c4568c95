title: '`AveragePool` gives results that are too small at the edge'
affects: Releases before 1.29
describes:
  - '\A[^\n]*((A(vera)?ge? ?Pool|AvgPool)[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*(A(vera)?ge? ?Pool|AvgPool))'
also:
  - 'ceil_mode\W+(1|true)'
  - 'count_include_pad\W+(1|true)'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
  - '\A[^\n]*\b(shapes?|types?|dimensions?)\b'
requires: {ort_version: '<1.29.0'}
cause: >-
  With `ceil_mode=1` and `count_include_pad=1`, the CPU kernel for opsets up to 18 divides the
  last window by the whole kernel, even where the window reaches past the padding.
fix:
  - text: Upgrade to 1.29 or later.
fixed_in: '1.29.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/29629
examples:
  matches:
    - |-
      Title: AveragePool output differs from PyTorch
      onnxruntime 1.26.0. It has ceil_mode=1 and count_include_pad=1.
  ignores:
    - |-
      Title: AveragePool output shape differs from PyTorch
      onnxruntime 1.26.0. It has ceil_mode=1 and count_include_pad=1.
    - |-
      Title: AveragePool output differs from PyTorch
      onnxruntime 1.26.0. It has ceil_mode=1.
    - |-
      Title: AveragePool output differs from PyTorch
      onnxruntime 1.26.0. It has count_include_pad=1.
    - |-
      Title: [OpenVINO] AveragePool output differs from PyTorch
      onnxruntime 1.26.0. It has ceil_mode=1 and count_include_pad=1.
proof:
  model: >-
    (float[1,1,4,4] x) => (float[1,1,?,?] y) { y = AveragePool<kernel_shape = [3,3],
    strides = [2,2], ceil_mode = 1, count_include_pad = 1>(x) }
  code: import tiny; assert tiny.run()[0].min() > 0.99
  silent: true
  says: "AveragePool is wrong\nIt has ceil_mode=1 and count_include_pad=1."
  cures:
    - {release: named}
