title: The node runs on the CPU because its CUDA kernel came in a later release
affects: Releases from 1.9 on
match:
  - 'CUDA kernel not found in registries for Op type: (?P<op>\w+)'
describes:
  - '\A[^\n]*\bf[ae]ll\w* ?back'
rule: kernel-question
requires: {kernel_support: added, kernel_provider: CUDA}
outranks: [kernel-question]
rank: symptom
answers_requests: true
because: the CUDA provider has their operator's kernel from {first_release}
cause: >-
  {answer} A node without one falls back to the CPU, and its tensors are copied there and back.
fix:
  - text: Upgrade to {first_release} or later.
  - text: To stay on your release, export the model with opset {earlier_opset} or lower.
labels: ['ep:CUDA', performance]
sources:
  - https://github.com/microsoft/onnxruntime/issues/26393
  - https://github.com/microsoft/onnxruntime/issues/26065
  - https://github.com/microsoft/onnxruntime/blob/main/docs/OperatorKernels.md
examples:
  matches:
    - |-
      onnxruntime-gpu 1.22.0
      [I:onnxruntime:, cuda_execution_provider.cc:2922 GetCapability] CUDA kernel not found in registries for Op type: Resize node name: /model.11/Resize
    - |-
      Title: [Performance] Pad falls back to the CPU with opset 19 and makes my model 4x slower
      onnxruntime-gpu 1.22.0 with CUDAExecutionProvider.
  ignores:
    - |-
      onnxruntime-gpu 1.30.0
      [I:onnxruntime:, cuda_execution_provider.cc:2922 GetCapability] CUDA kernel not found in registries for Op type: Resize node name: /model.11/Resize
