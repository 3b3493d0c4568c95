title: PyTorch and ONNX Runtime are built for different CUDA majors
affects: 1.21 and later
match:
  - 'The installed PyTorch \S+ (uses CUDA \d+\.x, but|does not support CUDA \d+\.x)'
unless: # A kernel ran, or memory ran out, so the libraries did load.
  - 'CUDA (failure|error):? (2|7\d\d)\b|illegal memory access|device-side assert'
rank: warning
cause: >-
  `preload_dlls()` borrows PyTorch's CUDA and cuDNN only if both packages use the same major. On the default index,
  `onnxruntime-gpu` is built for CUDA 12 up to 1.26, and for CUDA 13 from 1.27.
fix:
  - text: >-
      Install `onnxruntime-gpu==1.26.0` beside a PyTorch for CUDA 12, and `onnxruntime-gpu>=1.28` beside one for CUDA 13.
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3f/onnxruntime/__init__.py
  - https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html
examples:
  matches:
    - 'WARNING: The installed PyTorch 2.8.0+cu128 uses CUDA 12.x, but onnxruntime-gpu is built with CUDA 13.x. Please install PyTorch for CUDA 13.x to be compatible.'
  ignores:
    - |-
      WARNING: The installed PyTorch 2.8.0+cu128 uses CUDA 12.x, but onnxruntime-gpu is built with CUDA 13.x. Please install PyTorch for CUDA 13.x to be compatible.
      CUDA failure 700: an illegal memory access was encountered
