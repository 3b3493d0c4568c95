title: A LoongArch kernel breaks the aliasing rules
affects: '1.17 to 1.22'
match:
  - 'mlas/lib/quantize\.cpp\S* error: dereferencing type-punned pointer'
also:
  - 'loong|larch64|__lsx_'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  `quantize.cpp` reads floats through an integer pointer on LoongArch. GCC warns, and the build
  treats that as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.23 or later, or apply PR 24578, which also mends the transpose kernel.
fixed_in: '1.23.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/24578
examples:
  matches:
    - |-
      loongarch64
      onnxruntime/core/mlas/lib/quantize.cpp:1707:88: error: dereferencing type-punned pointer will break strict-aliasing rules [-Werror=strict-aliasing]
  ignores:
    - 'onnxruntime/core/mlas/lib/quantize.cpp:1707:88: error: dereferencing type-punned pointer will break strict-aliasing rules [-Werror=strict-aliasing]'
