title: oneDNN 3.0 does not compile with GCC 13
affects: '1.15 to 1.17, with GCC 13 or later'
match:
  - 'src/gpu/jit/\S+:\d\S* error: .*was not declared'
when: {ort_version: '>=1.15'}
requires: {gcc: '>=13'}
cause: >-
  This release fetches oneDNN 3.0, and GCC 13 needs 3.0.1.
fix:
  - text: >-
      Set `DNNL_TAG` to `v3.0.1` in `cmake/external/dnnl.cmake`, as PR 19344 does, and delete the
      build directory.
fixed_in: '1.18.0'
labels: [build, 'ep:oneDNN']
sources:
  - https://github.com/microsoft/onnxruntime/pull/19344
  - https://github.com/uxlfoundation/oneDNN/issues/1560
examples:
  matches:
    - |-
      ONNX Runtime 1.17.1, GCC 13.2
      oneDNN-3.0/src/gpu/jit/gemm/kernel_evaluator.cpp:52:66: error: ‘LoopK’ was not declared in this scope
