title: The CUDA 13 packages do not support this GPU
affects: The default GPU packages from 1.27 on, on Maxwell, Pascal or Volta
match:
  - 'CUBLAS failure 8: the function requires an architectural feature'
unless:
  - 'expr=cublas(Lt)?(\w*Gemm|Matmul)'
when: {ort_version: '>=1.27', compute_capability: ['50', '52', '53', '60', '61', '62', '70', '72'], device: not jetson}
cause: >-
  From 1.27 the GPU packages are built for CUDA 13, whose libraries need a Turing GPU (compute
  capability 7.5) or a later one. On a card such as the GTX 1080 or the V100, cuBLAS does not start.
fix:
  - text: Install 1.26.0, the last release for CUDA 12 on the default index, with a cuDNN before 9.11.
    run: python -m pip install "onnxruntime-gpu[cuda,cudnn]==1.26.0" "nvidia-cudnn-cu12<9.11"
    when: {ort_version: '>=1.27', binding: python}
  - text: Use a package for CUDA 12, or build one with your GPU in `CMAKE_CUDA_ARCHITECTURES`.
labels: ['ep:CUDA']
sources:
  - https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html
  - https://github.com/microsoft/onnxruntime/pull/27946
examples:
  matches:
    - |-
      onnxruntime-gpu 1.27.0 on a V100:
      Exception during initialization: CUBLAS failure 8: the function requires an architectural feature absent from the device ; GPU=0 ; expr=cublasCreate(&cublas_handle_);
  ignores:
    - 'CUBLAS failure 8: the function requires an architectural feature absent from the device ; GPU=0 ; expr=cublasGemmHelper('
    - 'On an RTX 4090: CUBLAS failure 8: the function requires an architectural feature absent from the device'
