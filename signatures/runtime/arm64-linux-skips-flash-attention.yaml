title: Attention on Arm64 Linux takes its slow path, which needs much memory
affects: Releases before 1.29
describes:
  - '\A[^\n]*((MultiHead|GroupQuery|Flash) ?Attention[^\n]*\b(slow\w*|memory|OOM)\b|\b(slow\w*|memory|OOM)\b[^\n]*(MultiHead|GroupQuery|Flash) ?Attention)'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)|\A[^\n]*\b(leak|GPU)'
requires: {ort_version: '<1.29.0', os: linux, arch: aarch64}
cause: >-
  glibc reports no L2 cache size on this processor, which turns the CPU flash attention of `MultiHeadAttention`
  off and leaves `GroupQueryAttention` with tiles of one element.
fix:
  - text: Upgrade to 1.29 or later.
fixed_in: '1.29.0'
labels: [performance]
sources:
  - https://github.com/microsoft/onnxruntime/pull/29621
  - https://github.com/microsoft/onnxruntime/issues/29613
examples:
  matches:
    - |-
      Title: MultiHeadAttention runs out of memory on long inputs
      onnxruntime 1.26.0. On Linux aarch64, and not on the other server.
  ignores:
    - |-
      Title: [OpenVINO] MultiHeadAttention runs out of memory on long inputs
      onnxruntime 1.26.0. On Linux aarch64, and not on the other server.
