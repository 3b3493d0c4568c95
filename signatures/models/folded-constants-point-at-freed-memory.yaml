title: Constant folding can make the results vary from one session to the next
affects: 1.24 to 1.28
describes:
  - '\A[^\n]*(non.?deterministic|not deterministic|(results?|outputs?) (var(y|ies)|differs?|changes?) (between|across) (runs|sessions))'
also:
  - '\bconstant.?fold'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
requires: {ort_version: '>=1.24,<1.29.0'}
cause: >-
  A folded `Reshape` or similar node shares the memory of a constant that is then freed, so the
  new constant holds whatever is written there.
fix:
  - text: Upgrade to 1.29 or later, or stay on 1.23.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `ConstantFolding`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["ConstantFolding"])
fixed_in: '1.29.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/29789
  - https://github.com/microsoft/onnxruntime/issues/29788
examples:
  matches:
    - |-
      Title: Outputs are non-deterministic between sessions
      onnxruntime 1.26.0. They are stable without constant folding.
  ignores:
    - |-
      Title: Outputs are non-deterministic between sessions
      onnxruntime 1.26.0. They are stable on one thread.
    - |-
      Title: [OpenVINO] Outputs are non-deterministic between sessions
      onnxruntime 1.26.0. They are stable without constant folding.
