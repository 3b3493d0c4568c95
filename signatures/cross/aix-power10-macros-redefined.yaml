title: MLAS redefines macros that AIX's headers have
affects: '1.19 to 1.26'
match:
  - 'error: \WPOWER_10(_ANDUP)?\W (macro )?redefined'
rank: defect
cause: >-
  MLAS defines `POWER_10` and `POWER_10_ANDUP` itself, and newer AIX headers define them too.
fix:
  - text: >-
      Put `#if !defined(...)` around both, after `<sys/systemcfg.h>`, in `mlas/lib/platform.cpp` and
      `cmake/onnxruntime_mlas.cmake`, as PR 26704 does.
fixed_in: '1.27.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/26704
examples:
  matches:
    - 'platform.cpp:33: error: "POWER_10" redefined [-Werror]'
