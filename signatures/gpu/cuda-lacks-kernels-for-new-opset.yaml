title: The CUDA provider probably lacks kernels for the opset of this model
affects: Releases before 1.27, with models of opset 19 or later
match:
  - '\d\d Memcpy nodes are added to the graph .* for CUDAExecutionProvider'
also:
  - '\bopset(_version| version)?\W{0,4}(19|2[0-5])\b'
  - '\A[^\n]*(slow|performance|latency|speed|memcpy|\bCPU\b)'
unless:
  - 'quantize_dynamic|dynamic(ally)? quanti|ConvInteger|QLinear'
when: {ort_version: '<1.27'}
rank: symptom
cause: >-
  A node runs on the CPU, with a copy before and after it, when the CUDA provider has no kernel
  for its version of the operator. `Resize` and `Pad` lack one from opset 19 until 1.25, `Reshape`
  and `Cast` from opset 24 until 1.27, and `MaxPool` from opset 22 even in 1.30.
fix:
  - text: Upgrade to 1.27 or later, which closes most of these gaps.
  - text: Export the model with opset 18, if it needs nothing newer.
  - text: Set `log_severity_level` to 1 to see which nodes have no CUDA kernel.
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/issues/26065
  - https://github.com/microsoft/onnxruntime/pull/27728
  - https://github.com/microsoft/onnxruntime/pull/27774
  - https://github.com/microsoft/onnxruntime/pull/27754
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/docs/OperatorKernels.md
examples:
  matches:
    - |-
      Title: Inference is slow
      Exported with opset_version=21, on onnxruntime-gpu 1.24.3.
      [W:onnxruntime:, transformer_memcpy.cc:74 ApplyImpl] 680 Memcpy nodes are added to the graph main_graph for CUDAExecutionProvider. It might have negative impact on performance (including unable to run CUDA graph).
  ignores:
    - |-
      Title: Inference is slow
      Made by quantize_dynamic with opset_version=21, on onnxruntime-gpu 1.24.3.
      [W:onnxruntime:, transformer_memcpy.cc:74 ApplyImpl] 680 Memcpy nodes are added to the graph main_graph for CUDAExecutionProvider. It might have negative impact on performance (including unable to run CUDA graph).
    - |-
      Title: Inference is slow
      Exported with opset_version=17, on onnxruntime-gpu 1.24.3.
      [W:onnxruntime:, transformer_memcpy.cc:74 ApplyImpl] 680 Memcpy nodes are added to the graph main_graph for CUDAExecutionProvider. It might have negative impact on performance (including unable to run CUDA graph).
    - |-
      Title: Wrong boxes from my detector
      Exported with opset_version=21, on onnxruntime-gpu 1.24.3.
      [W:onnxruntime:, transformer_memcpy.cc:74 ApplyImpl] 680 Memcpy nodes are added to the graph main_graph for CUDAExecutionProvider. It might have negative impact on performance (including unable to run CUDA graph).
