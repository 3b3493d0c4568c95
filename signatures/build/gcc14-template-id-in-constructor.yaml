title: GCC 14 warns about a constructor in the tree ensemble
affects: '1.15 to 1.19, with GCC 14 or later'
match:
  - 'tree_ensemble_aggregator\.h\S* error: template-id not allowed for constructor'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  The constructor of `TreeAggregatorMax` repeats its template arguments, which C++20 forbids and GCC
  14 warns about. The build treats that as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Remove `<InputType, ThresholdType, OutputType>` after the constructor's name in
      `tree_ensemble_aggregator.h`, as PR 22062 does.
fixed_in: '1.20.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/22062
examples:
  matches:
    - 'onnxruntime/core/providers/cpu/ml/tree_ensemble_aggregator.h:329:59: error: template-id not allowed for constructor in C++20 [-Werror=template-id-cdtor]'
