title: The fusion of a quantized `AveragePool` copies an attribute that it must not
affects: Seen up to 1.32, from opset 19 on
match:
  - 'Unrecognized attribute: dilations for operator QLinearAveragePool'
rank: defect
cause: >-
  The optimizer fuses a quantized `AveragePool` into `QLinearAveragePool` and copies `dilations`,
  which that operator lacks. The model is valid.
fix:
  - text: >-
      If every dilation is 1, delete the `dilations` attribute from the `AveragePool` nodes.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QDQSelectorActionTransformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QDQSelectorActionTransformer"])
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/issues/26528
examples:
  matches:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. In Node, ("", QLinearAveragePool, "com.microsoft", -1) : ("x": tensor(uint8),"s": tensor(float),"z": tensor(uint8),"s": tensor(float),"z": tensor(uint8),) -> ("y": tensor(uint8),) , Error Unrecognized attribute: dilations for operator QLinearAveragePool
