title: '`Gather` on CUDA fails on a table of more than 2^31 elements'
affects: Releases before 1.26
describes:
  - '\A[^\n]*(\b(Gather|embedding)\b[^\n]*(illegal memory access|CUDA (error|failure) 700)|(illegal memory access|CUDA (error|failure) 700)[^\n]*\b(Gather|embedding)\b)'
also:
  - 'billion|2\^31|2\*\*31|(than|exceeds?|over|above|>) \W?INT(32)?_MAX|gemma.?4'
requires: {ort_version: '<1.26.0'}
cause: >-
  The kernel computes offsets in 32 bits, so the high rows of a very large embedding table, as
  in Gemma 4, are an illegal memory access.
fix:
  - text: Upgrade to 1.26 or later.
  - text: Or split the table into parts of fewer than 2^31 elements.
fixed_in: '1.26.0'
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/28108
  - https://github.com/microsoft/onnxruntime/issues/28107
examples:
  matches:
    - |-
      Title: Illegal memory access in Gather for high token ids
      onnxruntime 1.24.4. The table has 2.35 billion elements.
  ignores:
    - |-
      Title: Illegal memory access in Gather for high token ids
      onnxruntime 1.24.4. The table has 30,000 rows.
