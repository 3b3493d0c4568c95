title: A ROCm header was needed before it had been generated
affects: Seen before 1.17
match:
  - 'core/providers/rocm/shared_inc/fast_divmod\.h\W+(No such file|file not found)'
when: {ort_version: '<1.18'}
rank: defect
cause: >-
  The ROCm provider's headers are generated from CUDA's by hipify, and `onnxruntime_optimizer` did
  not wait for that step.
fix:
  - text: >-
      Generate them first, then build again. PR 19060 adds the dependency. Use your own build
      directory:
    run: 'cmake --build build/Linux/Release --target generate_hipified_files'
labels: [build, 'ep:ROCm']
sources:
  - https://github.com/microsoft/onnxruntime/pull/19060
examples:
  matches:
    - 'onnxruntime/core/providers/rocm/rocm_common.h:11:10: fatal error: core/providers/rocm/shared_inc/fast_divmod.h: No such file or directory'
