title: The build does not find a part of ROCm
affects: Builds with the ROCm or MIGraphX provider
match:
  - 'Could not find a package configuration file provided by \W(?P<part>hip|hiprand|hipblas|hipblaslt|hipfft|rocblas|MIOpen|rocm_smi|migraphx)\W'
  - '\b(?P<part>(hip|hiprand|hipblas|hipfft|hipcub|rocblas|miopen|migraphx|rccl)/\w+\.h(pp)?)\W+(No such file|file not found)'
  - '(?P<part>hipify-perl|miopen version\.h) not found'
  - 'Could not find (?P<part>RCCL_LIB|ROCTRACER_LIB) using'
also:
  - '--use_(rocm|migraphx)\b|onnxruntime_USE_(ROCM|MIGRAPHX)=ON'
rank: symptom
cause: >-
  The provider is compiled against ROCm's development files, and {part} is not among those that CMake
  sees. ROCm's runtime packages lack them.
fix:
  - text: >-
      Install that library's development package from the same ROCm release, or build in one of AMD's
      `rocm/pytorch` images, as `dockerfiles/Dockerfile.migraphx` does.
  - text: >-
      If ROCm is not in `/opt/rocm`, add its folder to `CMAKE_PREFIX_PATH`. Then delete the build
      directory.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/v1.22.0/cmake/onnxruntime_providers_rocm.cmake
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/cmake/onnxruntime_providers_migraphx.cmake
examples:
  matches:
    - |-
      ./build.sh --use_migraphx
      CMake Error at onnxruntime_providers_migraphx.cmake:24 (find_package):
        Could not find a package configuration file provided by "migraphx" with any
        of the following names:
    - |-
      ./build.sh --use_rocm
      rocm_pch.h:11:10: fatal error: hip/hip_runtime.h: No such file or directory
    - |-
      ./build.sh --use_rocm
      hipify-perl not found
    - |-
      ./build.sh --use_rocm
      Could not find RCCL_LIB using the following names: rccl
  ignores:
    - 'My program says fatal error: hip/hip_runtime.h: No such file or directory'
