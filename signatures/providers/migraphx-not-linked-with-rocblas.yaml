title: The MIGraphX provider was built without rocBLAS and MIOpen
affects: Before 1.15
match:
  - 'providers_migraphx\.so\W.*undefined symbol: (rocblas_|miopen)\w+'
rank: defect
cause: >-
  The provider calls rocBLAS and MIOpen, and its CMake file did not link them.
fix:
  - text: >-
      Build 1.15 or later, or add `MIOpen roc::rocblas` to `migraphx_libs`, as PR 15204 does.
fixed_in: '1.15.0'
labels: [build, 'ep:MIGraphX']
sources:
  - https://github.com/microsoft/onnxruntime/pull/15204
examples:
  matches:
    - 'libonnxruntime_providers_migraphx.so: undefined symbol: rocblas_create_handle'
