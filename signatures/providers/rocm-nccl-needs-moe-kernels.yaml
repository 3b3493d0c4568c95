title: A ROCm build with NCCL compiles a kernel that only CUDA has
affects: '1.17'
match:
  - 'contrib_ops/rocm/moe/ft_moe/moe_kernel\.h\W+(No such file|file not found)'
rank: defect
cause: >-
  `--enable_nccl` brings in `sharded_moe.cc`, which needs MoE kernels that the ROCm provider lacks.
fix:
  - text: >-
      Drop `--enable_nccl`.
    build: {remove: [--enable_nccl]}
  - text: >-
      Build 1.18 or later, or exclude the two files as PR 19900 does.
fixed_in: '1.18.0'
labels: [build, 'ep:ROCm']
sources:
  - https://github.com/microsoft/onnxruntime/pull/19900
examples:
  matches:
    - 'error: contrib_ops/rocm/moe/ft_moe/moe_kernel.h: No such file or directory'
