title: A later release runs this operator on WebGPU
affects: Releases before 1.29
describes:
  - '\A[^\n]*(\b(PRelu|HardSwish|GRU)\b[^\n]*(falls? back|fallback|not supported|unsupported|not implemented|partition)|(falls? back|fallback|not supported|unsupported|not implemented|partition)[^\n]*\b(PRelu|HardSwish|GRU)\b)'
also:
  - '\A[^\n]*WebGPU'
requires: {ort_version: '<1.29'}
answers_requests: true
cause: >-
  The native WebGPU provider has `PRelu`, `HardSwish` and `GRU` from 1.29 on. Before that, each
  such node runs on the CPU and splits the graph, which is slow.
fix:
  - text: Upgrade to 1.29 or later.
fixed_in: '1.29.0'
labels: ['ep:WebGPU', performance]
sources:
  - https://github.com/microsoft/onnxruntime/pull/30512
  - https://github.com/microsoft/onnxruntime/pull/29828
  - https://github.com/microsoft/onnxruntime/pull/29840
examples:
  matches:
    - |-
      Title: WebGPU: PRelu falls back to the CPU
      onnxruntime 1.26.0
  ignores:
    - |-
      Title: QNN: PRelu falls back to the CPU
      onnxruntime 1.26.0
