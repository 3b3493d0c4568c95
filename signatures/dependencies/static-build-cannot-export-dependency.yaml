title: A static build cannot export `{needed}`
listed_as: A static build cannot export one of its dependencies
affects: Builds without --build_shared_lib. For KleidiAI, 1.22 on ARM64
match:
  - 'install\(EXPORT \WonnxruntimeTargets\W \.\.\.\) includes target \Wonnxruntime_\w+\W which requires target \W(?P<needed>[\w.+-]+)\W that is not in (any|the) export set'
unless:
  - 'onnxruntime_BUILD_SHARED_LIB(:BOOL)?=(ON|1|TRUE)'
rank: symptom
cause: >-
  Without `--build_shared_lib`, CMake exports ONNX Runtime's static libraries, and so needs all that
  they link to be exported too. In this configuration `{needed}` is not.
fix:
  - text: Add `--build_shared_lib`. The static libraries are still built, but not exported.
    build: {set: {--build_shared_lib: null}}
    when: {os: not web}
  - text: Build 1.23 or later, which exports KleidiAI (PR 25187).
    requires: {needed: kleidiai}
    when: {ort_version: <1.23}
  - text: Build without KleidiAI's ARM kernels.
    build: {set: {--no_kleidiai: null}}
    requires: {needed: kleidiai}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/24865
  - https://github.com/microsoft/onnxruntime/pull/25187
  - https://github.com/microsoft/onnxruntime/pull/11063
examples:
  matches:
    - 'CMake Error: install(EXPORT "onnxruntimeTargets" ...) includes target "onnxruntime_mlas" which requires target "kleidiai" that is not in any export set.'
  ignores:
    - |-
      cmake -Donnxruntime_BUILD_SHARED_LIB=ON ../cmake
      CMake Error: install(EXPORT "onnxruntimeTargets" ...) includes target "onnxruntime_mlas" which requires target "kleidiai" that is not in any export set.
