title: MSVC 14.51 deprecates an attribute that the bundled GSL uses
affects: '1.14 to 1.26, with Visual Studio 2026 18.6 or later'
match:
  - '(warning|error) C4875\b'
also:
  - '\bC2220\b|error C4875'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  GSL 4.0.0 writes `[[gsl::suppress(x)]]` without quotes. MSVC 14.51 warns about that in nearly
  every file, and the build treats warnings as errors.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.27 or later, or apply PR 28527, which updates and patches GSL.
fixed_in: '1.27.0'
labels: [build, 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/28527
  - https://github.com/microsoft/onnxruntime/issues/28500
  - https://github.com/onnxruntime/onnxruntime-qnn/pull/662
  - https://github.com/BabylonJS/JsRuntimeHost/pull/191
examples:
  matches:
    - |-
      gsl\util(77,5): error C2220: the following warning is treated as an error
      gsl\util(77,5): warning C4875: a non-string literal argument to [[gsl::suppress]] is deprecated and will be removed in a future release
  ignores:
    - 'include/onnxruntime/core/common/logging/capture.h(80): warning C4875: a non-string literal argument to [[gsl::suppress]] is deprecated and will be removed in a future release.'
