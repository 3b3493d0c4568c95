title: One session lists both TensorRT providers
affects: 1.24 and later
match:
  - 'Cannot enable both ''TensorrtExecutionProvider'' and ''NvTensorRTRTX'
cause: >-
  From 1.24 a session may not have both `TensorrtExecutionProvider` and `NvTensorRTRTXExecutionProvider`.
  Passing all of `get_available_providers()` lists both where a package has them.
fix:
  - text: List the one that you want by name, followed by `CUDAExecutionProvider`.
sources:
  - https://github.com/microsoft/onnxruntime/pull/26994
examples:
  matches:
    - |-
      ValueError: Cannot enable both 'TensorrtExecutionProvider' and 'NvTensorRTRTXExecutionProvider' in the same session.
