title: This `Resize` has another cubic coefficient than PyTorch's `bicubic`
affects: All releases
describes:
  - 'cubic_coeff_a\W+-0\.50*\b'
also:
  - '\A[^\n]*\b((than|vs\.?|versus|match\w*|against|(differ\w*|off|deviat\w+|diverg\w+) (\w+ ){0,2}from|(inconsistent|disagree\w*|compared|mismatch\w*) (with|to)|between \S+ (\S+ )?and) \W?(py)?torch)'
  - '\bbicubic\b'
unless:
  - 'antialias\W+(1|True)\b|-0\.75\b'
  # The complaint is another, an exporter chose the attributes, or something else disagrees too.
  - '\A[^\n]*(slow|fast|speed|latency|perform|memory|crash|\bhang)|onnx\.export\(|ReferenceEvaluator|reference (implementation|evaluator)|Non-zero status|\bNaN\b|\b(CPU\w*|ORT_DISABLE_ALL|1\.\d\d(\.\d)?) (\w+ ){0,2}(agrees|matches|is (right|correct|fine))'
cause: >-
  The results differ because of the node's attributes, which set `cubic_coeff_a` to -0.5. Without antialiasing,
  PyTorch uses -0.75.
fix:
  - text: Set `cubic_coeff_a=-0.75`, or leave it out, since that is the default.
sources:
  - https://github.com/microsoft/onnxruntime/issues/28292
  - https://github.com/onnx/onnx/pull/2057
examples:
  matches:
    - |-
      Title: Resize differs from PyTorch
      mode="cubic", cubic_coeff_a=-0.5, against PyTorch's bicubic
  ignores:
    - |-
      Title: Resize gives other values on CUDA
      mode="cubic", cubic_coeff_a=-0.5, against PyTorch's bicubic
    - |-
      Title: Resize differs from PyTorch
      cubic_coeff_a=-0.5
    - |-
      Title: Resize differs from PyTorch
      mode="cubic", cubic_coeff_a=-0.5, against PyTorch's bicubic
      Both have antialias=True.
    - |-
      Title: Resize differs from PyTorch
      mode="cubic", cubic_coeff_a=-0.5, against PyTorch's bicubic
      ReferenceEvaluator gives PyTorch's values.
