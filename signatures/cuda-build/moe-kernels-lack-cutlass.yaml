title: The MoE kernels need CUTLASS, which this build did not fetch
affects: The main branch of November and December 2023
match:
  - 'moe\w*\.(h|cu|cc)\S* fatal error: cutlass/\w+\.h: No such file'
when: {ort_version: '>=1.16,<1.18'}
rank: defect
cause: >-
  CUTLASS was fetched only for the flash and memory-efficient attention kernels, which are off with
  CUDA older than 11.6. The MoE kernels need it too.
fix:
  - text: >-
      Build the 1.17.0 tag or later, which has PR 18761, or the 1.16.3 tag, which has no MoE
      kernels.
labels: [build, 'ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/18761
  - https://github.com/microsoft/onnxruntime/pull/19271
examples:
  matches:
    - 'contrib_ops/cuda/moe/ft_moe/moe_gemm_kernels_template.h:23:10: fatal error: cutlass/array.h: No such file or directory'
