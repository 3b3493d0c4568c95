title: GCC 13 warns about a reference in the sparse tensor tests
affects: Before 1.16, with GCC 13 or later
match:
  - 'sparse_kernels_test\.cc\S* error: possibly dangling reference'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  The test keeps a reference that it got through a temporary object. GCC warns, and the build treats
  that as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.16 or later, or apply PR 16134.
  - text: >-
      Leave the tests out, with `--skip_tests --cmake_extra_defines
      onnxruntime_BUILD_UNIT_TESTS=OFF`.
    build: {set: {--skip_tests: null}, define: {onnxruntime_BUILD_UNIT_TESTS: 'OFF'}}
fixed_in: '1.16.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/16134
examples:
  matches:
    - 'onnxruntime/test/framework/sparse_kernels_test.cc:1818:17: error: possibly dangling reference to a temporary [-Werror=dangling-reference]'
