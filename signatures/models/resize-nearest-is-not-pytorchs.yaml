title: This `Resize` asks for other pixels than PyTorch's `nearest`
affects: All releases
describes:
  - 'coordinate_transformation_mode\W+((pytorch_)?half_pixel|align_corners)|nearest_mode\W+(round_prefer_|ceil)'
also:
  - '\A[^\n]*\b((than|vs\.?|versus|match\w*|against|(differ\w*|off|deviat\w+|diverg\w+) (\w+ ){0,2}from|(inconsistent|disagree\w*|compared|mismatch\w*) (with|to)|between \S+ (\S+ )?and) \W?(py)?torch)'
  - '\bmode\W+nearest\b'
unless:
  - 'nearest.exact|\bmode\W+(bi|tri)?(linear|cubic)|asymmetric\W[\s\S]*nearest_mode\W+floor'
  # The complaint is another, an exporter chose the attributes, or something else disagrees too.
  - '\A[^\n]*(slow|fast|speed|latency|perform|memory|crash|\bhang)|onnx\.export\(|ReferenceEvaluator|reference (implementation|evaluator)|Non-zero status|\bNaN\b|\b(CPU\w*|ORT_DISABLE_ALL|1\.\d\d(\.\d)?) (\w+ ){0,2}(agrees|matches|is (right|correct|fine))'
cause: >-
  The results differ because of the node's attributes. PyTorch's `nearest` is `asymmetric` with `floor`, while
  `half_pixel` with `round_prefer_ceil` is its `nearest-exact`.
fix:
  - text: >-
      To match `nearest`, set `coordinate_transformation_mode="asymmetric"` and `nearest_mode="floor"`.
      A position that falls exactly between two pixels can still differ, where float32 cannot hold the scale.
sources:
  - https://github.com/microsoft/onnxruntime/issues/28310
  - https://github.com/microsoft/onnxruntime/issues/28085
  - https://github.com/onnx/onnx/pull/2057
examples:
  matches:
    - |-
      Title: Resize differs from PyTorch
      mode="nearest", coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_ceil"
  ignores:
    - |-
      Title: Resize gives other values on CUDA
      mode="nearest", coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_ceil"
    - |-
      Title: Resize differs from PyTorch
      coordinate_transformation_mode="half_pixel"
    - |-
      Title: Resize differs from PyTorch
      mode="nearest", coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_ceil"
      I compare it with mode="nearest-exact".
    - |-
      Title: Resize differs from PyTorch
      mode="nearest", coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_ceil"
      ReferenceEvaluator gives PyTorch's values.
