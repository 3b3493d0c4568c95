title: '`GroupQueryAttention` is given a `seqlens_k` that it refuses'
affects: 1.26 and later
match:
  - 'seqlens_k\[\d+\] = -?\d+ is out of range'
  - 'Status Message:.*seqlens_k must be at least 1D, got scalar'
cause: >-
  `seqlens_k` holds, for each sequence of the batch, its total length minus 1, and must fit the
  key cache. That is checked from 1.26; earlier releases went on with wrong values.
fix:
  - text: >-
      Pass one value for each sequence. If the model works it out from `attention_mask`, the mask
      must cover exactly the past and the new tokens, with at least one 1 in each row.
sources:
  - https://github.com/microsoft/onnxruntime/pull/28031
  - https://github.com/microsoft/onnxruntime/pull/28259
examples:
  matches:
    - |-
      onnxruntime 1.26.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running GroupQueryAttention node. Name:'' Status Message: seqlens_k[0] = 2 is out of range [0, 2)
    - |-
      onnxruntime 1.26.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running GroupQueryAttention node. Name:'' Status Message: seqlens_k must be at least 1D, got scalar.
proof:
  model: >-
    (float[1,2,16] q) => (float[1,2,16] y, float[?,?,?,?] keys, float[?,?,?,?] values)
    <int32[1] lengths = {2}, int32 total = {2}> { y, keys, values =
    com.microsoft.GroupQueryAttention<num_heads = 1, kv_num_heads = 1>(q, q, q, "", "", lengths,
    total) }
  code: import tiny; tiny.run()
  cures:
    - {replace: {'lengths = {2}': 'lengths = {1}'}}
