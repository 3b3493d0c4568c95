title: A quantized `Gemm` is fused although `QGemm` cannot take its scales
affects: Releases before 1.28
match:
  - 'QGemm ?: (zero point|scale) of input [ab] must be a scalar'
unless:
  - 'QOperator'
  - 'make_node\(\s*(op_type\s*=\s*)?\WQGemm|op_type: \WQGemm|\b(I|we|my|our|hand.\w+) (\w+ ){0,3}\W?QGemm\W? (node|op)|QGemm\W? (\w+ ){0,2}(by hand|manually|myself)'
rank: defect
cause: >-
  The optimizer fuses `DequantizeLinear` and `Gemm` into `QGemm` without checking that the scale
  and zero point are one value, or one for each output column.
fix:
  - text: Upgrade to 1.28 or later.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QDQSelectorActionTransformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QDQSelectorActionTransformer"])
fixed_in: '1.28.0'
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/pull/28714
examples:
  matches:
    - |-
      onnxruntime 1.27.0
      [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running QGemm node. Name:'' Status Message: quant_gemm.cc:152 CheckInputs QGemm : zero point of input b must be a scalar or 1D tensor of size 1 or N
  ignores:
    - |-
      onnxruntime 1.27.0, with helper.make_node("QGemm", inputs, ["y"], domain="com.microsoft")
      QGemm : zero point of input b must be a scalar or 1D tensor of size 1 or N
    - |-
      Quantized with QuantFormat.QOperator.
      onnxruntime 1.27.0
      [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running QGemm node. Name:'' Status Message: quant_gemm.cc:152 CheckInputs QGemm : zero point of input b must be a scalar or 1D tensor of size 1 or N
proof:
  model: >-
    (uint8[1,2] x) => (float[1,3] y) <float s = {1}, uint8 z = {0}, uint8[2,3] w = {1,1,1,1,1,1},
    float[2] scales = {1,1}, uint8[2] zeros = {0,0}> { a = DequantizeLinear(x, s, z)
    b = DequantizeLinear<axis = 0>(w, scales, zeros) y = Gemm(a, b) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  cures:
    - {fix: Upgrade, release: named}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
