title: nvcc 13 warns about a pragma in CUDA's own headers on Windows
affects: '1.25 to 1.28 for the CUDA plugin, and before 1.24 for the CUDA provider'
match:
  - 'error\s*:? ?#20199-D\b'
rank: symptom
outranks: [nvcc-warning-treated-as-error]
cause: >-
  Headers of CUDA 13 such as `curand_poisson.h` use `__pragma` in device code. nvcc warns about it,
  and the build treats warnings as errors.
fix:
  - text: >-
      Turn that one warning off.
    run: '--cmake_extra_defines CMAKE_CUDA_FLAGS=--diag-suppress=20199'
    build: {define: {CMAKE_CUDA_FLAGS: --diag-suppress=20199}}
  - text: >-
      Build a later release. The provider turns it off from 1.24, and the plugin from 1.29.
fixed_in: '1.29.0'
labels: [build, 'ep:CUDA', 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/31608
  - https://github.com/microsoft/onnxruntime/pull/26153
examples:
  matches:
    - 'CUDA\v13.0\include\curand_poisson.h(642): error #20199-D: unrecognized #pragma in device code [C:\onnxruntime\build_plugin\Release\onnxruntime_providers_cuda_plugin_llm.vcxproj]'
