title: Xcode 16 warns about code that C++20 deprecates
affects: Before 1.20, with Xcode 16 or later
match:
  - 'error: implicit capture of \Wthis\W with a capture default of \W=\W is deprecated'
  - 'error: macro \WATOMIC_VAR_INIT\W has been marked as deprecated'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  Built as C++20, as it is on macOS, this release and its Eigen and nsync use constructs that newer
  Clang warns about. The build treats that as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.20 or later, or apply PR 22168.
fixed_in: '1.20.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/22168
examples:
  matches:
    - 'eigen-src/unsupported/Eigen/CXX11/src/Tensor/TensorDeviceThreadPool.h:215:9: error: implicit capture of ''this'' with a capture default of ''='' is deprecated [-Werror,-Wdeprecated-this-capture]'
    - 'include/onnxruntime/core/platform/ort_mutex.h:111:27: error: macro ''ATOMIC_VAR_INIT'' has been marked as deprecated [-Werror,-Wdeprecated-pragma]'
