title: Intel's compiler turns on fast maths, which breaks NaN and infinity
affects: Before 1.16, with icpx
match:
  - 'comparison with (NaN|infinity) always evaluates to false in fast floating point mode'
also:
  - '\bic(p?x)\b|IntelLLVM|oneapi'
cause: >-
  `icpx` compiles with `-ffast-math` by default. It then warns about every test for NaN or infinity,
  and operators such as IsNaN and IsInf give wrong results.
fix:
  - text: >-
      Turn fast maths off, as PR 16587 does. On Windows the option is `/fp:precise`.
    run: '--cmake_extra_defines CMAKE_CXX_FLAGS=-fno-fast-math'
fixed_in: '1.16.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/16587
examples:
  matches:
    - |-
      CXX=icpx ./build.sh
      Eigen/src/Core/MathFunctions.h:1019:12: warning: comparison with NaN always evaluates to false in fast floating point modes [-Wtautological-constant-compare]
  ignores:
    - 'MathFunctions.h:1019:12: warning: comparison with NaN always evaluates to false in fast floating point modes'
