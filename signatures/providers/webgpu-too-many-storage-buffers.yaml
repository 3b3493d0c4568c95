title: One node has more inputs and outputs than a shader can bind on this GPU
affects: All releases
match:
  - 'The number of storage buffers? \([^)]*\) (in the Compute stage )?exceeds the|Too many storage buffers in shader'
rank: symptom
cause: >-
  Each input and output of a node takes a storage buffer, and many GPUs allow 8 or 10. A wide `Concat` or `Split` needs more.
fix:
  - text: For `Concat`, use 1.23 or later, which works in batches (PR 25390). In a browser, import `onnxruntime-web/webgpu`.
  - text: Divide the node into several narrower ones, or name it in the provider's `forceCpuNodeNames`.
labels: ['ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/25390
  - https://github.com/microsoft/onnxruntime/pull/25177
examples:
  matches:
    - 'Non-zero status code returned while running Concat node. Status Message: The number of storage buffer (input=32, output=1) exceeds the limit (8) of the device.'
    - 'Non-zero status code returned while running Split node. Status Message: Too many storage buffers in shader. Current: 11, Max is 10'
