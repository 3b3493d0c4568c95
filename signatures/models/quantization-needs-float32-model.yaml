title: The quantizer was given a float16 model
affects: All releases
match:
  - 'Type .tensor\(float16\). of input parameter \(\S*\) of operator \((DynamicQ|Q|Deq)uantizeLinear\)'
  - 'Expected Inserted(PrecisionFree)?Cast_\S+ to be an initializer'
unless:
  - '\[ (RUN|OK|FAILED) \]'
cause: >-
  `DynamicQuantizeLinear` takes only float32, and `QuantizeLinear` and `DequantizeLinear` take
  float16 only from opset 19. Quantizing a float16 model therefore fails, or writes an invalid one.
fix:
  - text: >-
      Quantize the original float32 model instead.
  - text: >-
      For static quantization of a float16 model, export it with opset 19 or later.
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/issues/15341
  - https://github.com/microsoft/onnxruntime/issues/13358
  - https://github.com/pytorch/pytorch/issues/107023
examples:
  matches:
    - |-
      Type Error: Type 'tensor(float16)' of input parameter (x) of operator (DynamicQuantizeLinear) in node (x_QuantizeLinear) is invalid.
    - |-
      ValueError: Expected InsertedCast_1.convs.0.proj.weight to be an initializer
  ignores:
    - |-
      It loads with ORT_DISABLE_ALL.
      Type Error: Type 'tensor(float16)' of input parameter (x) of operator (DynamicQuantizeLinear) in node (x_QuantizeLinear) is invalid.
    - |-
      [ RUN      ] InferenceSessionTests.TestModelSerialization
      Type Error: Type 'tensor(float16)' of input parameter (x) of operator (DynamicQuantizeLinear) in node (x_QuantizeLinear) is invalid.
proof:
  with: [onnx==1.18.0, ml_dtypes]
  code: |
    import numpy, tiny
    from onnxruntime.quantization import quantize_dynamic, quantize_static
    text = "(float16[1,2] x) => (float16[1,2] y) { y = MatMul(x, W) }"
    tiny.model(text, opset=17, ir=9, W=numpy.eye(2, dtype="float16"))
    quantize_dynamic("model.onnx", "quantized.onnx")
    tiny.run("quantized.onnx")
  since: '1.17'
  cures:
    - {fix: original float32, replace: {'float16[': 'float[', '"float16"': '"float32"'}}
    - fix: For static
      replace:
        opset=17: opset=19
        'quantize_dynamic("model.onnx", "quantized.onnx")': >-
          quantize_static("model.onnx", "quantized.onnx", tiny.Samples({"x": numpy.ones((1, 2), "float16")}))
