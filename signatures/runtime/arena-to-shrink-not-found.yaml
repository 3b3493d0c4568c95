title: The session has no arena on the device that is to be shrunk
affects: All releases
match:
  - 'Did not find an arena based allocator registered for device.id'
cause: >-
  `memory.enable_memory_arena_shrinkage` names a device that this session does not use, or whose arena is off.
fix:
  - text: >-
      Name the session's own device, such as `gpu:1` for `device_id` 1, and check that its GPU provider did load.
      `cpu:0` needs `enable_cpu_mem_arena` left on.
sources:
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3f/onnxruntime/core/session/inference_session.cc
examples:
  matches:
    - 'Did not find an arena based allocator registered for device-id combination in the memory arena shrink list: gpu:1'
proof:
  code: |
    import numpy, onnxruntime as ort, tiny
    options = ort.RunOptions()
    options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "gpu:0")
    tiny.session().run(None, {"x": numpy.ones((1, 1, 2, 2), "f")}, options)
  cures:
    - {replace: {'gpu:0': 'cpu:0'}}
