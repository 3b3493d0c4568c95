title: PyTorch does not interpolate with `asymmetric` coordinates
affects: All releases
describes:
  - 'coordinate_transformation_mode\W+asymmetric'
also:
  - '\A[^\n]*\b((than|vs\.?|versus|match\w*|against|(differ\w*|off|deviat\w+|diverg\w+) (\w+ ){0,2}from|(inconsistent|disagree\w*|compared|mismatch\w*) (with|to)|between \S+ (\S+ )?and) \W?(py)?torch)'
  - '\bmode\W+(linear|cubic)\b'
unless:
  - '\bmode\W+nearest|half_pixel'
  # The complaint is another, an exporter chose the attributes, or something else disagrees too.
  - '\A[^\n]*(slow|fast|speed|latency|perform|memory|crash|\bhang)|onnx\.export\(|ReferenceEvaluator|reference (implementation|evaluator)|Non-zero status|\bNaN\b|\b(CPU\w*|ORT_DISABLE_ALL|1\.\d\d(\.\d)?) (\w+ ){0,2}(agrees|matches|is (right|correct|fine))'
cause: >-
  The results differ because of the node's attributes. PyTorch uses `asymmetric` only for `nearest`. Its linear and
  cubic modes measure from the centres of the pixels, or from the corners.
fix:
  - text: >-
      Set `coordinate_transformation_mode` to `half_pixel` for `align_corners=False`, or to `align_corners`
      for `align_corners=True`.
sources:
  - https://github.com/microsoft/onnxruntime/issues/28086
  - https://github.com/onnx/onnx/pull/2057
examples:
  matches:
    - |-
      Title: Resize differs from PyTorch
      mode="linear", coordinate_transformation_mode="asymmetric"
  ignores:
    - |-
      Title: Resize gives other values on CUDA
      mode="linear", coordinate_transformation_mode="asymmetric"
    - |-
      Title: Resize differs from PyTorch
      coordinate_transformation_mode="asymmetric"
    - |-
      Title: Resize differs from PyTorch
      mode="linear", coordinate_transformation_mode="asymmetric"
      It also differs with half_pixel.
    - |-
      Title: Resize differs from PyTorch
      mode="linear", coordinate_transformation_mode="asymmetric"
      ReferenceEvaluator gives PyTorch's values.
