title: A position lies beyond the rotary cache of the model
affects: 1.25 and later
match:
  - 'position_ids value -?\d+ at index \d+ is out of range'
cause: >-
  `position_ids` must be at least 0 and less than the number of rows of `cos_cache`. That is checked
  from 1.25; earlier releases read past the cache and gave wrong values.
fix:
  - text: >-
      Keep the prompt and the generated tokens within that length, and give padding the position
      0. For a longer context, export the model with a larger cache.
sources:
  - https://github.com/microsoft/onnxruntime/pull/27597
examples:
  matches:
    - |-
      onnxruntime 1.25.1
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running RotaryEmbedding node. Name:'' Status Message: position_ids value 8 at index 1 is out of range [0, 8)
proof:
  model: >-
    (float[1,2,4] x, float[8,2] cache) => (float[1,2,4] y) <int64[1,2] positions = {0,8}>
    { y = com.microsoft.RotaryEmbedding(x, positions, cache, cache) }
  code: import tiny; tiny.run()
  cures:
    - {replace: {'{0,8}': '{0,7}'}}
