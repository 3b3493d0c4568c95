title: The fusion of `MatMul` and `Add` fails on an empty tensor
affects: 1.21 to 1.31
match:
  - 'Name: ?''gemm_input_reshape\w*''.*Input shape: ?\{(\d+,)*0[,}]'
rank: defect
cause: >-
  `MatMulAddFusion` puts the node `gemm_input_reshape` before a `Gemm`, and that reshape is wrong
  when a dimension is 0. The model is valid.
fix:
  - text: Upgrade to 1.32 or later.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `MatMulAddFusion`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["MatMulAddFusion"])
fixed_in: '1.32.0'
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/optimizer/matmul_add_fusion.cc
examples:
  matches:
    - |-
      onnxruntime 1.31.1
      [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Reshape node. Name:'gemm_input_reshape' Status Message: /onnxruntime_src/onnxruntime/core/providers/cpu/tensor/reshape_helper.h:91 onnxruntime::ReshapeHelper::ReshapeHelper(const onnxruntime::TensorShape&, onnxruntime::TensorShapeVector&, bool) input_shape_size == requested_shape_size was false. The input tensor cannot be reshaped to the requested shape. Input shape:{2,0,4}, requested shape:{2,4}
proof:
  model: >-
    (float[2,0,2] x) => (float[2,0,2] y) <float[2,2] w = {1,2,3,4}, float[2] b = {1,2}>
    { m = MatMul(x, w) y = Add(m, b) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  cures:
    - {fix: Upgrade, release: named}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
