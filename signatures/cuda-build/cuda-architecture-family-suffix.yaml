title: This release does not know the `f` suffix of CUDA architectures
affects: '1.23 to 1.24'
match:
  - 'Unrecognized CUDA architecture: (?P<number>\d{2,3})f\b'
rank: defect
outranks: [cuda-architecture-list-malformed]
cause: >-
  CUDA 12.9 added family codes such as `{number}f`. ONNX Runtime checks `CMAKE_CUDA_ARCHITECTURES`
  itself, and learnt them in PR 27278.
fix:
  - text: >-
      Write `{number}` without the `f`, or build 1.25 or later.
fixed_in: '1.25.0'
labels: [build, 'ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/27278
examples:
  matches:
    - |-
      -- Original CMAKE_CUDA_ARCHITECTURES : 110f
      CMake Error at external/cuda_configuration.cmake:152 (message):
        Unrecognized CUDA architecture: 110f
