title: AMD's Composable Kernel does not support one of the GPUs that you build for
affects: '1.14 to 1.22'
match:
  - 'undeclared identifier \WCK_(TILE_)?BUFFER_RESOURCE_3RD_DWORD'
when: {ort_version: '<1.23'}
cause: >-
  The ROCm provider builds Composable Kernel for every entry of `CMAKE_HIP_ARCHITECTURES`, and that
  library defines this constant only for the GPUs that it knows.
fix:
  - text: >-
      Build without Composable Kernel, which only adds faster kernels for some operators.
    run: '--cmake_extra_defines onnxruntime_USE_COMPOSABLE_KERNEL=OFF'
    build: {define: {onnxruntime_USE_COMPOSABLE_KERNEL: 'OFF'}}
  - text: >-
      Keep only the GPUs that you need in `CMAKE_HIP_ARCHITECTURES`.
labels: [build, 'ep:ROCm']
sources:
  - https://github.com/microsoft/onnxruntime/issues/16271
  - https://github.com/microsoft/onnxruntime/blob/v1.22.1/cmake/external/composable_kernel.cmake
  - https://github.com/ROCm/onnxruntime/pull/97
  - https://github.com/ROCm/rocm-libraries/pull/9333
examples:
  matches:
    - 'composable_kernel/include/ck/utility/amd_buffer_addressing_builtins.hpp:33:48: error: use of undeclared identifier ''CK_BUFFER_RESOURCE_3RD_DWORD'''
