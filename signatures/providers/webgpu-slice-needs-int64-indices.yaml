title: The WebGPU provider's Slice takes only int64 indices
affects: 1.21 to 1.23, and nightly builds until December 2025
match:
  - 'running Slice node.*DataAsSpan.*Tensor type mismatch'
also:
  - 'webgpu'
rank: defect
cause: >-
  The native WebGPU kernel read `starts`, `ends`, `axes` and `steps` as int64, although ONNX also allows int32.
  The type of the sliced data plays no part. PR 26693 accepts both.
fix:
  - text: Upgrade to 1.24.1 or later.
  - text: To stay on this release, make those inputs of the Slice node int64 in the model.
fixed_in: '1.24.1'
labels: ['ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/issues/26690
  - https://github.com/microsoft/onnxruntime/pull/26693
examples:
  matches:
    - |-
      On WebGPU:
      Non-zero status code returned while running Slice node. Name:'' Status Message: tensor.h:229 gsl::span<const T> onnxruntime::Tensor::DataAsSpan() const [T = long long] utils::IsPrimitiveDataType<T>(dtype_) was false. Tensor type mismatch. T !=(unknown type)
  ignores:
    - |-
      Non-zero status code returned while running Slice node. Name:'' Status Message: tensor.h:229 gsl::span<const T> onnxruntime::Tensor::DataAsSpan() const [T = long long] utils::IsPrimitiveDataType<T>(dtype_) was false. Tensor type mismatch. T !=(unknown type)
