title: A CUDA kernel does not compile for the oldest GPU architecture in the build
affects: All releases
match:
  - 'error\s*: identifier "__(hfma2?|hadd2|hmul2|hsub2|dp4a)" is undefined'
  - 'error\s*: (Feature|Instruction|Modifier) .* requires \.target sm_\d+ or higher'
  - 'CUDA atomics are only supported for sm_60 and up'
also:
  - '--use_(cuda|tensorrt)\b|onnxruntime_USE_CUDA=ON|onnxruntime[/\\]\S*cuda'
rank: symptom
cause: >-
  The kernels are compiled for each architecture in `CMAKE_CUDA_ARCHITECTURES`, and one of those lacks
  this instruction. Before CUDA 12.8, the default list reaches back to Maxwell.
fix:
  - text: >-
      Name only your own GPUs, as in `--cmake_extra_defines CMAKE_CUDA_ARCHITECTURES={compute_capability|86}`,
      and delete the build directory.
  - text: If your own GPU is the old one, build an earlier release, or a later one that guards this kernel.
labels: [build, 'ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/24582
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/cmake/external/cuda_configuration.cmake
examples:
  matches:
    - |-
      ./build.sh --use_cuda --cmake_extra_defines CMAKE_CUDA_ARCHITECTURES=52
      h.cu(2): error: identifier "__hfma2" is undefined
    - |-
      ./build.sh --use_cuda
      ptxas /tmp/tmpxft_00002653_00000000-6_mma.ptx, line 32; error   : Feature '.m16n8k16' requires .target sm_80 or higher
    - |-
      ./build.sh --use_cuda
      #  error "CUDA atomics are only supported for sm_60 and up on *nix and sm_70 and up on Windows."
  ignores:
    - 'my_kernel.cu(58): error: identifier "__hfma2" is undefined'
