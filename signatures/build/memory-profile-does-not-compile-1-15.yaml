title: The memory profiler of 1.15.0 does not compile
affects: '1.15.0'
match:
  - '(execution_frame|memory_info)\.cc\S* error: .*(OrtDevice\W+has no member named \W(name|device)|no member named \W(name|device)\W in \WOrtDevice)'
rank: defect
cause: >-
  Tensor locations changed from `OrtMemoryInfo` to `OrtDevice`, and the code behind
  `--enable_memory_profile` was missed.
fix:
  - text: >-
      Build 1.15.1 or later, which has PR 16177.
  - text: >-
      If you do not need the profile, drop `--enable_memory_profile`.
    build: {remove: [--enable_memory_profile]}
fixed_in: '1.15.1'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/16177
  - https://github.com/microsoft/onnxruntime/issues/16124
examples:
  matches:
    - 'onnxruntime/core/framework/execution_frame.cc:431:64: error: ‘const struct OrtDevice’ has no member named ‘name’'
    - 'onnxruntime/core/framework/execution_frame.cc:431:64: error: no member named ''name'' in ''OrtDevice'''
