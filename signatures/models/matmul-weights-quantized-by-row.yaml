title: The fused integer `MatMul` cannot take weights that are quantized by row
affects: All releases
match:
  - 'running MatMulIntegerToFloat node.*b zero point is not valid'
also:
  - 'DequantizeLinear|\bQDQ\b'
rank: symptom
cause: >-
  The optimizer fuses `DequantizeLinear` and `MatMul` into `MatMulIntegerToFloat`, which needs
  one zero point for the weights or one for each column. Yours are most likely along axis 0.
fix:
  - text: Quantize the weights along their last axis, or per tensor.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QDQSelectorActionTransformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QDQSelectorActionTransformer"])
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/contrib_ops/cpu/quantization/dynamic_quantize_matmul.cc
examples:
  matches:
    - |-
      The weights pass through DequantizeLinear.
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running MatMulIntegerToFloat node. Name:'' Status Message: /onnxruntime_src/onnxruntime/contrib_ops/cpu/quantization/dynamic_quantize_matmul.cc:97 onnxruntime::common::Status onnxruntime::contrib::MatMulIntegerToFloatBase::ComputeCommon(onnxruntime::OpKernelContext*, const uint8_t*, const onnxruntime::TensorShape&, float, uint8_t, bool, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*) const IsBQuantParamSupported(b_zp_constant_tensor->Shape(), b_tensor ? b_tensor->Shape() : b_shape_) was false. MatmulInteger : b zero point is not valid
  ignores:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running MatMulIntegerToFloat node. Name:'' Status Message: /onnxruntime_src/onnxruntime/contrib_ops/cpu/quantization/dynamic_quantize_matmul.cc:97 onnxruntime::common::Status onnxruntime::contrib::MatMulIntegerToFloatBase::ComputeCommon(onnxruntime::OpKernelContext*, const uint8_t*, const onnxruntime::TensorShape&, float, uint8_t, bool, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*) const IsBQuantParamSupported(b_zp_constant_tensor->Shape(), b_tensor ? b_tensor->Shape() : b_shape_) was false. MatmulInteger : b zero point is not valid
proof:
  model: >-
    (uint8[1,2] x) => (float[1,3] y) <float s = {1}, uint8 z = {0}, uint8[2,3] w = {1,1,1,1,1,1},
    float[2] scales = {1,1}, uint8[2] zeros = {0,0}> { a = DequantizeLinear(x, s, z)
    b = DequantizeLinear<axis = 0>(w, scales, zeros) y = MatMul(a, b) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  says: "A QDQ model fails"
  cures:
    - {fix: last axis, replace: {'(w, scales, zeros)': '(w, s, z)'}}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
