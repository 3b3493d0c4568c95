title: GCC warns about an assertion in the QNN provider
affects: '1.22, in a Debug build'
match:
  - 'qnn/builder/opbuilder/softmax_op_builder\.cc\S* error: comparison of integer'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  An `assert` in `FlattenShapeFromAxis` compares a signed axis with a size. GCC warns, and the build
  treats that as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Cast `axis` to `size_t` there, as PR 24550 does.
fixed_in: '1.23.0'
labels: [build, 'ep:QNN']
sources:
  - https://github.com/microsoft/onnxruntime/pull/24550
examples:
  matches:
    - 'onnxruntime/core/providers/qnn/builder/opbuilder/softmax_op_builder.cc:47:28: error: comparison of integer expressions of different signedness: ‘int32_t’ {aka ‘int’} and ‘std::vector<unsigned int>::size_type’ {aka ‘long unsigned int’} [-Werror=sign-compare]'
