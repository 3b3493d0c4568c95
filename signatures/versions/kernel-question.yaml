title: What the table of kernels says of this operator
affects: Releases from 1.9 on, with the CPU, CUDA or DirectML provider
describes:
  - '\A[^\n]*(support|implement|availab|missing|lack|regist|f[ae]ll\w* ?back|kernel|op[ _]?set|types?\b|(runs?|placed) on)'
  - '(support|implement|availab|kernel|opset)([^.?\n]|\.\w)*\?'
unless:
  - 'minimal[ _]build|reduced[ _](op|build)|include_ops_by_config|\bquanti[sz](e|ing|ation)\b'
rule: kernel-question
requires: {kernel_support: [present, missing, added]}
rank: symptom
answers_requests: true
because: the post asks for an operator's kernel, and the table of kernels holds the answer
cause: '{answer}'
fix:
  - text: Upgrade to {first_release} or later.
  - text: To stay on your release, export the model with opset {earlier_opset} or lower.
  - text: The CPU provider still runs a `float16` node, by casting it to `float`.
    requires: {is_cast_on_the_cpu: "yes"}
  - text: >-
      A node that a GPU provider cannot take runs on the CPU. An operator that ONNX defines as a
      function runs as the nodes of that function, and quantized models use operators of their own.
    requires: {kernel_support: missing}
  - text: >-
      [OperatorKernels.md](https://github.com/microsoft/onnxruntime/blob/main/docs/OperatorKernels.md)
      lists every kernel. One may still refuse some attributes or shapes.
    requires: {kernel_support: [present, missing]}
sources:
  - https://github.com/microsoft/onnxruntime/blob/main/docs/OperatorKernels.md
  - https://github.com/microsoft/onnxruntime/issues/13781
examples:
  matches:
    - |-
      Title: [Feature Request] CUDA EP: Resize for opset 19
      Thanks.
    - |-
      Title: Question
      Hello. Is DeformConv implemented?
  ignores:
    - |-
      Title: Does Resize support antialias on CUDA?
      Thanks.
    - |-
      Title: Is DeformConv implemented?
      Ours is a minimal build.
