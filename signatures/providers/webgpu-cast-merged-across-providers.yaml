title: Two `Cast` nodes are merged into one that WebGPU cannot run
affects: Releases before 1.25
match:
  - 'Failed to find kernel for Cast\(\d+\) \(node:\S+ ep:\WWebGpuExecutionProvider'
also:
  - 'has the following type \(tensor\(int64'
unless:
  - '--minimal_build|include_ops_by_config'
rank: defect
cause: >-
  A `Cast` from int64 runs on the CPU, and the next `Cast` on WebGPU. The optimizer merges them and
  leaves the result on WebGPU, which has no kernel for int64.
fix:
  - text: Upgrade to 1.25 or later.
fixed_in: '1.25.0'
labels: ['ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/27363
  - https://github.com/microsoft/onnxruntime/issues/27291
examples:
  matches:
    - |-
      Failed to find kernel for Cast(13) (node:'/transformer/Cast_2_output_cast0' ep:'WebGpuExecutionProvider').
      This op has been implemented only for the following types (tensor(float16),tensor(float),tensor(int32),tensor(uint32),tensor(bool),), but the node in the model has the following type (tensor(int64))
  ignores:
    - "Failed to find kernel for Cast(13) (node:'/transformer/Cast_2_output_cast0' ep:'WebGpuExecutionProvider')."
    - |-
      Built with --include_ops_by_config.
      Failed to find kernel for Cast(13) (node:'/transformer/Cast_2_output_cast0' ep:'WebGpuExecutionProvider').
      This op has been implemented only for the following types (tensor(float16),tensor(float),tensor(int32),tensor(uint32),tensor(bool),), but the node in the model has the following type (tensor(int64))
