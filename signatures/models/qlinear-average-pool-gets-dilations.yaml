title: The fusion of a quantized `AveragePool` copies an attribute that it must not
affects: All releases, from opset 19 on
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
proof:
  model: >-
    <ir_version: 9, opset_import: ["": 19]> graph
    (uint8[1,1,2,2] x) => (uint8[?,?,?,?] y) <float s = {1}, uint8 z = {0}>
    { d = DequantizeLinear(x, s, z) p = AveragePool<kernel_shape = [2,2], dilations = [1,1]>(d)
    y = QuantizeLinear(p, s, z) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  cures:
    - {fix: delete the, replace: {', dilations = [1,1]': ''}}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
