title: The CANN provider of 1.14 does not compile
affects: '1.14'
match:
  - 'cann_fence\.h:\d.*core/framework/fence\.h'
rank: defect
cause: >-
  Streams replaced fences in 1.14, and the CANN provider was brought in line only afterwards, in PR
  14058.
fix:
  - text: >-
      Build 1.15 or later, or 1.13.1.
fixed_in: '1.15.0'
labels: [build, 'ep:CANN']
sources:
  - https://github.com/microsoft/onnxruntime/pull/14058
  - https://github.com/microsoft/onnxruntime/issues/14121
examples:
  matches:
    - 'onnxruntime/core/providers/cann/cann_fence.h:7:10: 致命错误：core/framework/fence.h：没有那个文件或目录'
