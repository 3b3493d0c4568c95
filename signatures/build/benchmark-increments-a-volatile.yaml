title: The micro-benchmarks do not compile as C++20
affects: Before 1.24, built as C++20
match:
  - 'tptest\.cc\S* error: .*volatile.* deprecated'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  `tptest.cc` increments `volatile` variables, which C++20 deprecates, and the build treats the
  warning as an error. macOS builds use C++20.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Drop `--build_micro_benchmarks`, or apply PR 26299.
    build: {remove: [--build_micro_benchmarks]}
fixed_in: '1.24.1'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/26299
examples:
  matches:
    - 'onnxruntime/test/onnx/microbenchmark/tptest.cc:105:48: error: increment of object of volatile-qualified type ''volatile size_t'' (aka ''volatile unsigned long'') is deprecated [-Werror,-Wdeprecated-volatile]'
