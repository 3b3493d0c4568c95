title: The CUDA attention kernel makes a misaligned read
affects: Releases before 1.27
match:
  - 'running Attention node.*(cudaErrorMisalignedAddress|misaligned address)'
requires: {ort_version: '>=1.24'}
rank: symptom
cause: >-
  The memory-efficient attention kernel reads the mask in blocks that need a length divisible
  by 8, and it also cannot take keys and values of different head sizes.
fix:
  - text: Upgrade to 1.27 or later.
fixed_in: '1.27.0'
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/28369
  - https://github.com/microsoft/onnxruntime/pull/28358
examples:
  matches:
    - |-
      onnxruntime-gpu 1.26.0
      Non-zero status code returned while running Attention node. Name:'node_Attention_1' Status Message: CUDA error cudaErrorMisalignedAddress:misaligned address
