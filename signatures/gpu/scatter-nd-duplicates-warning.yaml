title: The warning about `ScatterND` does not mean that anything is wrong
affects: All releases that print it
match:
  - 'ScatterND with reduction==''none'' only guarantees'
rank: warning
cause: >-
  The CUDA provider prints it for each such node as the model loads, without looking at any data.
  ONNX already requires the indices of this operator to be distinct.
fix:
  - text: Ignore it, or set the default log severity to 3 to hide it.
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/providers/cuda/tensor/scatter_nd.h
examples:
  matches:
    - |-
      ScatterND with reduction=='none' only guarantees to be correct if indices are not duplicated.
