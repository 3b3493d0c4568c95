title: A newer Clang warns about a counter in the test runner
affects: Before 1.17, with exceptions turned off, seen with NDK 26
match:
  - 'error: variable \Witem_id\W set but not used'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  `TestCase.cc` reads `item_id` only in handlers that a build without exceptions leaves out. Clang
  warns, and the build treats that as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Mark `item_id` `[[maybe_unused]]` in `onnxruntime/test/onnx/TestCase.cc`, as PR 17852 does.
  - text: >-
      Leave the tests out, with `--skip_tests --cmake_extra_defines
      onnxruntime_BUILD_UNIT_TESTS=OFF`.
    build: {set: {--skip_tests: null}, define: {onnxruntime_BUILD_UNIT_TESTS: 'OFF'}}
fixed_in: '1.17.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/17852
examples:
  matches:
    - 'onnxruntime/test/onnx/TestCase.cc:189:7: error: variable ''item_id'' set but not used [-Werror,-Wunused-but-set-variable]'
