title: A float64 `MatMul` is fused into an operator that has no such kernel
affects: Releases before 1.26
match:
  - 'Failed to find kernel for (com\.microsoft\.)?FusedMatMul.*following type \(tensor\(double'
rank: defect
cause: >-
  The optimizer folds a `Transpose` or a scale into `FusedMatMul`, which the CPU provider has
  only for float32 in these releases. That node is not in your model.
fix:
  - text: Upgrade to 1.26 or later.
  - text: >-
      Or turn those fusions off. Outside Python, lower the optimization level to `ORT_ENABLE_BASIC`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["MatMulScaleFusion", "MatmulTransposeFusion"])
fixed_in: '1.26.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/28145
examples:
  matches:
    - |-
      onnxruntime 1.25.1
      [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Failed to find kernel for com.microsoft.FusedMatMul(1) (node:'/MatmulTransposeFusion/' ep:'CPUExecutionProvider'). Op with name (/MatmulTransposeFusion/) domain (com.microsoft) and type (FusedMatMul) kernel is not supported in CPUExecutionProvider. Encountered following errors: (Kernel found kernel in the supported version range (node_version: 1). However the types are incompatible. This op has been implemented only for the following types (tensor(float),), but the node in the model has the following type (tensor(double))
      )
proof:
  model: >-
    (double[4,2] x, double[4,4] w) => (double[2,4] y) <double two = {2}>
    { t = Transpose(x) m = MatMul(t, w) y = Mul(m, two) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  cures:
    - {fix: Upgrade, release: named}
    - {fix: fusions off, replace: {'session = tiny.session(path)': PASTE}}
