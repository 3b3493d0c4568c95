title: A Debug build of GroupQueryAttention lacks an include
affects: The main branch before PR 27659 of March 2026
match:
  - 'group_query_attention_qkv\.cuh\S* error\s*:? identifier "CUDA_KERNEL_ASSERT" is undefined'
when: {ort_version: '>=1.24,<1.26'}
rank: defect
cause: >-
  The header uses `CUDA_KERNEL_ASSERT` in Debug builds without including the file that defines it.
fix:
  - text: >-
      Update your checkout, or add `#include "core/providers/cuda/cu_inc/common.cuh"` to
      `group_query_attention_qkv.cuh`, as PR 27659 does.
labels: [build, 'ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/27659
examples:
  matches:
    - 'contrib_ops/cuda/bert/group_query_attention_qkv.cuh(157): error: identifier "CUDA_KERNEL_ASSERT" is undefined'
