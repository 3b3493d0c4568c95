title: Pooling refuses the negative padding that it works out itself
affects: 1.30 and later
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
proof:
  model: >-
    (float[1,1,5,5] x) => (float[?,?,?,?] y)
    { y = MaxPool<kernel_shape = [1,1], strides = [3,3], auto_pad = "SAME_UPPER">(x) }
  code: import tiny; tiny.run()
  cures:
    - {fix: Stay on, release: named}
    - {fix: explicit, replace: {'auto_pad = "SAME_UPPER"': 'pads = [0,0,0,0]'}}
