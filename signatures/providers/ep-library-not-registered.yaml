title: A provider in a library of its own is listed only once that library is registered
affects: 1.22 and later
describes:
  - 'Get_?Ep_?Devices\W* (\w+\W+){0,3}(only|just)\b[^\n]*CPU|Get_?Ep_?Devices\W* (does not|doesn.t|never) (list|show|return|include) (\w+ ){0,2}(CUDA|TensorRT|OpenVINO|QNN)'
unless:
  - 'Register_?Execution_?Provider_?Library|ExecutionProviderCatalog|\bplugin\b'
rank: symptom
cause: >-
  The list of devices starts with the providers inside the main library: CPU, and DirectML or WebGPU where they
  are built in. It is not the list of available providers.
fix:
  - text: >-
      First pass the provider's library, such as `onnxruntime_providers_cuda`, to `RegisterExecutionProviderLibrary`
      (`register_execution_provider_library` in Python).
  - text: Or add the provider by its own call, such as `AppendExecutionProvider_CUDA_V2`, which needs no device from the list.
sources:
  - https://onnxruntime.ai/docs/execution-providers/plugin-ep-libraries/usage.html
  - https://github.com/microsoft/onnxruntime/pull/24430
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3f/onnxruntime/core/session/plugin_ep/ep_library_internal.cc
examples:
  matches:
    - 'With the GPU package, get_ep_devices() returns only the CPU.'
  ignores:
    - 'After register_execution_provider_library, get_ep_devices() returns only the CPU.'
