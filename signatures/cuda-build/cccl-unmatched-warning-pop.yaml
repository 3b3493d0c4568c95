title: A CUB header of CUDA 13.3 sets off an MSVC warning
affects: Before 1.28, with CUDA 13.3 on Windows
match:
  - '\.cuh\S* (warning|error) C4193\b'
also:
  - '\bC2220\b|error C4193'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  CUB's `config.cuh` has a `#pragma warning(pop)` with no matching push, and the build treats
  warnings as errors.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.28 or later, or apply PR 29266, which turns that warning off around CUB.
fixed_in: '1.28.0'
labels: [build, 'ep:CUDA', 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/29266
examples:
  matches:
    - |-
      cub/config.cuh: error C2220: the following warning is treated as an error
      cub/config.cuh: warning C4193: #pragma warning(pop): no matching '#pragma warning(push)'
  ignores:
    - 'cub/config.cuh: warning C4193: #pragma warning(pop): no matching ''#pragma warning(push)'''
