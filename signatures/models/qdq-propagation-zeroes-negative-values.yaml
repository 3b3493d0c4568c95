title: An optimizer turns negative int8 values into 0
affects: All releases
describes:
  - '\A[^\n]*(DequantizeLinear|\bDQ\b)[^\n]*\b(Reshape|Transpose|Squeeze|Unsqueeze|MaxPool)\b'
also:
  - '\bint8\b'
  - '\bnegative\w*\b[^\n.]*\b(become|turn|clamp|clipp?|replac|set)\w*\b[^\n.]*\b(0|zeros?|zeroed)\b'
  - 'DISABLE_ALL'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
  - 'QDQ ?Propagat'
cause: >-
  `QDQPropagationTransformer` adds a `QuantizeLinear` after a node such as `Reshape`. If the int8
  `DequantizeLinear` before it has no zero point, the new node quantizes to uint8.
fix:
  - text: >-
      Turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QDQPropagationTransformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QDQPropagationTransformer"])
  - text: >-
      Upgrade to 1.27 or later if the quantized tensor is a constant, or the model's opset is 21 or
      later. The other cases are not fixed.
    when: {ort_version: <1.27}
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/pull/28144
  - https://github.com/microsoft/onnxruntime/pull/28521
  - https://github.com/microsoft/onnxruntime/issues/28491
examples:
  matches:
    - |-
      Title: DequantizeLinear and Transpose give wrong values
      Negative int8 weights become 0. ORT_DISABLE_ALL gives the right ones.
  ignores:
    - |-
      Title: DequantizeLinear and Transpose give wrong values
      Negative int4 weights become 0. ORT_DISABLE_ALL gives the right ones.
    - |-
      Title: DequantizeLinear and Transpose give wrong values
      The int8 weights are in the wrong order. ORT_DISABLE_ALL gives the right ones.
    - |-
      Title: DequantizeLinear and Transpose give wrong values
      Negative int8 weights become 0.
    - |-
      Title: DequantizeLinear and Transpose give wrong values
      Negative int8 weights become 0. It is the same with ORT_DISABLE_ALL.
    - |-
      Title: [QNN] DequantizeLinear and Transpose give wrong values
      Negative int8 weights become 0. ORT_DISABLE_ALL gives the right ones.
    - |-
      Title: DequantizeLinear and Transpose give wrong values after QDQ propagation
      Negative int8 weights become 0. ORT_DISABLE_ALL gives the right ones.
proof:
  model: >-
    (int8[4] x) => (float[2,2] y) <float s = {1}, int64[2] shape = {2,2}>
    { d = DequantizeLinear(x, s) y = Reshape(d, shape) }
  code: |
    import numpy, onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    assert tiny.run(session, x=numpy.int8([12, -45, 7, -3]))[0].min() == -45
  silent: true
  says: "DequantizeLinear and Reshape are wrong\nNegative int8 values become 0, but not with ORT_DISABLE_ALL."
  cures:
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
