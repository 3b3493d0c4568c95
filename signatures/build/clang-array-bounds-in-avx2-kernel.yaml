title: Clang warns about dead code in an AVX2 kernel
affects: Seen on 1.24, with Apple Clang 17 on x86-64
match:
  - 'error: array index [4-7] is past the end of the array \(that has type \W__m256\[4\]'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  Clang reports `acc[4]` to `acc[7]` in a branch that is dead for that size. The pragma that should
  hide the warning was never switched on, and the build treats it as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      In `sqnbitgemm_kernel_avx2_int8_blklen32.h`, guard the pragmas with `#ifdef __clang__` alone,
      as PR 27499 does.
fixed_in: '1.25.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/27499
  - https://github.com/microsoft/onnxruntime/issues/27497
examples:
  matches:
    - 'sqnbitgemm_kernel_avx2_int8_blklen32.h:1677:49: error: array index 4 is past the end of the array (that has type ''__m256[4]'') [-Werror,-Warray-bounds]'
