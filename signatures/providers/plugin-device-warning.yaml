title: The warning about a plugin device is harmless with the built-in CUDA provider
affects: 1.25 and later, in Python
match:
  - 'No registered plugin EP device found for \WCUDAExecutionProvider'
unless:
  - 'register_execution_provider_library|onnxruntime.ep.cuda'
rank: warning
cause: >-
  When `device_id` is given, Python first looks for a CUDA plugin with that device. It finds none, says so, and
  uses the provider that is built into `onnxruntime-gpu`.
fix:
  - text: Ignore it if `session.get_providers()` lists `CUDAExecutionProvider`. For GPU 0, leaving `device_id` out avoids it.
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3f/onnxruntime/python/onnxruntime_pybind_state.cc
  - https://github.com/immich-app/immich/pull/30530
examples:
  matches:
    - "[W:onnxruntime:Default, onnxruntime_pybind_state.cc:711 operator()] No registered plugin EP device found for 'CUDAExecutionProvider' with device_id=0"
  ignores:
    - "After register_execution_provider_library: No registered plugin EP device found for 'CUDAExecutionProvider' with device_id=1"
