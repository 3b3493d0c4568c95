title: Clang warns about missing `override` in the TensorRT RTX provider
affects: '1.22 to 1.24, with Clang'
match:
  - '\bnv_(execution_provider|provider_factory)\.(h|cc)\S* error: .*overrides a member function but is not marked'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  Several methods override others without saying so. Clang warns, and the build treats that as an
  error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.25 or later, or apply PR 27288.
fixed_in: '1.25.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/27288
examples:
  matches:
    - 'nv_tensorrt_rtx/nv_execution_provider.h:309:7: error: ''GetDeviceId'' overrides a member function but is not marked ''override'' [-Werror,-Winconsistent-missing-override]'
