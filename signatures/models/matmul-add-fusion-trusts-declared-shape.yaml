title: An optimization relies on a fixed shape that the model declares wrongly
affects: 1.21 and later
match:
  - 'Name: ?''gemm_input_reshape\w*''.*Input shape: ?\{[1-9]\d*(,[1-9]\d*)*\}'
cause: >-
  `gemm_input_reshape` is not in your model: `MatMulAddFusion` adds it, with the sizes that the
  file declares for that tensor. Those are most likely left from the export, or from before the
  inputs were made dynamic.
fix:
  - text: >-
      Delete the declared shapes of the inner tensors, so that they are inferred again.
    run: |-
      model = onnx.load("model.onnx")
      del model.graph.value_info[:]
      onnx.save(model, "new.onnx")
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `MatMulAddFusion`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["MatMulAddFusion"])
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/optimizer/matmul_add_fusion.cc
examples:
  matches:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Reshape node. Name:'gemm_input_reshape' Status Message: /onnxruntime_src/onnxruntime/core/providers/cpu/tensor/reshape_helper.h:91 onnxruntime::ReshapeHelper::ReshapeHelper(const onnxruntime::TensorShape&, onnxruntime::TensorShapeVector&, bool) input_shape_size == requested_shape_size was false. The input tensor cannot be reshaped to the requested shape. Input shape:{1,5,4}, requested shape:{2,4}
proof:
  model: >-
    (float[N,S,2] x) => (float[?,?,2] y) <float[1,2,2] r, float[2,2] w = {1,2,3,4}, float[2] b =
    {1,2}>
    { r = Relu(x) m = MatMul(r, w) y = Add(m, b) }
  code: |
    import numpy, onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session, x=numpy.ones((1, 5, 2), "f"))
  cures:
    - {fix: Delete the, before: "import onnx\nPASTE", replace: {'"model.onnx", [': '"new.onnx", ['}}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
