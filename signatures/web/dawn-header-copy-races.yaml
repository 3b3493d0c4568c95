title: Parallel jobs race to copy one of Dawn's headers
affects: Seen on 1.27 and 1.28
match:
  - 'Error copying file\W.*\bwebgpu_(enum_class_bitmasks|glfw)\.h'
rank: defect
cause: >-
  In a WebAssembly build with WebGPU, the copy can run before its folder exists, or twice at once.
fix:
  - text: >-
      Run the build again, with fewer jobs if it recurs. It resumes where it stopped.
  - text: >-
      Build 1.29 or later, which has PRs 29040 and 29777.
fixed_in: '1.29.0'
labels: [build, 'platform:web', 'ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/29777
  - https://github.com/microsoft/onnxruntime/pull/29040
examples:
  matches:
    - 'Error copying file "…/include/webgpu/webgpu_enum_class_bitmasks.h" to "…/gen/src/emdawnwebgpu/include/webgpu/webgpu_enum_class_bitmasks.h"'
