title: A newer TensorRT RTX no longer defines two types that the provider uses
affects: Before 1.27
match:
  - '\bnv_execution_provider\.(h|cc)\S* error.*\bSubGraph(Collection)?_t\b'
rank: defect
cause: >-
  Later 1.5 builds of TensorRT RTX dropped `SubGraph_t` and `SubGraphCollection_t` from
  `NvOnnxParser.h`. Release 1.26 defines them itself only from TensorRT RTX 1.6.
fix:
  - text: >-
      Build 1.27 or later, which has PR 28361.
  - text: >-
      To stay on this release, use TensorRT RTX 1.4 or older.
fixed_in: '1.27.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/28361
examples:
  matches:
    - 'nv_tensorrt_rtx/nv_execution_provider.h:580:3: error: ‘SubGraphCollection_t’ does not name a type'
