title: cuDNN or cuBLAS does not fit this driver or CUDA version
affects: All releases
match:
  - 'CUDNN failure \d+: CUDNN_STATUS_NOT_INITIALIZED'
  - 'CUBLAS failure 1: (CUBLAS_STATUS_NOT_INITIALIZED|the library was not initialized).*cublas(Lt)?Create'
describes:
  - '\A(\[[^\]]*\])?\W*CUDNN_STATUS_NOT_INITIALIZED'
unless:
  - 'out of memory|Failed to allocate memory|illegal memory access|CUDA failure \d'
  - '\bfork|multiprocess|gunicorn|celery|\[ +(RUN|FAILED) +\]'
rank: symptom
cause: >-
  The library loaded, but could not start on the GPU. Usually the NVIDIA driver is too old for it,
  or it is the cuDNN or cuBLAS build for another CUDA version. A GPU with no free memory gives the
  same error.
fix:
  - text: >-
      Install the cuDNN that was built for your CUDA major version, and leave no other copy on the
      library path.
  - text: Update the NVIDIA driver, and reboot. Check in `nvidia-smi` that the GPU has free memory.
    when: {device: not jetson}
labels: [ep:CUDA]
sources: [https://github.com/microsoft/onnxruntime/issues/17337]
examples:
  matches:
    - 'CUBLAS failure 1: the library was not initialized ; GPU=0 ; expr=cublasCreate(&cublas_handle_);'
    - 'CUDNN failure 1001: CUDNN_STATUS_NOT_INITIALIZED ; GPU=0 ; expr=cudnnCreate(&cudnn_handle_);'
    - 'CUBLAS failure 1: CUBLAS_STATUS_NOT_INITIALIZED ; GPU=0 ; expr=cublasCreate(&cublas_handle_);'
    - 'Title: CUDNN_STATUS_NOT_INITIALIZED when creating the session'
  ignores:
    - 'In a gunicorn worker: CUDNN failure 1: CUDNN_STATUS_NOT_INITIALIZED ; GPU=0'
    - |-
      CUDA failure 2: out of memory ; GPU=0
      CUDNN failure 1001: CUDNN_STATUS_NOT_INITIALIZED ; GPU=0 ; expr=cudnnCreate(&cudnn_handle_);
