title: ROCm 6 renamed the data types of hipBLASLt
affects: '1.17 to 1.20'
match:
  - 'error: (unknown type name|use of undeclared identifier) \W(hipblasltDatatype_t|HIPBLASLT_R_(32F|16F|16B|64F))'
rank: defect
cause: >-
  hipBLASLt replaced `hipblasltDatatype_t` with `hipDataType`, and this release uses the old names.
fix:
  - text: >-
      Build without hipBLASLt.
    run: '--cmake_extra_defines onnxruntime_USE_HIPBLASLT=OFF'
    build: {define: {onnxruntime_USE_HIPBLASLT: 'OFF'}}
  - text: >-
      Build 1.21 or 1.22, which have PR 22553.
fixed_in: '1.21.0'
labels: [build, 'ep:ROCm']
sources:
  - https://github.com/microsoft/onnxruntime/pull/22553
examples:
  matches:
    - 'onnxruntime/core/providers/rocm/tunable/gemm_hipblaslt.h:40:11: error: unknown type name ''hipblasltDatatype_t'''
