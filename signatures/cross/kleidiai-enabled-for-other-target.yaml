title: KleidiAI was switched on for a target that is not 64-bit ARM
affects: Seen on 1.23, for armeabi-v7a, x86-64 and WebAssembly
match:
  - 'undefined (symbol:|reference to) \W?ArmKleidiAI::'
  - 'no member named \WHasArm_SME\W in \WMLASCPUIDInfo'
also:
  - 'armeabi|armv7|arm32|armhf|\bx86|\bx64\b|\bamd64\b|\bWSL|--build_wasm|\bwasm\b|WebAssembly'
when: {ort_version: <1.24}
cause: >-
  The KleidiAI kernels exist only for ARM64, yet this build refers to them. PR 26178 made that
  choice depend on the target alone.
fix:
  - text: >-
      Likely fix: add `--no_kleidiai` for this target and delete the build directory, or build 1.24
      or later.
    build: {set: {--no_kleidiai: null}}
  - text: From 1.23.1, `build.py` leaves KleidiAI off for WebAssembly on an ARM Mac (PR 25653).
    requires: {os: web}
    when: {ort_version: <1.23.1}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/26458
  - https://github.com/microsoft/onnxruntime/pull/26178
  - https://github.com/microsoft/onnxruntime/pull/25653
examples:
  matches:
    - |-
      Linking for armeabi-v7a:
      ld.lld: error: undefined symbol: ArmKleidiAI::MlasDynamicQGemmBatch(MLAS_GEMM_DYN_QUANT_SHAPE_PARAMS const&)
    - |-
      On x86_64 Ubuntu:
      undefined reference to `ArmKleidiAI::MlasGemmBatch()'
    - |-
      ./build.sh --build_wasm_static_lib
      onnxruntime/core/mlas/lib/qgemm.cpp:214:39: error: no member named 'HasArm_SME' in 'MLASCPUIDInfo'
  ignores:
    - |-
      Linking for arm64-v8a:
      ld.lld: error: undefined symbol: ArmKleidiAI::MlasGemmBatch()
