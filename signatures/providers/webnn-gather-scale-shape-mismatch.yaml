title: The WebNN provider misreads 4-bit embeddings that are packed as uint8
affects: Releases before 1.29
match:
  - 'The shape of scale and zero point must be the same'
also:
  - 'GatherBlockQuantized'
rank: defect
cause: >-
  For `GatherBlockQuantized`, the provider takes the packed zero points for whole bytes, so their
  shape is half that of the scales. The model is valid.
fix:
  - text: Upgrade to 1.29 or later.
fixed_in: '1.29.0'
labels: ['ep:WebNN']
sources:
  - https://github.com/microsoft/onnxruntime/pull/29801
examples:
  matches:
    - |-
      The GatherBlockQuantized node fails in dequantizeLinear: The shape of scale and zero point must be the same.
  ignores:
    - |-
      dequantizeLinear: The shape of scale and zero point must be the same.
