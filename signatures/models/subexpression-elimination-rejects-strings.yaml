title: An optimizer rejects nodes that have a string tensor as an attribute
affects: 1.25 and 1.26
match:
  - 'was false\. Unexpected tensor string type'
rank: defect
cause: >-
  `CommonSubexpressionElimination` throws on a string tensor attribute, such as the `default_tensor`
  of a `LabelEncoder`. The model is valid.
fix:
  - text: Upgrade to 1.27 or later, or stay on 1.24.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `CommonSubexpressionElimination`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["CommonSubexpressionElimination"])
fixed_in: '1.27.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/28494
examples:
  matches:
    - |-
      onnxruntime 1.26.0
      [ONNXRuntimeError] : 1 : FAIL : Exception during initialization: /onnxruntime_src/onnxruntime/core/optimizer/common_subexpression_elimination.cc:232 std::size_t onnxruntime::{anonymous}::GetTensorAttributeHash(const onnx::TensorProto&) data_type != onnx::TensorProto_DataType_STRING was false. Unexpected tensor string type
proof:
  model: >-
    <ir_version: 9, opset_import: ["": 17, "ai.onnx.ml": 4]> graph
    (float[1] x) => (string[1] y) { y = ai.onnx.ml.LabelEncoder<keys_floats = [1.0],
    values_tensor = string[1] {"a"}, default_tensor = string[1] {"b"}>(x) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  cures:
    - {fix: Upgrade, release: named}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
