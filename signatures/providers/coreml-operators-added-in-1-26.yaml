title: A later release runs this operator on CoreML
affects: Releases before 1.26
describes:
  - '\A[^\n]*(\b(HardSigmoid|QuickGelu|Pad\W+(mode\W+)?reflect|reflect\w* Pad)\b[^\n]*(falls? back|fallback|not supported|unsupported|not implemented|partition)|(falls? back|fallback|not supported|unsupported|not implemented|partition)[^\n]*\b(HardSigmoid|QuickGelu|Pad\W+(mode\W+)?reflect|reflect\w* Pad)\b)'
also:
  - '\A[^\n]*CoreML'
requires: {ort_version: '<1.26'}
answers_requests: true
cause: >-
  The CoreML provider has `HardSigmoid`, and in an ML Program also `QuickGelu` and a reflecting
  `Pad`, from 1.26 on. Before that, each such node runs on the CPU and splits the graph, which
  is slow.
fix:
  - text: Upgrade to 1.26 or later.
fixed_in: '1.26.0'
labels: ['ep:CoreML', performance]
sources:
  - https://github.com/microsoft/onnxruntime/pull/28182
  - https://github.com/microsoft/onnxruntime/pull/28184
  - https://github.com/microsoft/onnxruntime/pull/28073
examples:
  matches:
    - |-
      Title: CoreML: HardSigmoid falls back to the CPU
      onnxruntime 1.24.4
  ignores:
    - |-
      Title: QNN: HardSigmoid falls back to the CPU
      onnxruntime 1.24.4
