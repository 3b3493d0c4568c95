title: A plugin provider gives two fused subgraphs the same name
affects: Releases before 1.25
match:
  - 'Failed to add kernel for \w+_\d{12,}_\d+ .*Conflicting with a registered kernel'
requires: {ort_version: '>=1.23'}
rank: defect
cause: >-
  The numbering of fused nodes starts anew in each subgraph, such as the branches of an `If`,
  so their kernels collide. The model is valid.
fix:
  - text: Upgrade to ONNX Runtime 1.25 or later.
fixed_in: '1.25.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/27666
examples:
  matches:
    - |-
      onnxruntime 1.24.1
      Failed to add kernel for example_ep_9433721956998717990_0 example_ep example_ep: Conflicting with a registered kernel with op versions. the since version is: 1
