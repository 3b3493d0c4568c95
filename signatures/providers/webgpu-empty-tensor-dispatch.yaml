title: A WebGPU kernel fails on an empty tensor
affects: Releases before 1.28
match:
  - 'running (?P<op>MatMul|ScatterND|Where|GatherBlockQuantized) node.*Invalid dispatch group size \(0,'
rank: defect
cause: >-
  The node `{op}` has an output with no elements, and its kernel still starts a shader. That was
  mended for `MatMul` and `ScatterND` in 1.23, `Where` in 1.24 and `GatherBlockQuantized` in 1.28.
fix:
  - text: Upgrade to that release or a later one.
  - text: >-
      Or run that node on the CPU, by giving its name in the WebGPU option `forceCpuNodeNames`.
fixed_in: '1.28.0'
labels: ['ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/29030
  - https://github.com/microsoft/onnxruntime/pull/26576
  - https://github.com/microsoft/onnxruntime/pull/25326
examples:
  matches:
    - |-
      Non-zero status code returned while running GatherBlockQuantized node. Name:'/model/embed_tokens/Gather_Quant' Status Message: program_manager.cc:40 NormalizeDispatchGroupSize Invalid dispatch group size (0, 1, 1)
