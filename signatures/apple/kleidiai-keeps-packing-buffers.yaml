title: KleidiAI is the likely reason for the higher memory use on Apple silicon
affects: Seen on 1.24 to 1.27, on processors with SME such as Apple's M4 and M5
describes:
  - '\A[^\n]*(\b(more|higher|peak|twice the|\dx( the)?) (\w+ )?(memory|RSS|RAM)\b|\b(memory|RSS|RAM)( \w+)? (regress|doubled|increas))'
also:
  - '\b(since|from|starting (in|with)|after|to) (\S+ )?v?1\.24\b'
  - '\b1\.(19|2[0-3])\b|regress'
unless:
  - '\A[^\n]*\b(WebGPU|Web|CoreML|leak\w*|load\w*)\b|disable_kleidiai|\bM[123]\b|### Execution Provider (CoreML|WebGPU)'
requires: {os: macos, arch: aarch64, ort_version: '>=1.24'}
rank: symptom
cause: >-
  From 1.24 its matrix kernels keep their largest packing buffers for each thread (PR 26166).
  They lie outside the arena, so the arena and memory pattern options do not shrink them.
fix:
  - text: >-
      From 1.25, turn these kernels off with the session entry `mlas.disable_kleidiai`.
    run: |-
      options.add_session_config_entry("mlas.disable_kleidiai", "1")
  - text: Or stay on 1.23.
labels: [performance]
sources:
  - https://github.com/microsoft/onnxruntime/issues/29538
  - https://github.com/microsoft/onnxruntime/pull/26166
  - https://github.com/microsoft/onnxruntime/pull/27136
examples:
  matches:
    - |-
      Title: [Performance] Twice the peak memory since 1.24
      onnxruntime 1.25.1 on macOS arm64. It was fine on 1.23.2.
  ignores:
    - |-
      Title: [Performance] Higher memory use with a new model
      onnxruntime 1.25.1 on macOS arm64. We moved to 1.24 last year.
    - |-
      Title: [Performance] Twice the peak memory since 1.24
      onnxruntime 1.25.1 on macOS arm64, on an M1. It was fine on 1.23.2.
    - |-
      Title: [Performance] Twice the peak memory of PyTorch
      onnxruntime 1.25.1 on macOS arm64, and on 1.23.2 too.
