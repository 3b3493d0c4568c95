title: '`LinearAttention` asks for more shared memory than this GPU has'
affects: 1.25.1 to 1.28
match:
  - 'running LinearAttention node.*CUDA failure 1: invalid argument.*expr=attr_err'
rank: defect
cause: >-
  Its CUDA kernel needs just over 64 KB of shared memory, which is more than some GPUs allow.
fix:
  - text: Upgrade to 1.29 or later, which picks another kernel on such a GPU.
fixed_in: '1.29.0'
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/31982
examples:
  matches:
    - |-
      [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running LinearAttention node. Name:'/model/layers.0/linear_attn/LinearAttention' Status Message: CUDA failure 1: invalid argument ; GPU=0 ; expr=attr_err;
