title: A static build with XNNPACK cannot export Abseil
affects: '1.23 to 1.24'
match:
  - 'requires target \Wabsl_\w+\W that is not in (any|the) export set'
also:
  - '--use_xnnpack|USE_XNNPACK=ON'
when: {ort_version: '>=1.23'}
rank: defect
cause: >-
  With XNNPACK, these releases turn Abseil's installation off to avoid a clash of target names. A
  static build exports every library that it links, and so fails.
fix:
  - text: >-
      Add `--build_shared_lib`. The static libraries are still built.
    build: {set: {--build_shared_lib: null}}
    when: {os: not web}
  - text: >-
      Drop `--use_xnnpack`.
    build: {remove: [--use_xnnpack]}
  - text: >-
      Build 1.25 or later, which has PR 24860.
fixed_in: '1.25.0'
labels: [build, 'ep:Xnnpack']
sources:
  - https://github.com/microsoft/onnxruntime/pull/24860
examples:
  matches:
    - |-
      ./build.sh --use_xnnpack
      CMake Error: install(EXPORT "onnxruntimeTargets" ...) includes target "onnxruntime_common" which requires target "absl_absl_log" that is not in any export set.
  ignores:
    - 'CMake Error: install(EXPORT "onnxruntimeTargets" ...) includes target "onnxruntime_common" which requires target "absl_absl_log" that is not in any export set.'
