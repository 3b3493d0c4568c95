title: A minimal CUDA build has no CUDA kernels
affects: 1.18 and later
describes:
  - '\bcuda ?(execution ?)?(provider|ep)\b[^\n]*\b(ignored|skipped|not used|falls? back|(runs?|run\w+) on (the )?cpu)\b'
also:
  - 'enable_cuda_minimal_build(\s|\z)|CUDA_MINIMAL(:BOOL)?=(ON|1|TRUE)'
rank: symptom
cause: >-
  `--enable_cuda_minimal_build` keeps only the allocators and copies that TensorRT needs. The CUDA
  provider is still listed, but it takes no node, so they run on the CPU.
fix:
  - text: To run on the CUDA provider, build without that option and without `onnxruntime_CUDA_MINIMAL`.
    build: {remove: [--enable_cuda_minimal_build]}
    when: {ort_version: '>=1.21'}
  - text: To run on the CUDA provider, build without `onnxruntime_CUDA_MINIMAL`.
    requires: {ort_version: <1.21}
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/onnxruntime/core/providers/cuda/cuda_execution_provider.cc
  - https://github.com/microsoft/onnxruntime/issues/25347
examples:
  matches:
    - |-
      ./build.sh --use_tensorrt --enable_cuda_minimal_build --build_wheel
      With CUDAExecutionProvider everything runs on the CPU.
  ignores:
    - The CUDA provider is skipped in my build.
