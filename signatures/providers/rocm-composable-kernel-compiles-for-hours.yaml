title: Composable Kernel's generated attention kernels are very slow to compile
affects: ROCm builds of 1.19 to 1.22
describes:
  - 'Building HIP object \S*onnxruntime_composable_kernel_fmha'
also:
  - '\b(hang\w*|stuck|hours|forever|slow)\b'
unless:
  - '\berror:|Killed|make\S* \*\*\*'
rank: symptom
cause: >-
  The ROCm provider generates a source file for each variant of these kernels, and compiles each for
  every GPU architecture. The percentage hardly moves meanwhile.
fix:
  - text: >-
      Unless you need fused attention, leave them out with `--cmake_extra_defines
      onnxruntime_USE_COMPOSABLE_KERNEL=OFF`.
    build: {define: {onnxruntime_USE_COMPOSABLE_KERNEL: "OFF"}}
  - text: Set `CMAKE_HIP_ARCHITECTURES` to your GPU alone, such as `gfx1100`.
labels: [build, 'ep:ROCm']
sources:
  - https://github.com/microsoft/onnxruntime/blob/v1.22.0/cmake/external/composable_kernel.cmake
  - https://github.com/microsoft/onnxruntime/issues/25596
examples:
  matches:
    - |-
      It has been stuck here all night.
      [ 61%] Building HIP object CMakeFiles/onnxruntime_composable_kernel_fmha.dir/_deps/composable_kernel-build/fmha_fwd_d32_fp16_batch_b128x64x16x32x32x32_r2x1x1_w32x32x16_qr_async_vr_psddv_bias.cpp.o
  ignores:
    - '[ 61%] Building HIP object CMakeFiles/onnxruntime_composable_kernel_fmha.dir/_deps/composable_kernel-build/fmha_fwd_d32_fp16_batch_b128x64x16x32x32x32_r2x1x1_w32x32x16_qr_async_vr_psddv_bias.cpp.o'
    - |-
      After two hours:
      [ 61%] Building HIP object CMakeFiles/onnxruntime_composable_kernel_fmha.dir/_deps/composable_kernel-build/fmha_fwd_d32_fp16_batch_b128x64x16x32x32x32_r2x1x1_w32x32x16_qr_async_vr_psddv_bias.cpp.o
      fmha.hpp:1:1: error: expected unqualified-id
