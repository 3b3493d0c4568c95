title: On Arm64, a float16 GELU is fused into an operator that has no such kernel
affects: Seen on 1.24 to 1.29, on Arm64
match:
  - 'Failed to find kernel for com\.microsoft\.(Bias)?Gelu\(1\).*CPUExecutionProvider.*following type \(tensor\(float16'
when: {ort_version: '>=1.24', arch: aarch64}
rank: defect
cause: >-
  From 1.24 the optimizer fuses a float16 GELU into `Gelu` or `BiasGelu` of `com.microsoft` on
  this processor, and the CPU provider has those only for float32. That node is not in your model.
fix:
  - text: >-
      Turn those fusions off. Outside Python, lower the optimization level to `ORT_ENABLE_BASIC`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["BiasGeluFusion", "GeluFusionL2"])
    tried:
      - 'GeluFusionL2'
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
