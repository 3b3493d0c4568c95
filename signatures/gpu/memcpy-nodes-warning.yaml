title: Some nodes run on the CPU, so tensors are copied to and from the GPU
affects: All releases that print it
match:
  - 'Memcpy nodes are added to the graph .* for CUDAExecutionProvider'
rank: warning
cause: >-
  This is a warning, not a failure. The CUDA provider has no kernel for some operators, opsets
  or element types, such as the integer operators of a dynamically quantized model, and each such
  node needs copies.
fix:
  - text: >-
      Set `log_severity_level` to 1, and look for `CUDA kernel not found in registries` to see
      which nodes they are. If the model is fast enough, nothing needs doing.
    tried:
      - 'kernel not found in registries'
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/optimizer/transformer_memcpy.cc
examples:
  matches:
    - |-
      [W:onnxruntime:, transformer_memcpy.cc:74 ApplyImpl] 680 Memcpy nodes are added to the graph main_graph for CUDAExecutionProvider. It might have negative impact on performance (including unable to run CUDA graph).
  ignores:
    - |-
      [W:onnxruntime:, transformer_memcpy.cc:74 ApplyImpl] 680 Memcpy nodes are added to the graph main_graph for CUDAExecutionProvider. It might have negative impact on performance (including unable to run CUDA graph).
      CUDA kernel not found in registries for Op type: Foo
