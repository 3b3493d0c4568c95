title: The sparse MatMul narrows its indices on a 32-bit target
affects: Before 1.17
match:
  - 'SparseCore/CompressedStorage\.h\S* error: overflow in conversion'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  It gives Eigen 64-bit indices. That code was left out only for x86, Android and WebAssembly, so
  other 32-bit targets get a warning that the build treats as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.17 or later, or apply PR 18766.
fixed_in: '1.17.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/18766
  - https://github.com/microsoft/onnxruntime/issues/18195
  - https://github.com/microsoft/onnxruntime/issues/18114
examples:
  matches:
    - '_deps/eigen-src/Eigen/src/SparseCore/CompressedStorage.h:93:80: error: overflow in conversion from ''long long int'' to ''int'' changes value from ''9223372036854775807'' to ''-1'' [-Werror=overflow]'
