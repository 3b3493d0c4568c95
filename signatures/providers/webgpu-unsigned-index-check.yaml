title: GCC warns about a check in the WebGPU provider
affects: '1.22'
match:
  - 'webgpu_utils\.cc\S* error: comparison of unsigned expression'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  `ReduceShapeByComponents` checks that an unsigned index is not negative. GCC warns, and the build
  treats that as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Remove `reduce_index >= 0 &&` from `webgpu_utils.cc`, as PR 24944 does.
fixed_in: '1.23.0'
labels: [build, 'ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/24944
  - https://github.com/microsoft/onnxruntime/issues/24941
examples:
  matches:
    - 'onnxruntime/core/providers/webgpu/webgpu_utils.cc:18:28: error: comparison of unsigned expression in ''>= 0'' is always true [-Werror=type-limits]'
