title: nvcc rejects the INFINITY macro of newer Windows headers
affects: '1.14 to 1.20.1, seen with Visual Studio 2022 17.12'
match:
  - 'error\s*:? ?#221-D\b'
also:
  - '1e\+300|cuda_utils\.h|flash_attention|lean_attention'
rank: defect
cause: >-
  Newer Windows headers define `INFINITY` as `((float)(1e+300))`. nvcc warns that the value does not
  fit a float, and the build treats warnings as errors.
fix:
  - text: >-
      Build 1.20.2 or later, or apply PR 22868, which uses `std::numeric_limits` instead.
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
fixed_in: '1.20.2'
labels: [build, 'ep:CUDA', 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/22868
  - https://github.com/microsoft/onnxruntime/issues/22728
examples:
  matches:
    - |-
      onnxruntime\core/providers/cuda/shared_inc/cuda_utils.h(159): error #221-D: floating-point value does not fit in required floating-point type [E:\src\build\Windows\RelWithDebInfo\onnxruntime_providers_cuda.vcxproj]
              return ((float)(1e+300));
  ignores:
    - 'my_kernel.cu(12): error #221-D: floating-point value does not fit in required floating-point type'
