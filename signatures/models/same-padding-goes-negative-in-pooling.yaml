title: Pooling refuses the negative padding that it works out itself
affects: Seen on 1.30 to 1.32
match:
  - 'running (Max|Average)Pool node.*padding values must be non-negative'
rank: defect
cause: >-
  With `auto_pad` set to `SAME_UPPER` or `SAME_LOWER` and a stride larger than the kernel, the
  padding comes out negative for some input sizes. A check that came in 1.30 (PR 32076) refuses
  that, though the model is valid.
fix:
  - text: Stay on 1.29.
  - text: >-
      Or replace `auto_pad` on that node with explicit `pads`, which are 0 where the kernel is
      1.
sources:
  - https://github.com/microsoft/onnxruntime/pull/32076
examples:
  matches:
    - |-
      onnxruntime 1.30.0
      [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running MaxPool node. Name:'' Status Message: padding values must be non-negative
