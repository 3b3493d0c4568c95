title: Deeply nested subgraphs make a model slow to load
affects: Releases before 1.29
describes:
  - '\A[^\n]*(nested \W?(If|Loop|Scan|subgraph|control.flow)[^\n]*\b(slow\w*|hangs?|exponential\w*|minutes|forever)\b|\b(slow\w*|hangs?|exponential\w*|minutes|forever)\b[^\n]*nested \W?(If|Loop|Scan|subgraph|control.flow))'
also:
  - '\A[^\n]*\b(load\w*|session creation|initiali[sz]\w+|creating)\b'
requires: {ort_version: '<1.29.0'}
cause: >-
  Type and shape inference visits each subgraph twice at every level, so the time doubles with
  each nested `If`, `Loop` or `Scan`.
fix:
  - text: Upgrade to 1.29 or later.
fixed_in: '1.29.0'
labels: [performance]
sources:
  - https://github.com/microsoft/onnxruntime/pull/29617
examples:
  matches:
    - |-
      Title: Session creation is very slow with nested If nodes
      onnxruntime 1.26.0. They are 25 deep.
  ignores:
    - |-
      Title: Runs are very slow with nested Loop nodes
      onnxruntime 1.26.0.
