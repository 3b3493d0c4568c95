title: A quantized `MaxPool` is slow from opset 22 on
affects: Releases before 1.28
describes:
  - '\A[^\n]*(MaxPool[^\n]*\b(slow\w*|regress\w+|latency|performance)\b|\b(slow\w*|regress\w+|latency|performance)\b[^\n]*MaxPool)'
also:
  - 'opset\W{0,3}2[2-9]'
  - '\bQDQ\b|DequantizeLinear'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
requires: {ort_version: '<1.28.0'}
cause: >-
  The optimizer drops the `DequantizeLinear` and `QuantizeLinear` around `MaxPool` only up to
  opset 21, so the node runs in float.
fix:
  - text: Upgrade to 1.28 or later.
  - text: Or export the model with opset 21.
fixed_in: '1.28.0'
labels: [performance, quantization]
sources:
  - https://github.com/microsoft/onnxruntime/pull/29201
  - https://github.com/microsoft/onnxruntime/issues/28770
examples:
  matches:
    - |-
      Title: Quantized MaxPool is slower with opset 22
      onnxruntime 1.26.0. It is a QDQ model.
  ignores:
    - |-
      Title: Quantized MaxPool is slower with opset 22
      onnxruntime 1.26.0. It is a float model.
    - |-
      Title: [OpenVINO] Quantized MaxPool is slower with opset 22
      onnxruntime 1.26.0. It is a QDQ model.
    - |-
      Title: Quantized MaxPool is slower with opset 17
      onnxruntime 1.26.0. It is a QDQ model.
proof:
  model: >-
    <ir_version: 10, opset_import: ["": 22]> graph
    (uint8[1,1,2,2] x) => (uint8[?,?,?,?] y) <float s = {1}, uint8 z = {0}>
    { d = DequantizeLinear(x, s, z) p = MaxPool<kernel_shape = [2,2]>(d) y = QuantizeLinear(p, s, z)
    }
  code: |
    import onnx, tiny
    tiny.session(optimized_model_filepath="optimized.onnx")
    assert "DequantizeLinear" not in [node.op_type for node in onnx.load("optimized.onnx").graph.node]
  silent: true
  says: "MaxPool is slow\nIt is a QDQ model with opset 22."
  since: '1.21'
  cures:
    - {fix: Upgrade, release: named}
    - {fix: opset 21, replace: {'"": 22': '"": 21'}}
