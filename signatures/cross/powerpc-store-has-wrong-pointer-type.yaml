title: A PowerPC kernel stores vectors through the wrong pointer type
affects: The main branch between 1.16 and 1.17
match:
  - 'QuantizePower\.cpp\S* error: invalid parameter combination for AltiVec intrinsic \W__builtin_vec_vsx_st'
when: {ort_version: '>=1.16,<1.18'}
rank: defect
cause: >-
  `QuantizePower.cpp` passed `vec_xst` a pointer whose type does not match the vector.
fix:
  - text: >-
      Build the 1.17.0 tag or later, or cast the pointers as PR 18057 does.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/18057
examples:
  matches:
    - 'mlas/lib/power/QuantizePower.cpp:93:20: error: invalid parameter combination for AltiVec intrinsic ‘__builtin_vec_vsx_st’'
