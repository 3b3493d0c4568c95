title: '`quantize_dynamic` cannot use 4-bit weights'
affects: 1.19 and later
match:
  - 'Type .tensor\(u?int4\). of input parameter \(\S*\) of operator \((Conv|MatMul)Integer\)'
  - 'Quantized weights for \S+ must be 8-bit before packing as 4-bit values'
also:
  - 'quantize_dynamic|of operator \((Conv|MatMul)Integer\)'
cause: >-
  Dynamic quantization writes `ConvInteger` and `MatMulInteger` nodes, and ONNX defines both for
  8-bit tensors only.
fix:
  - text: Quantize again with 8-bit weights.
    run: |-
      quantize_dynamic("model.onnx", "quantized.onnx", weight_type=QuantType.QUInt8)
  - text: >-
      For 4-bit `MatMul` weights, use `MatMulNBitsQuantizer` from
      `onnxruntime.quantization.matmul_nbits_quantizer` (before 1.22, `MatMul4BitsQuantizer` from
      `matmul_4bits_quantizer`). It leaves `Conv` as it is.
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/issues/25631
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc/onnxruntime/python/tools/quantization/quantize.py
examples:
  matches:
    - "INVALID_GRAPH : Load model from q.onnx failed:This is an invalid model. Type Error: Type 'tensor(uint4)' of input parameter (W_quantized) of operator (ConvInteger) in node () is invalid."
    - |-
      quantize_dynamic("model.onnx", "q.onnx", weight_type=QuantType.QInt4)
      RuntimeError: Quantized weights for W_quantized must be 8-bit before packing as 4-bit values.
  ignores:
    - |-
      quantize_static("model.onnx", "q.onnx", reader, weight_type=QuantType.QInt4)
      RuntimeError: Quantized weights for W_quantized must be 8-bit before packing as 4-bit values.
proof:
  with: [onnx==1.17.0, ml_dtypes]
  since: '1.19.0'
  code: |
    import numpy, tiny
    from onnxruntime.quantization import QuantType, quantize_dynamic
    text = "(float[1,32] x) => (float[1,32] y) { y = MatMul(x, W) }"
    tiny.model(text, opset=21, ir=10, W=numpy.ones((32, 32), "f"))
    quantize_dynamic("model.onnx", "quantized.onnx", weight_type=QuantType.QInt4)
    tiny.run("quantized.onnx")
  cures:
    - fix: 8-bit weights
      replace: {'quantize_dynamic("model.onnx", "quantized.onnx", weight_type=QuantType.QInt4)': PASTE}
    - fix: MatMulNBitsQuantizer
      with: [onnx, onnx-ir]
      before: from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
      replace:
        'quantize_dynamic("model.onnx", "quantized.onnx", weight_type=QuantType.QInt4)': >-
          q = MatMulNBitsQuantizer("model.onnx", block_size=32); q.process(); q.model.save_model_to_file("quantized.onnx")
