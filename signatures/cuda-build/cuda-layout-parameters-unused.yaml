title: The CUDA provider has unused parameters when its NHWC operators are off
affects: '1.23'
match:
  - 'error\W+unused parameter \W(node_domain|node_op_type|target_data_layout)\W'
also:
  - 'cuda_execution_provider\.cc'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  `ShouldConvertDataLayoutForOp` uses its three parameters only when the NHWC operators are built,
  and the build treats the warning as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Mark them `[[maybe_unused]]` in `cuda_execution_provider.cc`, as PR 25719 does.
fixed_in: '1.24.1'
labels: [build, 'ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/25719
  - https://github.com/microsoft/onnxruntime/issues/25710
examples:
  matches:
    - 'onnxruntime/core/providers/cuda/cuda_execution_provider.cc:324:90: error: unused parameter ‘node_domain’ [-Werror=unused-parameter]'
  ignores:
    - 'my_provider.cc:32:90: error: unused parameter ‘node_domain’ [-Werror=unused-parameter]'
