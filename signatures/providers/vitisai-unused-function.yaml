title: The Vitis AI provider has an unused function on Linux
affects: '1.23 to 1.24'
match:
  - 'error: .*GetDynamicLibraryLocationByAddress.*(defined but not used|unused-function)'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  `GetDynamicLibraryLocationByAddress` is called only on Windows. Elsewhere the compiler warns, and
  the build treats that as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.25 or later, or apply PR 27630.
fixed_in: '1.25.0'
labels: [build, 'ep:VitisAI']
sources:
  - https://github.com/microsoft/onnxruntime/pull/27630
examples:
  matches:
    - 'providers/vitisai/imp/global_api.cc:49:32: error: ‘onnxruntime::PathString GetDynamicLibraryLocationByAddress(const void*)’ defined but not used [-Werror=unused-function]'
