title: This release lacks a kernel for the bit width of `MatMulNBits`
affects: Releases before 1.27
match:
  - 'was false\. Only 4b (and 8b )?quantization is supported for (MatMulNBits op|unpacked compute)'
cause: >-
  The model has 8-bit or 2-bit weights. On the CPU, 8 bits work from 1.23, 2 bits from 1.24, and
  2 bits with float zero points from 1.27.
fix:
  - text: Upgrade to that release or a later one.
  - text: Or use a 4-bit variant of the model.
fixed_in: '1.27.0'
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/pull/28354
  - https://github.com/microsoft/onnxruntime/pull/25582
examples:
  matches:
    - |-
      onnxruntime 1.21.1
      [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Exception during initialization: /onnxruntime_src/onnxruntime/contrib_ops/cpu/quantization/matmul_nbits.cc:114 onnxruntime::contrib::MatMulNBits<T1>::MatMulNBits(const onnxruntime::OpKernelInfo&) [with T1 = float] nbits_ == 4 was false. Only 4b quantization is supported for MatMulNBits op, additional bits support is planned.
    - |-
      onnxruntime 1.23.2
      [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Exception during initialization: /onnxruntime_src/onnxruntime/contrib_ops/cpu/quantization/matmul_nbits.cc:115 onnxruntime::contrib::MatMulNBits<T1>::MatMulNBits(const onnxruntime::OpKernelInfo&) [with T1 = float] nbits_ == 4 || nbits_ == 8 was false. Only 4b and 8b quantization is supported for MatMulNBits op, additional bits support is planned.
    - |-
      onnxruntime 1.26.0
      [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running MatMulNBits node. Name:'' Status Message: /onnxruntime_src/onnxruntime/contrib_ops/cpu/quantization/matmul_nbits.cc:873 onnxruntime::common::Status onnxruntime::contrib::MatMulNBits<T1>::ComputeBUnpacked(const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*, onnxruntime::Tensor*, onnxruntime::AllocatorPtr&, onnxruntime::concurrency::ThreadPool*, const onnxruntime::MatMulComputeHelper&) const [with T1 = float; onnxruntime::AllocatorPtr = std::shared_ptr<onnxruntime::IAllocator>] nbits_ == 4 was false. Only 4b quantization is supported for unpacked compute using non-MLAS de-quantization for now
proof:
  code: |
    import numpy, tiny
    text = """(float[1,32] x) => (float[1,2] y) {
      y = com.microsoft.MatMulNBits<K = 32, N = 2, bits = 2, block_size = 32>(x, B, S, S)
    }"""
    tiny.model(text, B=numpy.ones((2, 1, 8), "uint8"), S=numpy.ones(2, "f"))
    tiny.run()
  since: '1.18'
  cures:
    - {fix: Upgrade, release: latest}
    - {fix: 4-bit, replace: {'bits = 2': 'bits = 4', '(2, 1, 8)': '(2, 1, 16)'}}
