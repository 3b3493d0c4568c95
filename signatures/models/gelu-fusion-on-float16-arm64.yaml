title: On Arm64, a float16 GELU is fused into an operator that has no such kernel
affects: 1.24 to 1.29, on Arm64
match:
  - 'Failed to find kernel for com\.microsoft\.(Bias)?Gelu\(1\).*CPUExecutionProvider.*following type \(tensor\(float16'
unless:
  - 'GeluFusionL2'
when: {ort_version: '>=1.24', arch: aarch64}
rank: defect
cause: >-
  The optimizer fuses a float16 GELU into `Gelu` or `BiasGelu` of `com.microsoft` on
  this processor, and the CPU provider has those only for float32. That node is not in your model.
fix:
  - text: Upgrade to 1.30 or later.
  - text: >-
      Or turn those fusions off. Outside Python, lower the optimization level to `ORT_ENABLE_BASIC`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["BiasGeluFusion", "GeluFusionL2"])
fixed_in: '1.30.0'
sources:
  - https://github.com/microsoft/onnxruntime/issues/32386
  - https://github.com/microsoft/onnxruntime/issues/32186
examples:
  matches:
    - |-
      onnxruntime 1.29.0 on aarch64
      [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Failed to find kernel for com.microsoft.BiasGelu(1) (node:'BiasGelu' ep:'CPUExecutionProvider'). Op with name (BiasGelu) domain (com.microsoft) and type (BiasGelu) kernel is not supported in CPUExecutionProvider. Encountered following errors: (Kernel found kernel in the supported version range (node_version: 1). However the types are incompatible. This op has been implemented only for the following types (tensor(float),), but the node in the model has the following type (tensor(float16))
  ignores:
    - |-
      onnxruntime 1.29.0 on aarch64
      [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Failed to find kernel for com.microsoft.BiasGelu(1) (node:'BiasGelu' ep:'CPUExecutionProvider'). Op with name (BiasGelu) domain (com.microsoft) and type (BiasGelu) kernel is not supported in CPUExecutionProvider. Encountered following errors: (Kernel found kernel in the supported version range (node_version: 1). However the types are incompatible. This op has been implemented only for the following types (tensor(float),), but the node in the model has the following type (tensor(float16))
      It loads with disabled_optimizers=["BiasGeluFusion", "GeluFusionL2"].
proof:
  model: >-
    (float16[2] x) => (float16[2] y) <float16 root = {15784}, float16 one = {15360},
    float16 half = {14336}, float16[2] bias = {15360,15360}> { b = Add(x, bias) d = Div(b, root) e =
    Erf(d)
    a = Add(e, one) m = Mul(b, a) y = Mul(m, half) }
  arch: aarch64
  env: {QEMU_CPU: neoverse-n1}  # It has float16 arithmetic.
  without: [onnx]
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  cures:
    - {fix: Upgrade, release: named}
    - {fix: fusions off, replace: {'session = tiny.session(path)': PASTE}}
