title: This GPU is too old for a cuBLAS routine that the model uses
affects: All releases
match:
  - 'CUBLAS failure 8: (CUBLAS_STATUS_ARCH_MISMATCH|the function requires an architectural feature.*expr=cublas(Lt)?(\w*Gemm|Matmul))'
cause: >-
  cuBLAS reports that the GPU's architecture lacks a feature. Its half-precision and integer
  matrix products need a newer compute capability than cards such as the Tesla K80 have.
fix:
  - text: Run the float32 model instead of a float16 or quantized one, or use a newer GPU.
labels: [ep:CUDA]
sources:
  - https://github.com/alphacep/vosk-api/issues/665
  - https://github.com/microsoft/onnxruntime/issues/6102
examples:
  matches:
    - 'CUBLAS failure 8: CUBLAS_STATUS_ARCH_MISMATCH ; GPU=0 ; expr=cublasGemmHelper('
