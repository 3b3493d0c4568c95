title: '`x * Sigmoid(x)` in float64 is fused into an operator that has no such kernel'
affects: Releases before 1.31
match:
  - 'Failed to find kernel for (com\.microsoft\.)?QuickGelu.*following type \(tensor\(double'
rank: defect
cause: >-
  `QuickGeluFusion` replaces the pattern, as in SiLU, with `QuickGelu`, which the CPU provider
  has only for float32. That node is not in your model.
fix:
  - text: Upgrade to 1.31 or later.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QuickGeluFusion`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QuickGeluFusion"])
fixed_in: '1.31.0'
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/optimizer/quick_gelu_fusion.cc
examples:
  matches:
    - |-
      onnxruntime 1.30.0
      [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Failed to find kernel for com.microsoft.QuickGelu(1) (node:'/QuickGeluFusion/' ep:'CPUExecutionProvider'). Op with name (/QuickGeluFusion/) domain (com.microsoft) and type (QuickGelu) kernel is not supported in CPUExecutionProvider. Encountered following errors: (Kernel found kernel in the supported version range (node_version: 1). However the types are incompatible. This op has been implemented only for the following types (tensor(float),), but the node in the model has the following type (tensor(double))
      )
proof:
  model: '(double[2] x) => (double[2] y) { s = Sigmoid(x) y = Mul(x, s) }'
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  cures:
    - {fix: Upgrade, release: named}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
