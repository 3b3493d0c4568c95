title: An optimizer adds a `QuantizeLinear` to int32, which does not exist
affects: Seen up to 1.32
match:
  - 'Type ''tensor\(int32\)'' of input parameter \(.*\) of operator \(QuantizeLinear\) in node \(\S*_q\) is invalid'
unless:
  - 'QDQPropagationTransformer'
rank: defect
cause: >-
  `QDQPropagationTransformer` copies the int32 zero point of a `DequantizeLinear`, as for a bias,
  into a new `QuantizeLinear` after a node such as `Reshape`. That node is not in your model.
fix:
  - text: >-
      Turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QDQPropagationTransformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QDQPropagationTransformer"])
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/issues/25001
examples:
  matches:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. Type Error: Type 'tensor(int32)' of input parameter (z) of operator (QuantizeLinear) in node (y_q) is invalid.
  ignores:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. Type Error: Type 'tensor(int32)' of input parameter (z) of operator (QuantizeLinear) in node (y_q) is invalid.
      QDQPropagationTransformer adds it.
