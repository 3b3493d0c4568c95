title: A node has more inputs or outputs than one WebGPU shader can bind
affects: All releases with the WebGPU provider; `Concat` only before 1.23
match:
  - 'The number of storage buffer \(input=\d+, output=\d+\) exceeds the limit'
  - 'Too many storage buffers in shader'
rank: symptom
cause: >-
  Each input and output takes a storage buffer, and a device allows only a few for one shader,
  often 8 or 10. From 1.23 `Concat` works in several passes.
fix:
  - text: >-
      Run that node on the CPU, by giving its name in the WebGPU option `forceCpuNodeNames`.
  - text: Or, for a `Split` or `Concat`, export it as several smaller ones.
labels: ['ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/25390
  - https://github.com/microsoft/onnxruntime/pull/25177
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/providers/webgpu/shader_helper.cc
examples:
  matches:
    - |-
      Non-zero status code returned while running Concat node. Name:'/patching/Concat' Status Message: The number of storage buffer (input=32, output=1) exceeds the limit (8) of the device.
    - |-
      Too many storage buffers in shader.
