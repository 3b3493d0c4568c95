title: A GPU tensor was given to a session that is not using that GPU
affects: All releases
match:
  - 'no data transfer registered for copying tensors'
  - 'Can.t allocate memory on the \w+ device using this package of OnnxRuntime'
unless:
  - '\[ (RUN|OK|FAILED) \]'
  - 'plugin|webgpu|CopyTensors|copy_tensors|OpenVINO|QNN'
rank: symptom
cause: >-
  Only a provider that is active in the session can copy to or from its device. Usually the GPU
  provider was not requested, or failed to load and the session fell back to the CPU.
fix:
  - text: >-
      Check `session.get_providers()`. If your GPU provider is absent, request it and resolve
      any earlier error about loading it.
  - text: If the error speaks of the package, install only the one that has the provider, such as `onnxruntime-gpu`.
  - text: >-
      If the GPU provider is active, bind tensors on the same device id as the provider's.
sources:
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747/onnxruntime/core/framework/data_transfer_manager.cc
  - https://onnxruntime.ai/docs/performance/tune-performance/iobinding.html
examples:
  matches:
    - "Can't allocate memory on the CUDA device using this package of OnnxRuntime. Please use the CUDA package of OnnxRuntime to use this feature."
    - |-
      RuntimeError: Error when binding input: There's no data transfer registered for copying tensors from Device:[DeviceType:1 MemoryType:0 DeviceId:0] to Device:[DeviceType:0 MemoryType:0 DeviceId:0]
    - |-
      Title: There's no data transfer registered for copying tensors
      io_binding cuda
  ignores:
    - |-
      I use the WebGPU plugin provider.
      RuntimeError: Error when binding input: There's no data transfer registered for copying tensors from Device:[DeviceType:1 MemoryType:0 DeviceId:0] to Device:[DeviceType:0 MemoryType:0 DeviceId:0]
    - |-
      [ RUN      ] InferenceSessionTests.TestModelSerialization
      RuntimeError: Error when binding input: There's no data transfer registered for copying tensors from Device:[DeviceType:1 MemoryType:0 DeviceId:0] to Device:[DeviceType:0 MemoryType:0 DeviceId:0]
