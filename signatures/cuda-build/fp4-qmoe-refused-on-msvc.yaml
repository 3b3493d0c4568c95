title: This release cannot build FP4 QMoE for Blackwell with MSVC
affects: '1.29'
match:
  - 'onnxruntime_USE_FP4_QMOE with SM120/SM121 is not supported on MSVC'
rank: defect
cause: >-
  CUDA's `tcgen05` headers do not compile for native `sm_120a` under MSVC, so 1.29 refuses the
  combination. PR 32163 compiles only the FP4 sources that way.
fix:
  - text: >-
      Build 1.30 or later.
  - text: >-
      If you do not run FP4 mixture-of-experts models, set `onnxruntime_USE_FP4_QMOE=OFF`.
    build: {define: {onnxruntime_USE_FP4_QMOE: 'OFF'}}
fixed_in: '1.30.0'
labels: [build, 'ep:CUDA', 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/32163
examples:
  matches:
    - 'onnxruntime_USE_FP4_QMOE with SM120/SM121 is not supported on MSVC: native sm_120a compilation fails in CUDA/CCCL tcgen05 headers. Use a non-MSVC build for native FP4 QMoE.'
