title: '`DequantizeLinear` on WebGPU fails for some shapes'
affects: Releases before 1.25
match:
  - 'Cannot reduce shape \S+ by component'
also:
  - 'DequantizeLinear'
rank: defect
cause: >-
  The kernel handles four values at a time, and fails where the last dimension is no multiple
  of 4. The model is valid.
fix:
  - text: Upgrade to 1.25 or later.
fixed_in: '1.25.0'
labels: ['ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/27706
examples:
  matches:
    - |-
      My DequantizeLinear node fails.
      shape.NumDimensions() > 0 && shape.GetDims()[shape.NumDimensions() - 1] % component == 0 was false. Cannot reduce shape {2,2} by component=4
  ignores:
    - |-
      Cannot reduce shape {2,2} by component=4
