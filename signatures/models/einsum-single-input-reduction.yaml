title: '`Einsum` fails when it both sums and reorders a single input'
affects: Releases before 1.25
match:
  - 'Einsum op: The candidate output does not match the actual output'
  - 'running Einsum node.*Destination size does not match source'
unless:
  - '[a-z.], ?[a-z.]+ ?->'
rank: defect
cause: >-
  With one input and an equation such as `ijk->ki`, the kernel gets the shape of its result wrong.
  The model is valid.
fix:
  - text: Upgrade to 1.25 or later.
  - text: Or write it as a `ReduceSum` and a `Transpose`.
fixed_in: '1.25.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/27225
  - https://github.com/microsoft/onnxruntime/issues/18654
examples:
  matches:
    - |-
      onnxruntime 1.22.1
      [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running Einsum node. Name:'' Status Message: /onnxruntime_src/onnxruntime/core/providers/cpu/math/einsum_utils/einsum_auxiliary_ops.cc:18 onnxruntime::common::Status onnxruntime::EinsumOp::DeviceHelpers::CpuDeviceHelpers::DataCopy(const onnxruntime::Tensor&, onnxruntime::Tensor&, void*) output.SizeInBytes() == input.SizeInBytes() was false. Einsum op: The candidate output does not match the actual output's shape
    - |-
      onnxruntime 1.24.4
      [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running Einsum node. Name:'' Status Message: /onnxruntime_src/onnxruntime/core/providers/cpu/tensor/utils.h:444 void onnxruntime::CopyCpuTensor(const Tensor*, Tensor*) src->SizeInBytes() == tgt->SizeInBytes() was false. Destination size does not match source.
  ignores:
    - |-
      The equation is bij,bjk->bik.
      onnxruntime 1.22.1
      [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running Einsum node. Name:'' Status Message: /onnxruntime_src/onnxruntime/core/providers/cpu/math/einsum_utils/einsum_auxiliary_ops.cc:18 onnxruntime::common::Status onnxruntime::EinsumOp::DeviceHelpers::CpuDeviceHelpers::DataCopy(const onnxruntime::Tensor&, onnxruntime::Tensor&, void*) output.SizeInBytes() == input.SizeInBytes() was false. Einsum op: The candidate output does not match the actual output's shape
proof:
  model: '(float[2,3,4] x) => (float[4,2] y) { y = Einsum<equation = "ijk->ki">(x) }'
  code: import tiny; tiny.run()
  cures:
    - {fix: Upgrade, release: named}
    - fix: ReduceSum
      replace:
        'y = Einsum<equation = "ijk->ki">(x)': 'j = Constant<value_ints = [1]>() s = ReduceSum<keepdims = 0>(x, j) y = Transpose(s)'
