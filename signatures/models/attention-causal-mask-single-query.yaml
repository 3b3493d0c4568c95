title: '`Attention` with `is_causal` gives wrong results for a single query'
affects: 1.23 to 1.27
describes:
  - '\A[^\n]*(Attention[^\n]*causal[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*Attention[^\n]*causal)'
also:
  - '\bq(uery)?_?(seq\w*|len\w*) ?(=|==|is|of) ?1\b|single.query'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
requires: {ort_version: '>=1.23,<1.28.0'}
cause: >-
  With one query, several keys and no past, the CPU kernel applies no mask, while ONNX lets that
  query see only the first key.
fix:
  - text: Upgrade to 1.28 or later.
fixed_in: '1.28.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/29050
  - https://github.com/microsoft/onnxruntime/issues/29020
examples:
  matches:
    - |-
      Title: Attention with is_causal differs from the reference
      onnxruntime 1.26.0. It happens when q_len=1.
  ignores:
    - |-
      Title: Attention with is_causal differs from the reference
      onnxruntime 1.26.0. It happens with a mask.
    - |-
      Title: [OpenVINO] Attention with is_causal differs from the reference
      onnxruntime 1.26.0. It happens when q_len=1.
proof:
  model: >-
    <ir_version: 10, opset_import: ["": 23]> graph
    (float[1,1,1,2] q) => (float[1,1,1,2] y) <float[1,1,2,2] k = {1,1,3,3}>
    { y = Attention<is_causal = 1>(q, k, k) }
  code: import tiny; assert abs(tiny.run()[0] - 1).max() < 0.001
  silent: true
  says: "Attention with is_causal is wrong\nIt has a single query."
  since: '1.23'
  cures:
    - {release: named}
