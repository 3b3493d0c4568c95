title: A reduction with `noop_with_empty_axes` and no axes fails
affects: Releases before 1.24
match:
  - 'was false\. Reduction on all axes, output size should be 1'
rank: defect
cause: >-
  With `noop_with_empty_axes=1` and no `axes` input, the operator should keep every element, and
  this kernel still reduces all of them.
fix:
  - text: Upgrade to 1.24 or later.
fixed_in: '1.24.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/26436
  - https://github.com/microsoft/onnxruntime/issues/26288
examples:
  matches:
    - |-
      onnxruntime 1.23.2
      [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running ReduceSumSquare node. Name:'' Status Message: /onnxruntime_src/onnxruntime/core/providers/cpu/reduction/reduction_ops.cc:484 void onnxruntime::ValidateNoTransposeReduce(int64_t) count == 1 was false. Reduction on all axes, output size should be 1.
proof:
  model: >-
    <ir_version: 8, opset_import: ["": 18]> graph
    (float[2] x) => (float[2] y) { y = ReduceSumSquare<noop_with_empty_axes = 1>(x) }
  code: import tiny; tiny.run()
  since: '1.17'  # Earlier releases give one value, and no error.
  cures:
    - {release: named}
